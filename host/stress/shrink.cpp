#include "stress/shrink.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/signals.hpp"

namespace host {
namespace {

struct OutOfTime : std::exception {};

/// Every step goes down in this order, so shrinking ends.
bool is_simpler(std::uint64_t size, const Draws& draws, const StressCase& than) {
    const Draws& theirs = than.generated.draws;
    if (size != than.origin.size) return size < than.origin.size;
    return draws.size() != theirs.size() ? draws.size() < theirs.size() : draws < theirs;
}

class Shrinker {
public:
    Shrinker(const StressRunner& runner, const StressCase& failure, double seconds,
             const std::function<void(double, const StressCase&)>& tick)
        : best(failure),
          runner_(runner),
          seconds_(seconds),
          tick_(tick),
          seeds_(failure.origin.seed) {}

    /// Cheap tries at a smaller size come first, since they make all later steps cheaper.
    void run() {
        constexpr std::size_t most_fresh_tries = 192;
        for (std::size_t tries = 3; tries <= most_fresh_tries; tries *= 4) {
            while (try_fresh_inputs(tries) || lower_size()) {
            }
            // Tidying the draws of a large input is slow, and wasted if a small one turns up.
            if (draws().size() <= tries * 8 || tries == most_fresh_tries) {
                while (simplify_draws() || lower_size()) {
                }
            }
        }
    }

    StressCase best;

private:
    [[nodiscard]] const Draws& draws() const { return best.generated.draws; }
    [[nodiscard]] std::uint64_t smallest_size() const {
        return runner_.problem().generator(best.origin.generator).sizes.min;
    }

    /// Nothing if the generator cannot make it, as when it spins on simple draws.
    std::optional<Generated> generate(GeneratorCall origin, std::optional<Draws> script) {
        if (clock_.seconds() > seconds_) throw OutOfTime();
        tick_(clock_.seconds() / seconds_, best);
        try {
            return runner_.generate(origin, std::move(script));
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    bool adopt_if_it_fails(GeneratorCall origin, std::optional<Generated> candidate) {
        if (!candidate || !is_simpler(origin.size, candidate->draws, best)) return false;
        if (candidate->input == best.generated.input) {
            best.origin = origin;
            best.generated = std::move(*candidate);
            return true;
        }
        if (!tried_.insert(std::hash<std::string>()(candidate->input)).second) return false;
        try {
            StressCase tried = runner_.run(origin, std::move(*candidate));
            if (tried.judgement.verdict != best.judgement.verdict) return false;
            best = std::move(tried);
            return true;
        } catch (const Error&) {
            return false;
        }
    }

    bool try_script(std::uint64_t size, Draws script) {
        const GeneratorCall origin{best.origin.seed, size, best.origin.generator};
        return adopt_if_it_fails(origin, generate(origin, std::move(script)));
    }

    bool try_fresh_inputs(std::size_t tries) {
        for (auto size = smallest_size(); size < best.origin.size;
             size += 1 + (size - smallest_size()) / 2) {
            for (std::size_t i = 0; i < tries; ++i) {
                const GeneratorCall origin{seeds_.next(), size, best.origin.generator};
                if (adopt_if_it_fails(origin, generate(origin, std::nullopt))) return true;
            }
        }
        return false;
    }

    /// A smaller size uses fewer draws. It drops the last ones unless others are cut out instead.
    bool lower_size() {
        for (auto drop = best.origin.size - smallest_size(); drop > 0; drop /= 2) {
            const GeneratorCall origin{best.origin.seed, best.origin.size - drop,
                                       best.origin.generator};
            auto shorter = generate(origin, draws());
            const std::size_t needed = shorter ? shorter->draws.size() : draws().size();
            if (adopt_if_it_fails(origin, std::move(shorter))) return true;
            if (needed < draws().size() && cut_out_a_run(origin.size, needed)) return true;
        }
        return false;
    }

    /// Tries leaving only `kept` draws by removing one run of them: anywhere if they are few, and
    /// otherwise at steps of the run's length.
    bool cut_out_a_run(std::uint64_t size, std::size_t kept) {
        constexpr std::size_t most_tries = 32;
        const std::size_t length = draws().size() - kept;
        const std::size_t step = kept <= most_tries ? 1 : std::min(length, kept);
        // A few early draws often choose the overall shape, so the steps are lined up with the end.
        for (std::size_t at = kept % step, tries = 0; at < kept && tries < most_tries;
             at += step, ++tries) {
            Draws script = draws();
            const auto first = script.begin() + static_cast<std::ptrdiff_t>(at);
            script.erase(first, first + static_cast<std::ptrdiff_t>(length));
            if (try_script(size, std::move(script))) return true;
        }
        return false;
    }

    bool simplify_draws() {
        bool simpler = false;
        for (std::size_t length = draws().size() / 2; length > 1; length /= 2) {
            for (std::size_t at = 0; at + length <= draws().size(); at += length) {
                Draws script = draws();
                std::fill_n(script.begin() + static_cast<std::ptrdiff_t>(at), length, 0);
                if (script != draws() && try_script(best.origin.size, script)) simpler = true;
            }
        }
        // Last to first, because late draws are often bounded by early ones.
        for (std::size_t at = draws().size(); at-- > 0;) {
            if (lower_draw(at)) simpler = true;
        }
        return simpler;
    }

    /// Tries zero, then bisects.
    bool lower_draw(std::size_t at) {
        bool lowered = false;
        for (std::uint64_t least = 0, guess = 0; at < draws().size() && least < draws()[at];) {
            Draws script = draws();
            script[at] = guess;
            if (try_script(best.origin.size, std::move(script))) {
                lowered = true;
            } else {
                least = guess + 1;
            }
            if (at < draws().size()) guess = least + (std::max(least, draws()[at]) - least) / 2;
        }
        return lowered;
    }

    const StressRunner& runner_;
    double seconds_;
    const std::function<void(double, const StressCase&)>& tick_;
    Random seeds_;
    Stopwatch clock_;
    std::unordered_set<std::size_t> tried_;
};

}  // namespace

StressCase shrink(const StressRunner& runner, const StressCase& failure, double seconds,
                  const std::function<void(double, const StressCase&)>& tick) {
    Shrinker shrinker(runner, failure, seconds, tick);
    try {
        shrinker.run();
    } catch (const OutOfTime&) {
        return std::move(shrinker.best);
    } catch (const Interrupted&) {
        if (!forgive_ctrl_c()) throw;
    }
    return std::move(shrinker.best);
}

}  // namespace host
