#pragma once

#include "judge/limits.hpp"
#include "model/verdict.hpp"
#include "process/run_result.hpp"

namespace host {

/// The verdict on a run that did not succeed. A refusal is located in `input`, by `input_name`.
Judgement judge_failure(const RunResult& run, const SolutionLimits& limits, std::string_view input,
                        std::string_view input_name = "input");

Judgement judge_too_large(const Solution& solution);

Judgement judge_build_failure(const BuildFailure& failure);

/// An ERROR if one of a problem's other programs, such as "the checker", could not be built.
std::optional<Judgement> judge_if_unbuilt(const Program& program, std::string_view role);

/// For a run that was let go on past the limit.
Judgement held_to_time_limit(Judgement judgement, const SolutionLimits& limits);

/// ": " and the last line that it printed, if it printed any.
std::string last_words(const RunResult& run);

}  // namespace host
