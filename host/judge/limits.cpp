#include "judge/limits.hpp"

#include <algorithm>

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

SolutionLimits limits_for(const Problem& problem, const Solution& solution) {
    if (solution.is_reference) return with_choice(reference_limits(problem), problem.chosen_limits);
    const std::string source = "set by " + problem.limits_source;
    const SolutionLimits defaults{default_limits, "the default", "the default"};
    const std::string time_source =
        problem.infers_time_limit ? "inferred from the accepted solutions" : source;
    SolutionLimits limits = with_choice(overridden(defaults, problem.limits, time_source, source),
                                        problem.chosen_limits);
    limits.values.output_bytes = std::min(size_limit, problem.output_limit.value_or(size_limit));
    return is_sanitized(solution.program) ? with_room_for_sanitizers(limits) : limits;
}

SolutionLimits chosen_limits(const Limits& chosen) { return with_choice({}, chosen); }

SolutionLimits reference_limits(const Problem& problem) {
    const std::string source = "the default for a reference";
    return {{std::max({default_time_limit_s, 10 * problem.limits.cpu_s.value_or(0),
                       problem.helper_limits.cpu_s.value_or(0)}),
             std::max({default_memory_limit, 2 * problem.limits.memory_bytes.value_or(0),
                       problem.helper_limits.memory_bytes.value_or(0)})},
            source,
            source};
}

double extended_limit_s(const Problem& problem, double limit_s) {
    constexpr double most_margin = 2;
    return limit_s * std::clamp(problem.time_margin, 1.0, most_margin);
}

Limits with_room_for_input(Limits limits, const Program& program, std::size_t input_bytes) {
    if (limits.memory_bytes && is_plugin(program)) *limits.memory_bytes += input_bytes;
    return limits;
}

bool stays_within(const Usage& usage, const Limits& limits) {
    return usage.cpu_s <= limits.cpu_s.value_or(usage.cpu_s) &&
           usage.memory_bytes <= limits.memory_bytes.value_or(usage.memory_bytes);
}

}  // namespace host
