#include "stress/screening.hpp"

#include <algorithm>

#include "judge/checkers/compare.hpp"
#include "plugin/requests.hpp"

namespace host {

bool can_screen(const PreparedProblem& problem, const PreparedSolution& solution) {
    if (!is_stateless(solution.program) || !problem.reference || problem.judging.interactor) {
        return false;
    }
    const auto is_beside_it = [&](const Built& program) {
        return is_stateless(program) && std::get<PluginFunction>(program).file.path ==
                                            std::get<PluginFunction>(solution.program).file.path;
    };
    return is_beside_it(problem.reference->program) &&
           std::ranges::all_of(problem.generators, is_beside_it, &PreparedGenerator::program) &&
           (!problem.judging.checker || is_beside_it(problem.judging.checker->program));
}

Screening screen(const Evaluator& evaluator, const PreparedSolution& solution, CaseRange range,
                 double seconds) {
    const PreparedProblem& problem = evaluator.problem();
    const Limits limits = solution.limits.values;
    seconds = std::min(seconds, limits.cpu_s.value_or(default_time_limit_s) / 4);
    Words generators;
    for (const PreparedGenerator& generator : problem.generators) {
        generators.push_back(generator.name);
    }
    const auto [run, pairs] =
        ask_plugin(evaluator.executor(), runnable(solution.program), limits,
                   request::SolveGenerated{problem.reference.value().name, generators,
                                           range.schedule, range.first, range.end, seconds,
                                           problem.raw_input, problem.judging.checker.has_value()});
    const std::uint64_t reached = std::clamp(run.progress, range.first, range.end);
    if (run.ok()) {
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const auto difference =
                find_difference(pairs[i].output, pairs[i].answer, problem.judging.comparison);
            if (difference) return {range.first + i, *difference};
        }
        return {reached};
    }
    if (run.status == RunStatus::error || run.broke_a_limit()) return {range.first, "", true};

    // The outputs before the failure were lost with the process.
    for (range.end = reached; range.first < range.end;) {
        Screening earlier = screen(evaluator, solution, range, seconds);
        if (earlier.at_limit || !earlier.complaint.empty()) return earlier;
        range.first = earlier.cleared_to;
    }
    return {reached, "it " + run.predicate()};
}

}  // namespace host
