// Verdicts for a terminal, one at a time, since they are printed before the last is known.
#pragma once

#include "base/terminal.hpp"
#include "model/results.hpp"

namespace host {

class VerdictLines {
public:
    VerdictLines(std::size_t longest_name, std::size_t width, Palette paint);

    /// The row's lines, under a heading if its solution is not that of the row before.
    std::string next(const Result& row);

private:
    std::size_t name_width_;
    std::size_t width_;
    Palette paint_;
    std::string heading_;
};

/// What a failed run wrote to standard error, indented; nothing if it wrote nothing.
std::string quote_diagnostics(const Judgement& judgement, std::string_view indent);

}  // namespace host
