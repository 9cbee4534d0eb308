#include "bench/workload.hpp"

#include <set>

#include "base/format.hpp"
#include "judge/inputs.hpp"
#include "judge/read_case.hpp"

namespace host {
namespace {

constexpr double time_budget_s = 1;  // for generating, and again for answering

std::vector<CaseText> generate_cases(const Evaluator& evaluator, std::uint64_t size) {
    const Problem& problem = evaluator.problem();
    // Without a loop, each run has a process of its own, so there are far fewer of them.
    const std::size_t count = is_stateless(problem.generator.value().program) ? 1000 : 250;
    std::set<std::size_t> seen;
    std::vector<CaseText> cases;
    for (auto& input : Inputs(evaluator.executor(), problem)
                           .generate_many({1, size}, {count, 8 * mebibyte, time_budget_s})) {
        if (seen.insert(std::hash<std::string>()(input)).second) {
            cases.push_back({std::move(input)});
        }
    }
    return cases;
}

/// Each answer comes from a fresh process, so that a false claim to be stateless cannot spoil it.
void add_answers(const Evaluator& evaluator, const Solution& reference, Workload& workload) {
    const Stopwatch clock;
    std::size_t answered = 0;
    do {
        CaseText& text = workload.cases[answered];
        RunResult run = evaluator.run(reference, text.input, reference_limits(evaluator.problem()));
        if (!run.ok()) {
            workload.reference_fault = format("{} {}", reference.name, run.predicate());
            workload.cases = {text};  // so that the failure shows in the reference's own row
            return;
        }
        text.answer = std::move(run.output);
    } while (++answered < workload.cases.size() && clock.seconds() < time_budget_s);
    workload.cases.resize(answered);
    workload.answered_by_reference = true;
}

}  // namespace

std::string name_of(const InputSource& source) {
    const auto* const size = std::get_if<std::uint64_t>(&source);
    return size ? format("size {}", *size) : std::get<const Case*>(source)->name;
}

Workload prepare_workload(const Evaluator& evaluator, const InputSource& source) {
    const Problem& problem = evaluator.problem();
    const auto* const size = std::get_if<std::uint64_t>(&source);
    Workload workload;
    if (size) {
        workload.cases = generate_cases(evaluator, *size);
    } else {
        workload.cases.push_back(read_case(*std::get<const Case*>(source), problem.raw_input));
    }
    const auto& reference = problem.reference;
    if (!workload.cases.front().answer && reference && !problem.interactor &&
        (!size || reference->handles(*size))) {
        add_answers(evaluator, *reference, workload);
    }
    return workload;
}

}  // namespace host
