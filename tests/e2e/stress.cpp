#include "support/shell.hpp"

TEST_SUITE_BEGIN("stress");

TEST_CASE_FIXTURE(Shell, "a right solver or program passes, and meets the largest size early") {
    expect(0, "tasks stress puzzle --iterations 500 --seed 1",
           {"500 cases passed", "largest size 10, seed 1"});
    expect(0, "tasks stress othello --command plain-othello --iterations 60",
           {"60 cases passed", "largest size 60"});
    const Ran timed = expect(0, "tasks stress cifre13 --size 50 --duration 100ms", {"passed in"});
    CHECK(std::stoi(timed.out) > 0);
    expect(0, "plugin flawed capped; tasks stress capped --iterations 30",
           {"30 cases passed", "largest size 100,"}, {"above size 10", "'fast' is taken as right"});
}

TEST_CASE_FIXTURE(Shell, "a solver is not compared with itself, but serves against a program") {
    refuses(2, "tasks stress puzzle --solver reference", {"would be compared with itself"});
    refuses(2, "plugin v1; tasks stress v1", {"would be compared with itself"});
    expect(0, "tasks stress $FIXTURES/paced.so --iterations 5", {"No answer was checked"});
    expect(0, "cp $FIXTURES/paced.so .; tasks stress ./paced.so --command cat --iterations 5",
           {"5 cases passed"});
}

TEST_CASE_FIXTURE(Shell, "a failure is shown, drawn, saved beside others, and can be reproduced") {
    write("found/stress-1.in", "precious");
    const Ran ran = expect(1, "tasks stress othello --command buggy-othello --save found",
                           {"WA:", "size", "Right answer (reference)", "Its answer (buggy-othello)",
                            "the new disc", "Saved as found/stress-2.in"});
    CHECK(read("found/stress-1.in") == "precious");
    expect(0, "tasks test othello --cases found/stress-2.in", {"1 of 1 accepted"});
    expect(1, "tasks test othello --cases found/stress-2.in --command buggy-othello", {"WA"});

    write("report", ran.out);
    expect(1, "eval \"$(grep '^  tasks stress' report)\"", {read("found/stress-2.in")});
}

TEST_CASE_FIXTURE(Shell, "shrinking keeps the verdict, in one process or many") {
    output("plugin flawed disagrees crashes hangs retries");
    const std::string smallest = "Input (size 5) 5 0 0 0 0 7 Right";
    expect(1, "tasks stress disagrees --seed 1 --iterations 999", {"WA:", smallest});
    expect(1, "tasks stress crashes --seed 1 --iterations 999",
           {"RE: was killed by SIGSEGV", smallest});
    expect(1, "tasks stress retries --seed 1 --iterations 999", {"WA:", smallest});
    expect(1, "tasks stress hangs --seed 1 --iterations 999 --time-limit 100ms",
           {"TLE:", "Input (size 5)"});
}

TEST_CASE_FIXTURE(Shell, "a broken generator or reference is blamed, not the solver") {
    output("plugin flawed bad-generator bad-reference stateful");
    refuses(2, "tasks stress bad-generator --iterations 99",
            {"the generator failed: no ideas", "tasks gen bad-generator --seed"});
    refuses(2, "tasks stress bad-reference --iterations 99",
            {"the reference 'brute' was killed by SIGSEGV"});
    refuses(1, "tasks stress stateful --iterations 99", {"says that it is stateless"});
}

TEST_CASE_FIXTURE(Shell, "Ctrl-C while shrinking gives the best case so far") {
    // The first call fails, and the second, which is part of shrinking, waits to be interrupted.
    write("sol", format(R"sh(cd {}
        if mkdir first; then :; elif mkdir second; then sleep 600; fi 2> /dev/null; echo wrong)sh",
                        path().native()));
    expect(1,
           R"sh(tasks stress cifre13 --unconfined --command 'sh sol' -j1 --seed 1 --time-limit 99 &
        await second; kill -INT $!; wait $!)sh",
           {"WA:", "To reproduce"});
}

TEST_CASE_FIXTURE(Shell,
                  "-q silences its warnings, and its hints name the problem as it was typed") {
    output("plugin flawed capped; install -D $FIXTURES/flawed.so a/bad-generator.so");
    CHECK(expect(0, "tasks stress -q capped --size 50 --iterations 3").err == "");
    refuses(2, "tasks stress a/bad-generator.so", {"tasks gen a/bad-generator.so --seed"});
    refuses(2, "tasks --plugin-dir a stress bad-generator",
            {"tasks gen bad-generator --plugin-dir a --seed"});
}

TEST_CASE_FIXTURE(Shell, "a generator that gives up on leaning draws is not at fault") {
    expect(0,
           "plugin flawed gives-up; tasks stress gives-up --seed 1 --iterations 200; tasks check "
           "gives-up");
}

// Under the sanitizers, one core may run out of the time for shrinking.
TEST_CASE_FIXTURE(Shell, "the same seed finds the same failure on any number of cores" *
                             doctest::test_suite("shrinking")) {
    const auto found_with = [&](int jobs) {
        return expect(
                   1,
                   format(
                       "tasks stress puzzle --command buggy-puzzle --seed 5 --iterations 9999 -j{}",
                       jobs))
            .out;
    };
    CHECK(found_with(1) == found_with(3));
}

TEST_SUITE_END();
