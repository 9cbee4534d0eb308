#include "prepare/limits.hpp"

namespace host {
namespace {

SolutionLimits overridden(SolutionLimits limits, const Limits& by, const std::string& time_source,
                          const std::string& memory_source) {
    if (by.cpu_s) {
        limits.values.cpu_s = by.cpu_s;
        limits.time_source = time_source;
    }
    if (by.memory_bytes) {
        limits.values.memory_bytes = by.memory_bytes;
        limits.memory_source = memory_source;
    }
    return limits;
}

SolutionLimits with_choice(SolutionLimits limits, const Limits& chosen) {
    return overridden(std::move(limits), chosen, "set by --time-limit", "set by --memory-limit");
}

SolutionLimits with_room_for_sanitizers(SolutionLimits limits) {
    constexpr int factor = 3;
    constexpr std::uint64_t own_memory = 128 * mebibyte;
    limits.values.cpu_s = factor * limits.values.cpu_s.value();
    limits.values.memory_bytes = factor * limits.values.memory_bytes.value() + own_memory;
    for (std::string* source : {&limits.time_source, &limits.memory_source}) {
        *source += ", and raised for --sanitize";
    }
    return limits;
}

}  // namespace

SolutionLimits chosen_limits(const Limits& chosen) { return with_choice({}, chosen); }

SolutionLimits helper_limits(const ProblemLimits& problem) {
    const std::string source = "the default for a reference";
    return {{std::max({default_time_limit_s, 10 * problem.stated.cpu_s.value_or(0),
                       problem.of_helpers.cpu_s.value_or(0)}),
             std::max({default_memory_limit, 2 * problem.stated.memory_bytes.value_or(0),
                       problem.of_helpers.memory_bytes.value_or(0)})},
            source,
            source};
}

SolutionLimits solution_limits(const ProblemLimits& problem, std::optional<double> inferred_s,
                               const Limits& chosen, const Claims& claims, bool is_sanitized) {
    if (claims.is_reference) return with_choice(helper_limits(problem), chosen);
    const std::string source = "set by " + problem.source;
    SolutionLimits limits{default_limits, "the default", "the default"};
    limits = overridden(limits, problem.stated, source, source);
    limits = overridden(limits, {inferred_s, {}}, "inferred from the accepted solutions", "");
    limits = with_choice(limits, chosen);
    limits.values.output_bytes = std::min(size_limit, problem.stated.output_bytes);
    return is_sanitized ? with_room_for_sanitizers(limits) : limits;
}

}  // namespace host
