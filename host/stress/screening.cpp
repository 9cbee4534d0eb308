#include "stress/screening.hpp"

#include <algorithm>

#include "judge/checkers/compare.hpp"
#include "plugin/requests.hpp"

namespace host {

bool can_screen(const Problem& problem, const Solution& solution) {
    if (!is_stateless(solution.program) || !problem.reference || problem.interactor) return false;
    const auto is_beside_it = [&](const Program& program) {
        return is_plugin(program) && std::get<PluginFunction>(program).file.path ==
                                         std::get<PluginFunction>(solution.program).file.path;
    };
    return is_beside_it(problem.reference->program) &&
           std::ranges::all_of(problem.generators, is_beside_it, &Generator::program) &&
           (!problem.has_checker_program() ||
            is_beside_it(std::get<CheckerProgram>(problem.checker).program));
}

Screening screen(const Evaluator& evaluator, const Solution& solution, CaseRange range,
                 double seconds) {
    const Problem& problem = evaluator.problem();
    const Limits limits = limits_for(problem, solution).values;
    seconds = std::min(seconds, limits.cpu_s.value_or(default_time_limit_s) / 4);
    Words generators;
    for (const Generator& generator : problem.generators) generators.push_back(generator.name);
    const auto [run, pairs] =
        ask_plugin(evaluator.executor(), solution.program, limits,
                   request::SolveGenerated{problem.reference.value().name, generators,
                                           range.schedule, range.first, range.end, seconds,
                                           problem.raw_input, problem.has_checker_program()});
    const std::uint64_t reached = std::clamp(run.progress, range.first, range.end);
    if (run.ok()) {
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const auto difference = find_difference(pairs[i].output, pairs[i].answer,
                                                    std::get<Comparison>(problem.checker));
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
