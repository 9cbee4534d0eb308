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

StressCase StressRunner::run(const PreparedSolution& solution, GeneratorCall origin,
                             Generated generated, std::optional<double> cpu_s) const {
    StressCase tried{origin, std::move(generated), &solution};
    add_answer(tried);
    judge(tried, cpu_s);
    return tried;
}

StressCase StressRunner::explore(const PreparedSolution& solution, GeneratorCall origin) const {
    Generated generated;
    try {
        generated = inputs_.generate_leaning_if_possible(origin);
    } catch (const Failure& failure) {
        throw Error("{}", failure.what());
    }
    StressCase tried = run(solution, origin, std::move(generated));
    if (tried.failed() || tried.reference || !problem().judging.has_answers() ||
        !is_plugin(solution.program)) {
        return tried;
    }
    tried.reference = &solution;
    tried.answer = tried.run.output;
    for (const PreparedSolution& rival : problem().solvers) {
        if (are_same_solution(rival, solution) || !rival.claims.handles(origin.size)) continue;
        tried.solution = &rival;
        judge(tried);
        if (tried.failed()) break;
    }
    return tried;
}

void StressRunner::add_answer(StressCase& tried) const {
    const PreparedSolution* const reference = problem().reference_for(tried.origin.size);
    if (!problem().judging.has_answers() || !reference ||
        are_same_solution(*reference, *tried.solution)) {
        return;
    }
    try {
        tried.answer = evaluator_.answer(*reference, {tried.generated.input});
    } catch (const NoAnswer& failure) {
        require_valid(tried);
        throw Error("the reference '{}' {} ({}){}", reference->name, failure.what(),
                    inputs_.command_for(tried.origin),
                    failure.judgement.verdict == Verdict::time_limit ? "; it needs smaller inputs"
                                                                     : failure.last_words);
    }
    tried.reference = reference;
}

void StressRunner::judge(StressCase& tried, std::optional<double> cpu_s) const {
    const bool is_checked = tried.reference || problem().judging.works_without_answers();
    SolutionLimits limits = tried.solution->limits;
    if (cpu_s) limits.values.cpu_s = std::min(cpu_s, limits.values.cpu_s);
    auto [result, judgement] = evaluator_.evaluate(
        *tried.solution,
        {tried.generated.input, is_checked ? std::optional(tried.answer) : std::nullopt}, limits);
    if (judgement.verdict == Verdict::error) {
        throw Error("{} ({})", judgement.detail, inputs_.command_for(tried.origin));
    }
    tried.run = std::move(result);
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

std::optional<std::uint64_t> RunnerPool::find_lowest(std::uint64_t end, const Look& look,
                                                     const std::function<std::uint64_t()>& stride,
                                                     const std::function<void()>& tick) const {
    std::mutex mutex;
    std::uint64_t next = 0;
    std::uint64_t lowest = end;
    std::exception_ptr thrown_there;
    const auto step = [&](Executor& executor) {
        std::unique_lock lock(mutex);
        if (next >= lowest) return false;
        const Indices taken{next, next + std::min(stride(), lowest - next)};
        if (taken.end == taken.first) return false;
        next = taken.end;
        lock.unlock();
        std::optional<std::uint64_t> found;
        std::exception_ptr thrown;
        try {
            found = look(StressRunner(executor, own_.problem()), taken);
        } catch (...) {
            found = taken.first;
            thrown = std::current_exception();
        }
        lock.lock();
        if (found && *found < lowest) {
            lowest = *found;
            thrown_there = thrown;
        }
        return true;
    };
    pool_.run(step, [&](bool /*is_last*/) { tick(); });
    if (thrown_there) std::rethrow_exception(thrown_there);
    return lowest < end ? std::optional(lowest) : std::nullopt;
}

}  // namespace host
