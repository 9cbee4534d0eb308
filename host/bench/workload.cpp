#include "bench/workload.hpp"

#include <algorithm>
#include <set>

#include "process/wire.hpp"

namespace host {
namespace {

constexpr std::size_t most_inputs = 1000;
constexpr std::size_t memory_budget = 8 * mebibyte;
constexpr double time_budget_s = 1;  // for generating, and again for answering

std::vector<std::string> generate_inputs(Judge& judge, const Manifest& problem,
                                         std::uint64_t size) {
    const auto ask = [&](const Job& job) {
        RunResult outcome = judge.ask(problem, job);
        if (!outcome.ok()) throw Error("the generator {}", outcome.predicate());
        return std::move(outcome.output);
    };
    if (problem.stateless) {
        return wire::decode<std::vector<std::string>>(
            ask(job::GenerateMany{{1, size}, most_inputs, memory_budget, time_budget_s}));
    }
    // Each run then has a process of its own, so there are far fewer of them.
    std::vector<std::string> inputs;
    const Stopwatch clock;
    for (std::size_t bytes = 0; inputs.size() < most_inputs / 4 && bytes < memory_budget &&
                                clock.seconds() < time_budget_s;) {
        inputs.push_back(ask(job::Generate{inputs.size() + 1, size}));
        bytes += inputs.back().size();
    }
    return inputs;
}

std::vector<CaseText> distinct_cases(std::vector<std::string> inputs) {
    std::set<std::size_t> seen;
    std::vector<CaseText> cases;
    for (auto& input : inputs) {
        if (seen.insert(std::hash<std::string>()(input)).second) {
            cases.push_back({normalised(std::move(input)), std::nullopt});
        }
    }
    return cases;
}

/// Each answer comes from a fresh process, so that a false claim to be stateless cannot spoil it.
void add_answers(Judge& judge, const Solution& oracle, Workload& workload) {
    const Stopwatch clock;
    std::vector<std::string> answers;
    for (const CaseText& text : workload.cases) {
        RunResult outcome = judge.attempt(oracle, text.input);
        if (!outcome.ok()) {
            workload.oracle_fault = format("{} {}", oracle.name, outcome.predicate());
            workload.cases = {text};  // so that the failure shows in the reference's own row
            return;
        }
        answers.push_back(std::move(outcome.output));
        if (clock.seconds() > time_budget_s) break;
    }
    workload.cases.resize(answers.size());
    for (std::size_t i = 0; i < answers.size(); ++i) {
        workload.cases[i].answer = std::move(answers[i]);
    }
    workload.answered_by = oracle;
}

}  // namespace

std::string name_of(const Source& source) {
    const auto* const size = std::get_if<std::uint64_t>(&source);
    return size ? format("size {}", *size) : std::get<const Case*>(source)->name;
}

Workload prepare_workload(Judge& judge, const Problem& problem, const Source& source) {
    const auto* const size = std::get_if<std::uint64_t>(&source);
    Workload workload;
    if (size) {
        workload.cases = distinct_cases(generate_inputs(judge, *problem, *size));
    } else {
        workload.cases.push_back(std::get<const Case*>(source)->read(judge.rules().raw_input));
    }
    if (workload.cases.front().answer || !problem) return workload;
    const auto oracle = oracle_of(problem);
    if (oracle && (!size || oracle->handles(*size))) add_answers(judge, *oracle, workload);
    return workload;
}

std::vector<std::uint64_t> usual_sizes(const Manifest& problem) {
    const std::set sizes{size_between(problem.sizes, 0.25), size_between(problem.sizes, 0.65),
                         problem.sizes.max};
    return {sizes.begin(), sizes.end()};
}

std::vector<std::uint64_t> sweep_sizes(const Manifest& problem, std::uint64_t largest) {
    const std::uint64_t smallest = std::min(std::max<std::uint64_t>(problem.sizes.min, 1), largest);
    std::set<std::uint64_t> sizes;
    const auto spread = [&](std::uint64_t top, int steps) {
        for (int step = 0; step <= steps; ++step) {
            sizes.insert(size_between({smallest, top}, static_cast<double>(step) / steps));
        }
    };
    spread(largest, 10);
    for (const SolverInfo& solver : problem.solvers) {
        if (!solver.handles(largest) && solver.handles(smallest)) spread(solver.max_size, 5);
    }
    return {sizes.begin(), sizes.end()};
}

}  // namespace host
