#include "bench/workload.hpp"

#include <algorithm>
#include <set>

#include "base/text/format.hpp"
#include "generate/inputs.hpp"
#include "judge/read_case.hpp"

namespace host {
namespace {

constexpr double time_budget_s = 1;  // for generating, and again for answering

std::vector<CaseText> generate_cases(const Evaluator& evaluator, GeneratorCall first) {
    const PreparedProblem& problem = evaluator.problem();
    // Without a loop, each run has a process of its own, so fewer inputs are needed.
    const std::size_t count =
        is_stateless(problem.generators.at(first.generator).program) ? 1000 : 250;
    std::set<std::size_t> seen;
    std::vector<CaseText> cases;
    for (auto& input : Inputs(evaluator.executor(), problem)
                           .generate_many(first, {count, 8 * mebibyte, time_budget_s})) {
        if (seen.insert(std::hash<std::string>()(input)).second) {
            cases.push_back({std::move(input)});
        }
    }
    return cases;
}

/// Each answer comes from a fresh process, so that a false claim to be stateless cannot spoil it.
void add_answers(const Evaluator& evaluator, const PreparedSolution& reference,
                 Workload& workload) {
    const Stopwatch clock;
    std::size_t answered = 0;
    do {
        CaseText& text = workload.cases[answered];
        text.answer = evaluator.answer(reference, text);
    } while (++answered < workload.cases.size() && clock.seconds() < time_budget_s);
    workload.cases.resize(answered);
    workload.answered_by = &reference;
}

}  // namespace

std::string generator_of(const PreparedProblem& problem, const InputSource& source) {
    const auto* const origin = std::get_if<GeneratorCall>(&source);
    if (!origin) return "";
    const PreparedGenerator& generator = problem.generators.at(origin->generator);
    return generator.is_unnamed() ? "" : generator.name;
}

std::string name_of(const PreparedProblem& problem, const InputSource& source) {
    const auto* const origin = std::get_if<GeneratorCall>(&source);
    if (!origin) return std::get<const Case*>(source)->name;
    std::string generator = generator_of(problem, source);
    if (!problem.generators.at(origin->generator).takes_size()) return generator;
    return format("{}{}size {}", generator, generator.empty() ? "" : ", ", origin->size);
}

Workload prepare_workload(const Evaluator& evaluator, const InputSource& source) {
    const PreparedProblem& problem = evaluator.problem();
    const auto* const origin = std::get_if<GeneratorCall>(&source);
    Workload workload;
    workload.must_be_checked = !origin && problem.judging.checker;
    if (origin) {
        workload.cases = generate_cases(evaluator, *origin);
    } else {
        workload.cases.push_back(read_case(*std::get<const Case*>(source), problem.raw_input));
    }
    const PreparedSolution* const declared = problem.reference ? &*problem.reference : nullptr;
    const PreparedSolution* const reference =
        origin ? problem.reference_for(origin->size) : declared;
    if (!workload.cases.front().answer && reference && problem.judging.has_answers()) {
        add_answers(evaluator, *reference, workload);
    }
    return workload;
}

std::set<std::uint64_t> usual_sizes(SizeRange sizes) {
    return {size_between(sizes, 0.25), size_between(sizes, 0.65), sizes.max};
}

std::set<std::uint64_t> sweep_sizes(const PreparedProblem& problem, SizeRange range) {
    const std::uint64_t largest = range.max;
    const auto smallest = std::min(std::max<std::uint64_t>(range.min, 1), largest);
    std::set<std::uint64_t> sizes;
    const auto spread = [&](std::uint64_t top, int steps) {
        for (int step = 0; step <= steps; ++step) {
            sizes.insert(size_between({smallest, top}, static_cast<double>(step) / steps));
        }
    };
    spread(largest, 10);
    for (const PreparedSolution& solution : problem.solutions) {
        if (!solution.claims.handles(largest) && solution.claims.handles(smallest)) {
            spread(solution.claims.max_size, 5);
        }
    }
    return sizes;
}

}  // namespace host
