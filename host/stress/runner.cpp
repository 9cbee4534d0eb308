#include "stress/runner.hpp"

#include <mutex>
#include <thread>

#include "base/error.hpp"
#include "judge/failure.hpp"

namespace host {

Generated StressRunner::generate(GeneratorCall origin, std::optional<Draws> script) const {
    try {
        return inputs_.generate({origin, true, std::move(script)});
    } catch (const Failure& failure) {
        throw Error("{}", failure.what());
    }
}

StressCase StressRunner::run(const Solution& solution, GeneratorCall origin, Generated generated,
                             std::optional<double> cpu_s) const {
    StressCase tried{origin, std::move(generated), &solution};
    add_answer(tried);
    judge(tried, cpu_s);
    return tried;
}

StressCase StressRunner::explore(const Solution& solution, GeneratorCall origin) const {
    Generated generated;
    try {
        generated = inputs_.generate_leaning_if_possible(origin);
    } catch (const Failure& failure) {
        throw Error("{}", failure.what());
    }
    StressCase tried = run(solution, origin, std::move(generated));
    if (tried.failed() || tried.reference || !problem().has_answers() ||
        !is_plugin(solution.program)) {
        return tried;
    }
    tried.reference = &solution;
    tried.answer = tried.output;
    for (const Solution& rival : problem().fallback_references) {
        if (rival.is_same_as(solution) || !rival.handles(origin.size)) continue;
        tried.solution = &rival;
        judge(tried);
        if (tried.failed()) break;
    }
    return tried;
}

void StressRunner::add_answer(StressCase& tried) const {
    const Solution* const reference = problem().reference_for(tried.origin.size);
    if (!problem().has_answers() || !reference || reference->is_same_as(*tried.solution)) return;
    RunResult right = evaluator_.run(*reference, tried.generated.input, reference_limits(problem()),
                                     problem().case_rules.front());
    if (!right.ok() || right.lacks_answer_file) {
        require_valid(tried);
        const bool is_too_large = right.status == RunStatus::time_limit;
        throw Error("the reference '{}' {} ({}){}", reference->name,
                    right.ok() ? "wrote no answer file" : right.predicate(),
                    inputs_.command_for(tried.origin),
                    is_too_large ? "; it needs smaller inputs" : last_words(right));
    }
    tried.reference = reference;
    tried.answer = std::move(right.output);
}

void StressRunner::judge(StressCase& tried, std::optional<double> cpu_s) const {
    const bool is_checked = tried.reference || problem().judges_without_answers();
    SolutionLimits limits = limits_for(problem(), *tried.solution);
    if (cpu_s) limits.values.cpu_s = std::min(cpu_s, limits.values.cpu_s);
    auto [result, judgement] = evaluator_.evaluate(
        *tried.solution,
        {tried.generated.input, is_checked ? std::optional(tried.answer) : std::nullopt}, limits);
    if (judgement.verdict == Verdict::error) {
        throw Error("{} ({})", judgement.detail, inputs_.command_for(tried.origin));
    }
    tried.output = std::move(result.output);
    tried.judgement = std::move(judgement);
    if (tried.failed()) require_valid(tried);
}

void StressRunner::require_valid(const StressCase& tried) const {
    std::optional<std::string> fault;
    try {
        fault = inputs_.find_fault({tried.generated.input}, "input");
    } catch (const Failure& failure) {
        throw Error("{} ({})", failure.what(), inputs_.command_for(tried.origin));
    }
    if (!fault) return;
    throw Error("the generator made a bad input ({}): {}", inputs_.command_for(tried.origin),
                *fault);
}

RunnerPool::RunnerPool(const Workspace& workspace, const Problem& problem, std::size_t jobs) {
    while (runners_.size() < jobs) {
        runners_.emplace_back(executors_.emplace_back(workspace), problem);
    }
}

std::optional<std::uint64_t> RunnerPool::find_lowest(
    std::uint64_t end, const Look& look, const std::function<std::uint64_t()>& batch) const {
    std::mutex mutex;
    std::uint64_t next = 0;
    std::uint64_t lowest = end;
    std::exception_ptr thrown_there;
    const auto work = [&](const StressRunner& runner) {
        for (std::unique_lock lock(mutex); next < lowest;) {
            const Indices taken{next, next + std::min(batch(), lowest - next)};
            if (taken.end == taken.first) return;
            next = taken.end;
            lock.unlock();
            std::optional<std::uint64_t> found;
            std::exception_ptr thrown;
            try {
                found = look(runner, taken);
            } catch (...) {
                found = taken.first;
                thrown = std::current_exception();
            }
            lock.lock();
            if (!found || *found >= lowest) continue;
            lowest = *found;
            thrown_there = thrown;
        }
    };
    {
        std::vector<std::jthread> threads;
        for (std::size_t i = 1; i < runners_.size() && i < end; ++i) {
            threads.emplace_back(work, std::cref(runners_[i]));
        }
        work(own());
    }
    if (thrown_there) std::rethrow_exception(thrown_there);
    return lowest < end ? std::optional(lowest) : std::nullopt;
}

}  // namespace host
