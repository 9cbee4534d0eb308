#pragma once

#include "judge/limits.hpp"
#include "model/verdict.hpp"
#include "process/run_result.hpp"

namespace host {

/// The verdict on a run that did not succeed. A refusal is located in `input`, by `input_name`.
Judgement judge_failure(const RunResult& run, const SolutionLimits& limits, std::string_view input,
                        std::string_view input_name = "input");

Judgement judge_build_failure(const BuildFailure& failure);

}  // namespace host
