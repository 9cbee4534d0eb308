#include "judge/failure.hpp"

#include "base/format.hpp"

namespace host {

Judgement judge_failure(const RunResult& run, const SolutionLimits& limits, std::string_view input,
                        std::string_view input_name) {
    const auto give = [&](Verdict verdict, std::string detail) {
        return Judgement{verdict, std::move(detail), run.diagnostics, run.usage};
    };
    // Not the run's own message, whose limit includes the room for a solver's input.
    const auto excess = [&](std::string_view source) {
        return format("{} ({})", describe_excess(run.status, limits.values), source);
    };
    switch (run.status) {
        case RunStatus::refused:
            return give(Verdict::invalid, run.refusal(input_name, input));
        case RunStatus::failed:
        case RunStatus::crashed:
            return give(Verdict::runtime_error, run.predicate());
        case RunStatus::time_limit:
        case RunStatus::wall_limit:
            return give(Verdict::time_limit, excess(limits.time_source));
        case RunStatus::memory_limit:
            return give(Verdict::memory_limit, excess(limits.memory_source));
        case RunStatus::output_limit:
            return give(Verdict::output_limit, excess("fixed"));
        default:
            return give(Verdict::error, run.message);
    }
}

Judgement judge_build_failure(const BuildFailure& failure) {
    return {failure.is_the_sources ? Verdict::compile_error : Verdict::error, failure.reason,
            failure.complaint};
}

}  // namespace host
