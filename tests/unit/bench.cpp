// The rules of `tasks bench`, on made-up times.
#include <doctest/doctest.h>

#include "base/random.hpp"
#include "base/system/core_wait.hpp"
#include "base/text/text.hpp"
#include "bench/rounds.hpp"
#include "report/page/pages.hpp"
#include "report/tables/timings.hpp"

using namespace host;

namespace {

/// How many rounds a case gets, if each takes `round_s` and gives the next of the repeating
/// `times`.
std::size_t rounds_given(RoundsWanted plan, double round_s, const std::vector<double>& times) {
    Rounds rounds(plan);
    std::vector<double> so_far;
    while (rounds.wants_another({so_far}, round_s * static_cast<double>(so_far.size()))) {
        so_far.push_back(times[so_far.size() % times.size()]);
    }
    return so_far.size();
}

struct MadeUpBench {
    Results results{{Run{}}, {}};
    std::string problem = "p";
    std::optional<double> busy_share = 0;

    MadeUpBench() { results.runs[0].command = "bench"; }

    void add(const std::string& case_name, const std::string& solver, Verdict verdict) {
        results.rows.push_back({problem, solver, case_name, {verdict}});
    }
    void add_times(const std::string& case_name, const std::string& solver,
                   std::vector<double> times) {
        add(case_name, solver, Verdict::accepted);
        Timing& timing = results.rows.back().timing.emplace();
        timing.times = std::move(times);
        timing.busy_share = busy_share;
    }
    void add(const std::string& case_name, const std::string& solver, double seconds) {
        add_times(case_name, solver, std::vector(10, seconds));
    }

    [[nodiscard]] Analysis analysis() const { return analyse(results, {}); }

    [[nodiscard]] std::string ranking() const {
        std::string text;
        for (const Row& row : ranking_table(analysis().rankings).rows) {
            Words parts = row.cells;
            if (!row.heading.empty()) text += row.heading + '\n';
            if (!row.note.empty()) parts.push_back(row.note);
            text += join(parts, "|") + '\n';
        }
        return text;
    }
};

}  // namespace

TEST_CASE("a call loses its waits for a core, and nothing else") {
    CHECK(WorkTimes{9, 4, true, false}.without_waits_s() == 4);
    CHECK(WorkTimes{9, 4, true, true}.without_waits_s() == 9);    // it slept
    CHECK(WorkTimes{9, 16, true, false}.without_waits_s() == 9);  // it has threads
    CHECK(WorkTimes{9, 0, false, false}.without_waits_s() == 9);  // the kernel counts nothing
}

TEST_CASE("a process loses its waits for a core, and nothing else") {
    CHECK(ProcessTimes{10, 4, {4, 5}, 1}.waits_s() == 6);
    CHECK(ProcessTimes{30, 4, {4, 5}, 1}.waits_s() == 6);   // it slept for 20
    CHECK(ProcessTimes{10, 4, {4, 5}, 9}.waits_s() == 6);   // its watcher waited while it ran
    CHECK(ProcessTimes{28, 16, {2, 6}, 0}.waits_s() == 0);  // it waited for its own threads
    CHECK(ProcessTimes{8, 16, {8, 0}, 0}.waits_s() == 0);   // on two cores
    CHECK(ProcessTimes{10, 4, {}, 0}.waits_s() == 0);       // the kernel keeps no log
}

TEST_CASE("extra rounds go to wide intervals, for a bounded time") {
    const RoundsWanted usual{10, 0.75, true};
    CHECK(rounds_given(usual, 0.125, {1}) == 10);
    CHECK(rounds_given(usual, 0.03125, {1}) == 24);
    CHECK(rounds_given(usual, 0.125, {2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}) == 12);
    CHECK(rounds_given(usual, 0.125, {1, 2}) == 32);
    CHECK(rounds_given(usual, 5, {1, 2}) == 20);
    CHECK(rounds_given({3, 0, false}, 0.125, {1, 2}) == 3);
    CHECK(rounds_given({10, 2, false}, 0.125, {1, 2}) == 16);
}

TEST_CASE("no ratio is under 1 beside the fastest, however noisy the times") {
    Random random(16);
    MadeUpBench bench;
    for (int number = 0; number < 300; ++number) {
        bench.problem = std::to_string(number / 3);
        for (const auto* solver : {"a", "b", "c"}) {
            std::vector<double> times(7);
            for (double& time : times) time = static_cast<double>(1 + random.up_to(99));
            bench.add_times(std::to_string(number), solver, times);
        }
    }
    const Analysis analysis = bench.analysis();
    const auto is_sound = [](const std::optional<stats::Estimate>& ratio) {
        return !ratio || (ratio->value >= 1 && ratio->may_be(ratio->value));
    };
    for (const CaseTimings& timings : analysis.timed_cases) {
        CHECK(std::ranges::all_of(timings.ranking, is_sound, &RankedTiming::ratio));
    }
    CHECK(analysis.rankings.size() == 100);
    for (const Ranking& ranking : analysis.rankings) {
        CHECK(std::ranges::all_of(ranking.solutions, is_sound, &RankedSolution::ratio));
    }
}

