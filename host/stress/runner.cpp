#include "stress/runner.hpp"

#include <mutex>
#include <thread>

#include "base/error.hpp"
#include "judge/failure.hpp"
#include "judge/read_case.hpp"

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
    if (tried.skip == StressCase::Skip::none) judge(tried, cpu_s);
    if (tried.failed() || tried.skip != StressCase::Skip::none) validate_generated(tried);
    return tried;
}

StressCase StressRunner::run_invented(const StressCase& like, std::string input,
                                      std::optional<double> cpu_s) const {
    StressCase tried{.origin = std::nullopt,
                     .generated = {std::move(input), {}},
                     .solution = like.solution,
                     .size = like.size,
                     .stored_name = like.stored_name};
    try {
        auto group = inputs_.find_group(tried.generated.input, like.rules);
        if (auto* const objection = std::get_if<std::string>(&group)) {
            throw Failure("{}", *objection);
        }
        tried.rules = std::get<std::size_t>(group);
    } catch (const Failure& objection) {
        tried.skip = StressCase::Skip::invalid;
        tried.judgement.detail = objection.what();
        return tried;
    }
    add_answer(tried, like.reference);
    try {
        if (tried.skip == StressCase::Skip::none) judge(tried, cpu_s);
    } catch (const Error& error) {
        // A checker may know more than the validator does. But it also fails on a better answer
        // than the reference's, which between accepted solutions is what is looked for.
        if (!tried.solution->claims.is_right) tried.skip = StressCase::Skip::unanswered;
        tried.judgement = {Verdict::error, error.what()};
    }
    return tried;
}

StressCase StressRunner::run_stored(const PreparedSolution& solution, const Case& stored) const {
    CaseText text = read_case(stored, problem().raw_input);
    StressCase tried{.origin = std::nullopt,
                     .generated = {std::move(text.input), {}},
                     .solution = &solution,
                     .answer = std::move(text.answer),
                     .rules = text.rules,
                     .stored_name = stored.name};
    if (!tried.answer) add_answer(tried);
    if (tried.skip == StressCase::Skip::none) judge(tried);
    return tried;
}

StressCase StressRunner::run_again(StressCase tried) const {
    judge(tried);
    return tried;
}

StressCase StressRunner::explore(const PreparedSolution& solution, GeneratorCall origin) const {
    Generated generated;
    try {
        generated = inputs_.generate_leaning_if_possible(origin);
    } catch (const Undrawable& failure) {
        return {.origin = origin,
                .generated = {},
                .judgement = {Verdict::invalid, failure.what()},
                .skip = StressCase::Skip::invalid};
    } catch (const Failure& failure) {
        throw Error("{}", failure.what());
    }
    StressCase tried = run(solution, origin, std::move(generated));
    if (tried.failed() || tried.skip != StressCase::Skip::none || tried.reference ||
        !problem().judging.has_answers() || !is_plugin(solution.program)) {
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
    if (tried.failed()) validate_generated(tried);
    return tried;
}

void StressRunner::add_answer(StressCase& tried, const PreparedSolution* reference) const {
    if (!reference) reference = problem().reference_for(tried.size);
    if (!problem().judging.has_answers() || !reference ||
        are_same_solution(*reference, *tried.solution)) {
        return;
    }
    try {
        tried.answer = evaluator_.answer(*reference, tried.text());
        tried.reference = reference;
    } catch (const NoAnswer& failure) {
        const Verdict verdict = failure.judgement.verdict;
        tried.skip = StressCase::Skip::unanswered;
        tried.judgement = {
            verdict,
            format(
                "the reference '{}' {}{}{}", reference->name, failure.what(), whence(tried),
                verdict == Verdict::time_limit ? "; it needs smaller inputs" : failure.last_words)};
    }
}

void StressRunner::judge(StressCase& tried, std::optional<double> cpu_s) const {
    CaseText text = tried.text();
    // A checker that comes with stored answers may need them.
    if (!text.answer && tried.origin && problem().judging.works_without_answers()) {
        text.answer.emplace();
    }
    SolutionLimits limits = tried.solution->limits;
    if (cpu_s) limits.values.cpu_s = std::min(cpu_s, limits.values.cpu_s);
    auto [result, judgement] = evaluator_.evaluate(*tried.solution, text, limits);
    if (judgement.verdict == Verdict::error) throw Error("{}{}", judgement.detail, whence(tried));
    tried.run = std::move(result);
    tried.judgement = std::move(judgement);
}

void StressRunner::validate_generated(StressCase& tried) const {
    std::variant<std::size_t, std::string> group;
    try {
        group = inputs_.find_group(tried.generated.input);
    } catch (const Failure& failure) {
        throw Error("{}{}", failure.what(), whence(tried));
    }
    const auto* const objection = std::get_if<std::string>(&group);
    if (!objection) return;
    const GeneratorCall origin = tried.origin.value();
    const PreparedGenerator& generator = problem().generators.at(origin.generator);
    if (!(origin.leans && has_draws(generator.program)) && !generator.is_drawn()) {
        throw Error("the generator made a bad input{}: {}", whence(tried), *objection);
    }
    tried.skip = StressCase::Skip::invalid;
    tried.judgement.detail = *objection;
}

std::string StressRunner::whence(const StressCase& tried) const {
    return tried.origin ? format(" ({})", inputs_.command_for(*tried.origin)) : "";
}

bool Skipped::add(const StressCase& tried) {
    if (tried.skip == StressCase::Skip::invalid && invalid++ == 0) {
        objection = tried.judgement.detail;
    }
    if (tried.skip == StressCase::Skip::unanswered) {
        ++unanswered;
        if (!shortest_unanswered ||
            tried.generated.input.size() < shortest_unanswered->generated.input.size()) {
            shortest_unanswered = tried;
        }
    }
    return tried.skip != StressCase::Skip::none;
}

void Skipped::require_progress(std::uint64_t passed, bool is_over) const {
    constexpr std::uint64_t enough_to_tell = 20;
    if (shortest_unanswered && unanswered > passed && (is_over || unanswered >= enough_to_tell)) {
        throw Error("{}", shortest_unanswered->judgement.detail);
    }
    if (is_over && invalid > 100 * passed) {
        throw Error(
            "nearly every input was invalid, so this problem needs a generator; for one, {}",
            objection);
    }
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
