// When a dialogue is over, and who is to blame. No process is started.
#include <doctest/doctest.h>

#include "base/text/format.hpp"
#include "process/dialogue/rules.hpp"

namespace {

using host::proc::Activity;

/// The solution may take 3 s of real time, and the interactor 5 s.
struct Refereeing {
    static constexpr host::Sighting computes{Activity::running};
    static constexpr host::Sighting sleeps{Activity::idle};
    static constexpr host::Sighting polls{Activity::may_be_reading};
    static constexpr host::Sighting reads{Activity::only_reading};
    static constexpr host::Sighting has_gone{};

    host::DialogueRules rules{{.cpu_s = 1, .memory_bytes = {}}, {.cpu_s = 2, .memory_bytes = {}}};
    double now_s = 0;

    /// Samples four times a second, for `seconds` or until a side has to be stopped.
    std::string watch(double seconds, const host::Sighting& solution,
                      const host::Sighting& interactor) {
        for (const double end_s = now_s + seconds; now_s < end_s;) {
            const auto timeout = rules.sample(now_s += 0.25, solution, interactor);
            if (!timeout) continue;
            const bool is_solution = timeout->side == host::Timeout::Side::solution;
            return host::format("at {} s, the {} {}", now_s,
                                is_solution ? "solution" : "interactor", timeout->reason);
        }
        return "nobody is stopped";
    }
};

}  // namespace

TEST_CASE_FIXTURE(Refereeing, "two sides that only read are a deadlock, after three samples") {
    CHECK(watch(0.5, reads, reads) == "nobody is stopped");
    rules.note_progress();
    CHECK(watch(9, reads, reads) ==
          "at 1.25 s, the solution waited for the interactor, which was waiting for it; is a flush "
          "missing?");
}

TEST_CASE_FIXTURE(Refereeing, "a reader that has input waiting is about to run") {
    CHECK(watch(7, {.activity = Activity::only_reading, .has_unread_input = true}, reads) ==
          "nobody is stopped");
}

TEST_CASE_FIXTURE(Refereeing, "a solution that may not be reading gets its whole real time") {
    CHECK(watch(9, polls, reads).starts_with("at 3.25 s, the solution waited for the interactor"));
}

TEST_CASE_FIXTURE(Refereeing, "a solution's waiting counts only while the interactor waits too") {
    CHECK(watch(2, sleeps, computes) == "nobody is stopped");
    CHECK(watch(2, sleeps, sleeps) == "nobody is stopped");
    CHECK(watch(9, sleeps, reads) ==
          "at 7.25 s, the solution slept or waited for 3 s, with a time limit of 1 s");
}

TEST_CASE_FIXTURE(Refereeing, "an interactor that cannot write is waiting for the solution") {
    CHECK(watch(9, sleeps, {.activity = Activity::idle, .cannot_write = true})
              .starts_with("at 3.25 s, the solution slept"));
}

TEST_CASE_FIXTURE(Refereeing, "an interactor that sleeps too long in one turn is at fault") {
    CHECK(watch(2, reads, sleeps) == "nobody is stopped");
    rules.note_progress();
    CHECK(watch(9, reads, sleeps) ==
          "at 7.25 s, the interactor slept or waited for 5 s, with a time limit of 2 s");
    rules.note_interactor_ended(false);
    CHECK(rules.is_over());
    CHECK_FALSE(rules.solution_failed());
}

TEST_CASE_FIXTURE(Refereeing, "a solution that floods a slow interactor is stopped") {
    const host::Sighting floods{
        .activity = Activity::idle, .has_unread_input = true, .cannot_write = true};
    CHECK(watch(9, floods, computes) ==
          "at 3.25 s, the solution kept writing, and did not read the replies");
    CHECK(rules.is_over());
    CHECK(rules.solution_failed());
}

TEST_CASE_FIXTURE(Refereeing, "a flood is stopped although a sleepy interactor makes progress") {
    const host::Sighting floods{
        .activity = Activity::idle, .has_unread_input = true, .cannot_write = true};
    for (int turn = 0; turn < 12; ++turn) {
        CHECK(watch(0.25, floods, sleeps) == "nobody is stopped");
        rules.note_progress();
    }
    CHECK(watch(0.25, floods, sleeps).starts_with("at 3.25 s, the solution kept writing"));
}

TEST_CASE_FIXTURE(Refereeing, "a closed output is passed on once its side waits to read") {
    const auto closed = [](host::Sighting seen) {
        seen.has_closed_output = true;
        return seen;
    };
    watch(0.25, closed(computes), reads);
    watch(0.25, closed(sleeps), reads);
    CHECK_FALSE(rules.interactor_may_see_end());

    SUBCASE("by the solution") {
        watch(0.25, closed(polls), computes);
        CHECK(rules.interactor_may_see_end());
        CHECK_FALSE(rules.solution_may_see_end());
    }
    SUBCASE("by the interactor") {
        watch(0.25, computes, closed(reads));
        CHECK(rules.solution_may_see_end());
        CHECK_FALSE(rules.interactor_may_see_end());
    }
    SUBCASE("and never if the solution fails first") {
        rules.note_solution_ended(false);
        watch(0.25, closed(reads), reads);
        CHECK_FALSE(rules.interactor_may_see_end());
    }
}

TEST_CASE_FIXTURE(Refereeing, "a dialogue may not outlast both sides' real time together") {
    CHECK(watch(9, reads, computes) == "at 8.25 s, the solution kept the dialogue going for 8 s");
    CHECK(rules.solution_failed());
}

TEST_CASE_FIXTURE(Refereeing, "a failed solution's end is hidden from the interactor") {
    rules.note_solution_ended(false);
    CHECK_FALSE(rules.interactor_may_see_end());
    watch(1, has_gone, computes);
    CHECK_FALSE(rules.is_over());

    SUBCASE("which may still reject what it was told") {
        rules.note_interactor_ended(false);
        CHECK(rules.is_over());
        CHECK_FALSE(rules.solution_failed());
    }
    SUBCASE("and if that waits for more, the failure decides") {
        watch(0.75, has_gone, reads);
        CHECK(rules.is_over());
        CHECK(rules.solution_failed());
    }
}

TEST_CASE_FIXTURE(Refereeing, "after the solution has finished, the interactor decides") {
    rules.note_solution_ended(true);
    CHECK(rules.interactor_may_see_end());
    CHECK_FALSE(rules.is_over());
    rules.note_interactor_ended(true);
    CHECK(rules.is_over());
    CHECK_FALSE(rules.solution_failed());
}

TEST_CASE_FIXTURE(Refereeing, "after the interactor has approved, the solution can still fail") {
    CHECK_FALSE(rules.solution_may_see_end());
    rules.note_interactor_ended(true);
    CHECK(rules.solution_may_see_end());
    CHECK_FALSE(rules.is_over());
    CHECK(watch(9, polls, has_gone).starts_with("at 3.25 s, the solution slept"));
    rules.note_solution_ended(false);
    CHECK(rules.is_over());
    CHECK(rules.solution_failed());
}
