#include "model/results.hpp"

#include <algorithm>

namespace host {

std::string Result::label() const {
    return format("{}{}{}, {}", problem, problem.empty() ? "" : " ", solution(), case_name);
}

ExitCode Results::exit_code() const {
    const auto is_error = [](const Result& row) { return row.judgement.verdict == Verdict::error; };
    if (std::ranges::any_of(rows, is_error)) return ExitCode::error;
    return std::ranges::any_of(rows, &Result::failed) ? ExitCode::failure : ExitCode::success;
}

}  // namespace host
