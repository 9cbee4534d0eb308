// The forms in which results are written to files.
#pragma once

#include <span>
#include <string>

#include "base/types.hpp"
#include "report/tables/analysis.hpp"

namespace host {

struct ReportForm {
    const char* name;  ///< and so its option: --NAME FILE
    const char* help;
    void (*write)(const Results& results, const Analysis& analysis, const TextSink& sink);
    std::string_view only_of{};  ///< the one command whose results it can show, if not both
};

/// The first is the one that `report` reads back.
std::span<const ReportForm> report_forms();

}  // namespace host
