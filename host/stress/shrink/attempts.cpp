#include "stress/shrink/attempts.hpp"

#include <map>

#include "base/error.hpp"
#include "generate/inputs.hpp"
#include "process/wire.hpp"

namespace host {

std::optional<std::size_t> Attempts::adopt_first(
    std::size_t count, const std::function<Candidate(std::size_t)>& candidate_at) {
    std::map<std::size_t, StressCase> simpler;
    const auto look = [&](const StressRunner& runner, RunnerPool::Indices taken) {
        auto tried = attempt(runner, candidate_at(taken.first));
        const std::lock_guard lock(mutex_);
        if (tried) simpler.emplace(taken.first, std::move(*tried));
        return tried ? std::optional(taken.first) : std::nullopt;
    };
    const auto first = pool_.find_lowest(
        count, look, [] { return 1; }, [&] { tick_(clock_.seconds() / seconds_, best_); });
    if (first) best_ = std::move(simpler.at(*first));
    return first;
}

GeneratorCall Attempts::origin_of(const Candidate& candidate) const {
    if (candidate.seed == 0) {
        return {best_.origin.value().seed, candidate.size, best_.origin.value().generator};
    }
    return {candidate.seed, candidate.size, best_.origin.value().generator,
            has_draws(generator().program)};
}

std::optional<Generated> Attempts::generate(const StressRunner& runner,
                                            const Candidate& candidate) {
    constexpr std::size_t most_kept_bytes = 4096;
    if (clock_.seconds() > seconds_) throw OutOfTime();
    const GeneratorCall origin = origin_of(candidate);
    const std::size_t key =
        std::hash<std::string>()(wire::encode(candidate.script) +
                                 format("{} {} {}", origin.seed, origin.size, origin.leans));
    std::unique_lock lock(mutex_);
    if (const auto known = generated_.find(key); known != generated_.end()) return known->second;
    lock.unlock();
    std::optional<Generated> generated;
    try {
        generated = runner.generate(origin, candidate.script);
    } catch (const Error&) {
        generated.reset();
    }
    lock.lock();
    if (!generated || generated->input.size() + generated->draws.values.size() <= most_kept_bytes) {
        generated_.emplace(key, generated);
    }
    return generated;
}

std::optional<StressCase> Attempts::attempt(const StressRunner& runner,
                                            const Candidate& candidate) {
    auto generated = generate(runner, candidate);
    if (!generated || !is_simpler(candidate.size, *generated)) return std::nullopt;
    if (generated->input == best_.generated.input) {
        StressCase same = best_;
        same.origin = origin_of(candidate);
        same.size = candidate.size;
        same.generated = std::move(*generated);
        return same;
    }
    const std::size_t key = std::hash<std::string>()(generated->input);
    if (const std::lock_guard lock(mutex_); passing_inputs_.contains(key)) return std::nullopt;
    try {
        StressCase tried =
            runner.run(*best_.solution, origin_of(candidate), std::move(*generated), cpu_s_);
        if (tried.failed() && tried.judgement.verdict == best_.judgement.verdict) return tried;
    } catch (const Error&) {
        return std::nullopt;
    }
    const std::lock_guard lock(mutex_);
    passing_inputs_.insert(key);
    return std::nullopt;
}

bool Attempts::is_simpler(std::uint64_t size, const Generated& generated) const {
    if (goal == Goal::shorter_text) return generated.input.size() < best_.generated.input.size();
    const Draws& draws = generated.draws.values;
    if (size != best_.origin.value().size) return size < best_.origin.value().size;
    return draws.size() != values().size() ? draws.size() < values().size() : draws < values();
}

}  // namespace host