TEST_CASE("a place in the ranking takes a time on every case, and no failure") {
    MadeUpBench bench;
    bench.add("small", "wrong", 0.25);
    bench.add("small", "brute", 0.5);
    bench.add("small", "slow", 2);
    bench.add("small", "fast", 1);
    bench.add("small", "twin", 1);
    bench.add("large", "wrong", Verdict::wrong_answer);
    bench.add("large", "brute", Verdict::skipped);
    bench.add("large", "slow", 80);
    bench.add("large", "fast", 10);
    bench.add("large", "twin", 10);
    for (const auto* solver : {"wrong", "brute", "slow", "fast", "twin"}) {
        bench.add("unreadable", solver, Verdict::error);
    }
    CHECK(bench.ranking() ==
          "p, over 2 cases\n"
          "1|fast|fastest|1|10 s\n"
          "2|twin|1.00× ±0.0%|1|10 s|the data cannot tell it from fast\n"
          "3|slow|4.00× ±0.0%|0|80 s\n"
          "-|brute|skipped on 1 case; 0.50× ±0.0% on the rest\n"
          "-|wrong|failed on 1 case, first with WA on large\n");
}

TEST_CASE("each problem has its own ranking, if it has several cases and solutions") {
    MadeUpBench bench;
    for (const auto& [problem, cases, solvers] :
         {std::tuple{"p", 2, 2}, {"one case", 1, 2}, {"one solver", 2, 1}, {"q", 3, 2}}) {
        bench.problem = problem;
        for (int number = 0; number < cases; ++number) {
            bench.add(std::to_string(number), "a", problem[0] == 'p' ? 1 : 4);
            if (solvers > 1) bench.add(std::to_string(number), "b", 2);
        }
    }
    CHECK(bench.ranking() ==
          "p, over 2 cases\n1|a|fastest|2|1 s\n2|b|2.00× ±0.0%|0|2 s\n"
          "q, over 3 cases\n1|b|fastest|3|2 s\n2|a|2.00× ±0.0%|0|4 s\n");
    const std::string page = to_html(bench.results, bench.analysis());
    CHECK(page.find("<h2>Ranking") < page.find("<svg"));
    CHECK(page.rfind("</svg>") < page.find("<details><summary><h2>Times"));
    CHECK(page.find("<details><summary><h2>Times") != std::string::npos);
    CHECK(to_markdown(bench.results, bench.analysis()).starts_with("> These results are inc"));
    for (Run& run : bench.results.runs) run.complete = true;
    const std::string text = to_markdown(bench.results, bench.analysis());
    CHECK(text.starts_with("## Problems"));
    CHECK(text.substr(text.find("\n## ")).starts_with("\n## Ranking"));
}

TEST_CASE("a busy machine is named, and so is one that was too busy") {
    MadeUpBench bench;
    const std::vector<double> scattered{1, 2, 1, 2, 1, 2};
    bench.add_times("quiet", "a", scattered);
    CHECK(bench.analysis().warnings.empty());
    bench.busy_share = 0.9;
    bench.add("steady", "a", 1);
    REQUIRE(bench.analysis().warnings.size() == 1);
    CHECK(bench.analysis().warnings[0].starts_with("The machine was busy during 1 of 2 cases."));
    bench.add_times("scattered", "a", scattered);
    CHECK(bench.analysis().warnings.back().starts_with(
        "It may have been too busy to time 1 row within"));
}

TEST_CASE("a baseline says when its times were taken in another way") {
    const auto notes_against = [](std::optional<double> busy_share) {
        MadeUpBench before;
        MadeUpBench after;
        before.busy_share = busy_share;
        before.add("1", "a", 1);
        after.add("1", "a", 1);
        return join(analyse(after.results, {before.results, 5}).change_notes, " ");
    };
    CHECK(notes_against(0.1) == "");
    CHECK(notes_against(1).starts_with("The machine was busy for one side only"));
    CHECK(notes_against(std::nullopt).starts_with("One side comes from an older tasks"));
}

TEST_CASE("solvers of any speeds make whole passes over one window of inputs") {
    const auto plan = [](const std::vector<double>& call_s, std::size_t inputs) {
        const std::size_t window = common_window(call_s, inputs);
        std::string text = format("{}:", window);
        for (const double each : call_s) {
            text += format(" {}", calls_over_window(each, window, inputs));
        }
        return text;
    };
    CHECK(plan({1e-6}, 1) == "1: 4000");
    CHECK(plan({1e-6, 1e-5}, 1000) == "1000: 4000 1000");
    CHECK(plan({1e-5}, 1000) == "400: 400");
    CHECK(plan({4e-5, 2e-3}, 1000) == "8: 8 8");
    CHECK(plan({1e-6, 3}, 1000) == "1: 50 1");
}
