// The simplest failing case so far, and attempts at a simpler one.
#pragma once

#include <mutex>
#include <unordered_map>
#include <unordered_set>

#include "stress/runner.hpp"

namespace host {

/// What to ask of the failure's generator.
struct Candidate {
    std::uint64_t size = 0;
    std::optional<Draws> script{};
    std::uint64_t seed = 0;  ///< for draws past the script; unless it is 0, they favour edge values
};

/// Thrown once shrinking has had its time.
struct OutOfTime : std::exception {};

class Attempts {
public:
    using Tick = std::function<void(double, const StressCase&)>;

    /// What makes one case simpler than another. By either, a case cannot get simpler for ever.
    enum class Goal : std::uint8_t { simpler_draws, shorter_text };

    Attempts(const RunnerPool& pool, StressCase failure, double seconds, Tick tick)
        : pool_(pool), best_(std::move(failure)), seconds_(seconds), tick_(std::move(tick)) {}

    [[nodiscard]] const StressCase& best() const { return best_; }
    [[nodiscard]] const Draws& values() const { return best_.generated.draws.values; }
    [[nodiscard]] const Draws& maxima() const { return best_.generated.draws.maxima; }
    [[nodiscard]] const PreparedGenerator& generator() const {
        return pool_.own().problem().generators.at(best_.origin.value().generator);
    }
    /// The best case, to be edited.
    [[nodiscard]] Candidate current() const { return {best_.origin.value().size, values()}; }

    /// Nothing if the generator cannot make it.
    std::optional<Generated> generate(const Candidate& candidate) {
        return generate(pool_.own(), candidate);
    }

    /// Adopts the first that is simpler and has the same verdict, and returns its index.
    std::optional<std::size_t> adopt_first(
        std::size_t count, const std::function<Candidate(std::size_t)>& candidate_at);
    std::optional<std::size_t> adopt_first(const std::vector<Candidate>& candidates) {
        return adopt_first(candidates.size(), [&](std::size_t i) { return candidates[i]; });
    }

    void adopt(StressCase failure) { best_ = std::move(failure); }

    /// Runs the solution with a shorter time limit than its own, or, given nothing, with its own.
    void set_time_limit(std::optional<double> cpu_s) { cpu_s_ = cpu_s; }

    Goal goal = Goal::simpler_draws;

private:
    [[nodiscard]] GeneratorCall origin_of(const Candidate& candidate) const;
    std::optional<Generated> generate(const StressRunner& runner, const Candidate& candidate);
    std::optional<StressCase> attempt(const StressRunner& runner, const Candidate& candidate);
    [[nodiscard]] bool is_simpler(std::uint64_t size, const Generated& generated) const;

    const RunnerPool& pool_;
    StressCase best_;
    double seconds_;
    Tick tick_;
    Stopwatch clock_;
    std::optional<double> cpu_s_;

    // These two caches are keyed by hashes, and only save time.
    std::mutex mutex_;
    std::unordered_map<std::size_t, std::optional<Generated>> generated_;
    std::unordered_set<std::size_t> passing_inputs_;
};

}  // namespace host
