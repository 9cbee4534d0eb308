#include "commands/shared/hunt.hpp"

#include "base/system/log.hpp"
#include "base/system/signals.hpp"
#include "commands/shared/failure_text.hpp"
#include "commands/shared/stressed.hpp"
#include "stress/stored_search.hpp"

namespace host {
namespace {

/// Keeps the smallest form of the failure that fails again.
Hunt shrink_and_confirm(const RunnerPool& pool, const StressCase& failure) {
    constexpr double shrinking_s = 10;
    Progress progress;
    const auto [smallest, method, is_cut_short] =
        shrink(pool, failure, shrinking_s, [&](double fraction, const StressCase& best) {
            progress.show(fraction, "shrinking: " + format_bytes(best.generated.input.size()));
        });
    try {
        for (const StressCase* candidate : {&smallest, &failure}) {
            const Shrunk again{pool.own().run_again(*candidate), method, is_cut_short};
            if (again.smallest.judgement.verdict != failure.judgement.verdict) continue;
            return {again.smallest, describe_shrinking(pool.own().problem(), again, failure)};
        }
    } catch (const Error& error) {
        return {failure, format("It could not be tried again: {}", error.what())};
    }
    return {
        .failure = failure,
        .remark = "It did not fail again on this input: it is not deterministic, or near a limit.",
        .is_confirmed = false};
}

bool is_given_by_its_seed(const StressRunner& runner, const StressCase& failure) {
    try {
        return runner.generate(failure.origin.value()).input == failure.generated.input;
    } catch (const Error&) {
        return false;  // the failure has to be shown all the same
    }
}

/// Says what had passed, if it is interrupted.
std::optional<StressCase> search_with_progress(const auto& search, const auto& tally) {
    try {
        Progress progress;
        return search([&](double done) { progress.show(done, "searching"); });
    } catch (const Interrupted&) {
        log::warning("interrupted; {}", tally());
        throw;
    }
}

Hunt hunt_with_generators(const RunnerPool& pool, const PreparedSolution& solution,
                          const HuntOptions& options) {
    const PreparedProblem& problem = pool.own().problem();
    const Schedule schedule{options.seed, sizes_to_stress(problem, solution, options.largest_size)};
    require_variety(pool.own(), schedule);
    const bool has_sizes = std::ranges::any_of(problem.generators, &PreparedGenerator::takes_size);
    const Stopwatch clock;
    FailureSearch search(pool, solution, schedule);
    const auto tally = [&] {
        return format("{} passed in {} ({}seed {})", count_of(search.passed(), "case"),
                      format_seconds(clock.seconds()),
                      has_sizes ? format("largest size {}, ", search.largest_size()) : "",
                      options.seed);
    };
    const auto failure =
        search_with_progress(std::bind_front(&FailureSearch::run, &search, options.bounds), tally);
    if (!failure) {
        search.require_some_answer();
        return {.remark = tally(), .skipped = search.skipped()};
    }
    log::info("{} on case {}{}; shrinking it", name_of(failure->judgement.verdict),
              with_commas(search.failure_number()),
              has_sizes ? format(", at size {}", failure->size) : "");
    Hunt hunt = shrink_and_confirm(pool, *failure);
    if (is_given_by_its_seed(pool.own(), *failure)) hunt.iterations = search.failure_number();
    hunt.skipped = search.skipped();
    return hunt;
}

std::size_t tokens_in(const Hunt& hunt) {
    return hunt.failure ? structure::count_tokens(hunt.failure->generated.input) : SIZE_MAX;
}

bool is_better(const Hunt& one, const Hunt& other) {
    return tokens_in(one) < tokens_in(other) && (one.is_confirmed || !other.failure);
}

/// Two failures that shrink to one size are most likely both the smallest.
bool is_worth_another(const Hunt& latest, const Hunt& best, const Stopwatch& hunting) {
    constexpr double patience_s = 20;
    return tokens_in(latest) != tokens_in(best) && hunting.seconds() < patience_s;
}

/// While a failure stays large, the search goes on, since another may shrink further.
Hunt hunt_from_stored_cases(const RunnerPool& pool, const PreparedSolution& solution,
                            const HuntOptions& options) {
    const Stopwatch clock;
    StoredSearch search(pool, solution, options.seed);
    const auto tally = [&] {
        return format(
            "{} and {} passed in {} (seed {})", count_of(search.stored_passed(), "stored case"),
            count_of(search.varied(), "variation"), format_seconds(clock.seconds()), options.seed);
    };
    Hunt hunt;
    const auto stored =
        options.runs_stored_cases
            ? search_with_progress(std::bind_front(&StoredSearch::run_stored, &search), tally)
            : std::nullopt;
    if (stored) {
        log::info("{} on {}; shrinking it", name_of(stored->judgement.verdict),
                  stored->stored_name);
        hunt = shrink_and_confirm(pool, *stored);
        hunt.iterations = 1;
    }
    if (!pool.own().problem().can_validate()) {
        if (hunt.failure) return hunt;
        throw Error(
            "{} passed, and no others are made up without a --validator or a --generator: a "
            "reference may answer an invalid input too, and the wrong program would be blamed",
            count_of(search.stored_passed(), "stored case"));
    }
    constexpr int most_failures = 8;
    const Stopwatch hunting;
    SearchBounds left = options.bounds;
    bool is_worth_more = true;
    for (int i = 0; i < most_failures && is_worth_more && tokens_in(hunt) >= few_enough_tokens &&
                    left.seconds > 0;
         ++i) {
        try {
            const Stopwatch searching;
            const auto varied = search_with_progress(
                std::bind_front(&StoredSearch::run_varied, &search, left), tally);
            if (!varied) break;
            if (!hunt.failure) {
                log::info("{} on variation {}; shrinking it", name_of(varied->judgement.verdict),
                          with_commas(search.varied()));
            }
            Hunt smaller = shrink_and_confirm(pool, *varied);
            is_worth_more = is_worth_another(smaller, hunt, hunting);
            if (is_better(smaller, hunt)) {
                hunt = std::move(smaller);
                hunt.iterations = search.varied();
            }
            left.seconds -= searching.seconds();
        } catch (const Error&) {
            if (!hunt.failure) throw;
            break;  // the one that is known must still be shown
        } catch (const Interrupted&) {
            if (!hunt.failure || !forgive_ctrl_c()) throw;
            break;
        }
    }
    hunt.stored = stored;
    if (!hunt.failure) hunt.remark = tally();
    hunt.skipped = search.skipped();
    return hunt;
}

}  // namespace

Hunt hunt_for_failure(const RunnerPool& pool, const PreparedSolution& solution,
                      const HuntOptions& options) {
    return (pool.own().problem().generators.empty()
                ? hunt_from_stored_cases
                : hunt_with_generators)(pool, solution, options);
}

}  // namespace host
