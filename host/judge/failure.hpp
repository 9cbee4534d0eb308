// The verdict on a program that failed, or that could not be run.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/prepared.hpp"
#include "model/verdict.hpp"
#include "process/run_result.hpp"

namespace host {

/// The verdict on a run that did not succeed. A refusal is located in `input`, by `input_name`.
Judgement judge_failure(const RunResult& run, const SolutionLimits& limits, std::string_view input,
                        std::string_view input_name = "input");

Judgement judge_too_large(const PreparedSolution& solution);

Judgement judge_build_failure(const BuildFailure& failure);

/// Gives TLE to a run that was allowed to go on past the limit, and did.
Judgement held_to_time_limit(Judgement judgement, const SolutionLimits& limits);

/// Whether a thread of a Java program died of a full heap. The program still exits with 0.
bool lost_a_thread_to_full_heap(const RunResult& run);

/// ": " and the last line that it printed, if it printed any.
std::string last_words(const RunResult& run);

/// One line on what ASan or UBSan reported: the fault, and the first place in a source under
/// `folder`, with the text of that line. Nothing if there is no report.
std::optional<std::string> summarise_sanitizer_report(std::string_view errors,
                                                      const std::string& folder);

}  // namespace host
