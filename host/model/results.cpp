#include "model/results.hpp"

#include <algorithm>
#include <cmath>

namespace host {

double tidy_score(double score) { return std::round(score * 1e9) / 1e9; }

std::string Result::label() const {
    return format("{}{}{}, {}", problem, problem.empty() ? "" : " ", solution(), case_name);
}

std::optional<double> Results::wall_s(const Result& row) const {
    if (!row.has_wall_s || is_untimed(row)) return std::nullopt;
    return row.judgement.usage.wall_s;
}

std::optional<double> Results::cpu_s(const Result& row) const {
    if (!row.has_cpu_s || is_untimed(row)) return std::nullopt;
    return row.judgement.usage.cpu_s;
}

std::string Results::batch_of(std::size_t run) const {
    const Shard& shard = runs[run].shard;
    return shard.count > 1 ? format("{}/{}", shard.batch, shard.count) : std::to_string(run);
}

ExitCode Results::exit_code() const {
    const auto is_error = [](const Result& row) { return row.judgement.verdict == Verdict::error; };
    if (std::ranges::any_of(rows, is_error) ||
        std::ranges::count(graded, Verdict::error, &SolutionResult::verdict) > 0) {
        return ExitCode::error;
    }
    const bool has_failure =
        std::ranges::any_of(rows, &Result::counts_against_the_run) ||
        std::ranges::count(graded, std::optional(false), &SolutionResult::as_expected) > 0;
    return has_failure ? ExitCode::failure : ExitCode::success;
}

}  // namespace host
