#include "stress/shrink/shrink.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/system/signals.hpp"
#include "generate/inputs.hpp"
#include "generate/structure/outline.hpp"
#include "stress/screening.hpp"
#include "stress/search.hpp"
#include "stress/shrink/by_structure.hpp"
#include "stress/shrink/steps.hpp"

namespace host {
namespace {

/// A Python generator may take its randomness from elsewhere, such as NumPy.
bool can_replay(Attempts& attempts) {
    if (is_plugin(attempts.generator().program)) return true;
    if (!has_draws(attempts.generator().program) || attempts.values().empty()) return false;
    const auto again = attempts.generate(attempts.current());
    return again && again->input == attempts.best().generated.input;
}

/// A large input often fails before the search has tried many small ones. Where cases are cheap,
/// going on with those is far quicker than shrinking it.
std::optional<StressCase> search_small_cases(const RunnerPool& pool, const StressCase& failure) {
    constexpr std::uint64_t small_sizes = 10;
    const PreparedProblem& problem = pool.own().problem();
    if (!is_plugin(problem.generators.at(failure.origin.value().generator).program)) {
        return std::nullopt;
    }
    Schedule schedule{failure.origin.value().seed, {}};
    for (const PreparedGenerator& generator : problem.generators) {
        const auto [min, max] = generator.sizes;
        schedule.sizes.push_back({min, std::min(max, min + small_sizes)});
    }
    if (schedule.largest_size() >= failure.origin.value().size) return std::nullopt;
    const SearchBounds bounds{can_screen(problem, *failure.solution) ? 50'000U : 500U, 3};
    try {
        auto found = FailureSearch(pool, *failure.solution, schedule).run(bounds, [](double) {});
        return found && found->judgement.verdict == failure.judgement.verdict ? found
                                                                              : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Calls `step` for each count in turn. A change moves the later ones, so they are found again.
template <class Step>
bool for_each_count(Attempts& attempts, Step step) {
    bool is_simpler = false;
    auto counts = find_counts(attempts);
    for (std::size_t next_place = 0;;) {
        const auto count =
            std::ranges::lower_bound(counts, next_place, {}, &Count::first_item_draw);
        if (count == counts.end()) break;
        next_place = count->first_item_draw() + 1;
        if (!step(*count)) continue;
        is_simpler = true;
        counts = find_counts(attempts);
    }
    return is_simpler;
}

void shrink_draws(Attempts& attempts) {
    constexpr std::size_t few_draws = 400;
    // A plugin's generator costs a tenth of what an interpreter does.
    const std::size_t many_tries = is_plugin(attempts.generator().program) ? 300 : 40;
    std::uint64_t round = 0;
    const auto redraw = [&](std::size_t tries) {
        return for_each_count(
            attempts, [&](Count count) { return redraw_items(attempts, count, tries, ++round); });
    };
    const auto cut = [&] {
        delete_wasted_draws(attempts);
        return for_each_count(attempts, [&](Count count) { return delete_items(attempts, count); });
    };
    delete_wasted_draws(attempts);
    // A small input that fails by chance makes every later step cheaper.
    if (attempts.values().size() > few_draws / 8) redraw(many_tries / 2);
    // Items are cut before values are lowered: once a sum is only just large enough, no item can
    // go.
    do {
        cut();
        lower_related_values(attempts);
    } while (cut() ||
             (attempts.values().size() <= few_draws && lower_each_value(attempts) && cut()) ||
             redraw(many_tries));
    attempts.goal = Attempts::Goal::shorter_text;
    if (attempts.values().size() <= few_draws) shorten_negative_numbers(attempts);
}

void shrink_sizes_and_seeds(Attempts& attempts) {
    constexpr std::size_t tries = 200;
    attempts.goal = Attempts::Goal::shorter_text;
    const std::uint64_t smallest = attempts.generator().sizes.min;
    Random seeds(attempts.best().origin.value().seed);
    for (bool is_simpler = true; is_simpler;) {
        std::vector<Candidate> candidates;
        for (std::size_t i = 0; i < tries; ++i) {
            const double fraction = static_cast<double>(i) / (0.9 * tries);
            candidates.push_back(
                {size_between({smallest, attempts.best().origin.value().size}, fraction),
                 std::nullopt, typable_seed(seeds.next())});
        }
        is_simpler = attempts.adopt_first(candidates).has_value();
    }
}

/// A case that is only just too slow would not fail reliably, so counts are halved and no more.
void halve_while_too_slow(Attempts& attempts) {
    constexpr std::size_t few_numbers = 8;
    std::vector<Count> counts = find_counts(attempts);
    if (counts.empty() && attempts.values().size() <= few_numbers) {
        while (counts.size() < attempts.values().size()) counts.push_back({counts.size()});
    }
    for (const Count count : counts) {
        while (count.room(attempts) > 1 &&
               attempts.adopt_first({count.lowered(attempts, count.room(attempts) / 2)})) {
        }
    }
}

/// A solution that hangs would cost its whole time limit on every try, so it first gets less. That
/// is undone if it proves to be only slow.
bool shrink_as_a_hang(Attempts& attempts, const RunnerPool& pool, ShrinkMethod method) {
    constexpr double hang_s = 0.2;
    const StressCase failure = attempts.best();
    attempts.set_time_limit(hang_s);
    (method == ShrinkMethod::draws ? shrink_draws : shrink_sizes_and_seeds)(attempts);
    attempts.set_time_limit(std::nullopt);
    const StressCase& best = attempts.best();
    if (best.generated.input == failure.generated.input ||
        pool.own().run(*best.solution, best.origin.value(), best.generated).judgement.verdict ==
            Verdict::time_limit) {
        return true;
    }
    attempts.adopt(failure);
    attempts.goal = Attempts::Goal::simpler_draws;
    return false;
}

Shrunk shrink_generated(const RunnerPool& pool, const StressCase& failure, double seconds,
                        const Attempts::Tick& tick) {
    constexpr std::size_t small_input = 4096;
    Attempts attempts(pool, failure, seconds, tick);
    auto method = ShrinkMethod::sizes_and_seeds;
    try {
        const bool is_too_slow = failure.judgement.verdict == Verdict::time_limit;
        const bool is_small = failure.generated.input.size() <= small_input;
        if (auto smaller =
                is_too_slow || is_small ? std::nullopt : search_small_cases(pool, failure)) {
            attempts.adopt(std::move(*smaller));
        }
        if (can_replay(attempts)) method = ShrinkMethod::draws;
        if (is_too_slow && is_small && shrink_as_a_hang(attempts, pool, method)) {
            return {attempts.best(), method};
        }
        (method != ShrinkMethod::draws ? shrink_sizes_and_seeds
         : is_too_slow                 ? halve_while_too_slow
                                       : shrink_draws)(attempts);
    } catch (const OutOfTime&) {
        return {attempts.best(), method, true};
    } catch (const Error&) {
        return {failure, method, true};
    } catch (const Interrupted&) {
        if (!forgive_ctrl_c()) throw;
        return {attempts.best(), method, true};
    }
    return {attempts.best(), method};
}

/// Each try of a slow solution would cost its whole time limit.
bool can_edit(const PreparedProblem& problem, const StressCase& failure) {
    const Verdict verdict = failure.judgement.verdict;
    const bool can_be_judged = verdict != Verdict::wrong_answer || problem.reference ||
                               problem.judging.works_without_answers();
    return problem.can_validate() && verdict != Verdict::time_limit && can_be_judged;
}

}  // namespace

Shrunk shrink(const RunnerPool& pool, const StressCase& failure, double seconds,
              const Attempts::Tick& tick) {
    const Stopwatch clock;
    const bool will_edit = can_edit(pool.own().problem(), failure);
    Shrunk shrunk{failure, ShrinkMethod::none};
    const double generators_s = will_edit ? seconds / 2 : seconds;
    if (failure.origin) shrunk = shrink_generated(pool, failure, generators_s, tick);
    const bool was_stopped_by_hand = shrunk.is_cut_short && clock.seconds() < generators_s;
    const bool is_done =
        shrunk.method == ShrinkMethod::draws &&
        !pool.own()
             .problem()
             .generators.at(shrunk.smallest.origin.value().generator)
             .has_plans_arguments() &&
        structure::count_tokens(shrunk.smallest.generated.input) < few_enough_tokens;
    if (!will_edit || was_stopped_by_hand || is_done) return shrunk;
    Shrunk edited = shrink_by_structure(pool, shrunk.smallest, seconds - clock.seconds(), tick);
    return failure.origin && edited.smallest.origin ? shrunk : edited;
}

}  // namespace host
