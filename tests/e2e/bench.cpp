// What `tasks bench` runs and reports. How truly it measures is for tests/benchmarks to say.
#include "support/shell.hpp"

TEST_SUITE_BEGIN("bench");

TEST_CASE_FIXTURE(Shell, "by default every solver is timed on samples and three sizes") {
    const Ran ran = expect(0, "tasks bench othello --runs 6 --json r.json",
                           {"othello, sample 1 (1 input, 6 runs)", "othello, size 60",
                            "fast rotating", "reference † rotating", "fast looped",
                            "trains the branch predictor", "fastest", "othello, over 7 cases"});
    write("table", ran.out);
    CHECK(std::stoi(output("wc -L < table")) <= 100);
    CHECK(
        output(
            R"sh(jq -c '.results | length, (.[-2] | [.command, (.times | length), .checked_against,
        .min <= .median and .median <= .max and .mean > 0 and .stddev >= 0, .inputs > 1 and .busy_share >= 0])' r.json)sh") ==
        "14\n[\"othello fast, greedy, size 60\",6,\"reference\",true,true]\n");
}

TEST_CASE_FIXTURE(Shell, "all solutions on a case get the same kind of time") {
    const std::string kinds = ".time_kind";
    output("plugin flawed sound modest");
    CHECK(results(0, "tasks bench sound --size 1 --runs 1", kinds) == "looped looped");
    CHECK(results(0, "tasks bench modest --size 1 --runs 1", kinds) == "call call");
    CHECK(results(
              0, "tasks bench othello --generator random --size 1 --runs 1 --command plain-othello",
              kinds) == "process process process");
}

TEST_CASE_FIXTURE(Shell, "a solver that is right once and wrong afterwards gets no time") {
    const std::string timed = ".verdict, has(\"times\"), .wall_s != null";
    CHECK(results(1, "plugin flawed stateful; tasks bench stateful --size 5 --runs 2", timed) ==
          "WA false false AC true true");
    write("sol", format("mkdir {} && echo 42", path("once").native()) + " || echo 0");
    CHECK(results(1,
                  "plugin misfit; tasks bench misfit --solver right --unconfined --command 'sh "
                  "sol' --runs 2",
                  timed) == "AC true true WA false false");
}

TEST_CASE_FIXTURE(Shell, "a bad plugin costs its own rows, not the batch") {
    output("plugin flawed crashes hangs capped; plugin malformed load-crash");
    CHECK(
        results(
            2,
            "tasks bench load-crash crashes hangs capped --size 50 --runs 2 --time-limit 200ms") ==
        "ERROR RE AC TLE AC AC SKIPPED");
}

TEST_CASE_FIXTURE(Shell, "a row with nothing to check it against says so") {
    write("c/1.in", "1");
    expect(0, "tasks bench --cases c --command cat --runs 2",
           {"nothing to check it against", "±?"});
}

TEST_CASE_FIXTURE(Shell, "--against takes turns with another build of the same problem") {
    output("cp $FIXTURES/paced.so old.so; cp old.so new.so");
    expect(0, "tasks bench ./new.so --against ./old.so --size 1 --runs 6",
           {"main (against)", "after/before"});
    refuses(2, "tasks bench puzzle --against ./old.so", {"needs another build of puzzle"});
    refuses(2, "tasks bench puzzle --max-regression 5", {"needs something to compare with"});
    expect(2, "tasks bench ./new.so --against ./old.so --size 1 --runs 2 --max-regression 5", {},
           {"so few runs"});
}

TEST_CASE_FIXTURE(Shell, "--scale sweeps the size") {
    output("cp $FIXTURES/paced.so .");
    expect(0, "tasks bench ./paced.so --scale --runs 1",
           {"paced, size 1000", "exponent", "paced main 1 to 1000"});
    expect(0, "tasks bench ./paced.so --scale --size 4 --runs 1", {"too short to tell"});
}

TEST_CASE_FIXTURE(Shell, "Ctrl-C keeps the finished rows, and an earlier file") {
    output(
        "mkdir c; for i in 1 2; do echo $i > c/$i.in; echo 1 > c/$i.out; done; echo earlier > "
        "r.json");
    write("sol", format("read n; [ $n = 1 ] && exec echo 1; touch {}; sleep 600",
                        path("started").native()));
    expect(130,
           "tasks bench --cases c --unconfined --command 'sh sol' --runs 2 --json r.json & await "
           "started; kill "
           "-INT $!; wait $!",
           {"1.in (1 input, 2 runs)"}, {"r.json.partial"});
    CHECK(output("cat r.json; jq '.results | length' r.json.partial") == "earlier\n1\n");
}

TEST_CASE_FIXTURE(Shell, "a row counts only the inputs that it timed") {
    CHECK(results(0, "plugin flawed modest; tasks bench modest --size 50 --runs 3", ".inputs") ==
          "3 3");
}

TEST_CASE_FIXTURE(Shell,
                  "the table fits 80 columns with whole names, and outlives a failed write") {
    write("class/of/2026/ana/sol.sh", "plain-othello");
    write("table", expect(2,
                          "COLUMNS=80 tasks bench othello --size 9 --runs 6 --command 'sh "
                          "class/of/2026/ana/sol.sh' --json /dev/full",
                          {"sh class/of/2026/ana/sol.sh process"}, {"No space left"})
                       .out);
    CHECK(std::stoi(output("wc -L < table")) <= 80);
}

TEST_SUITE_END();
