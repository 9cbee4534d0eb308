// The forms in which results are written to files.
#pragma once

#include <span>
#include <string>

#include "report/analysis.hpp"

namespace host {

struct ReportForm {
    const char* name;  ///< and so its option: --NAME FILE
    const char* help;
    std::string (*render)(const Results& results, const Analysis& analysis);
    std::string_view only_of{};  ///< the one command whose results it can show, if not both
};

/// The first is the one that `report` reads back.
std::span<const ReportForm> report_forms();

std::string to_csv(const Results& results, const Analysis& analysis);
std::string to_marks(const Results& results, const Analysis& analysis);
std::string to_junit(const Results& results, const Analysis& analysis);
std::string to_markdown(const Results& results, const Analysis& analysis);

/// One self-contained page, light and dark, with no script.
std::string to_html(const Results& results, const Analysis& analysis);

}  // namespace host
