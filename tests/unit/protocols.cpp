// What each way for a checker to end means, in each protocol. No process is started.
#include "judge/checkers/protocols.hpp"

#include "plugin/requests.hpp"
#include "support/scripted.hpp"

using namespace host;

namespace {

/// "VERDICT score: detail".
std::string reading_of(const RunResult& run, const CheckerKind& kind = {}) {
    const Judgement judgement = read_checker(kind, run);
    return format("{} {}: {}", name_of(judgement.verdict), judgement.score, judgement.detail);
}

std::string testlib_reading(int code, const std::string& errors, Points points = Points::fraction) {
    return reading_of(exited(code, "", errors), {.points = points, .worth = 20});
}

RunResult with_feedback(int code, const std::string& file, const std::string& text) {
    RunResult run = exited(code);
    run.files[feedback_folder + file] = text;
    return run;
}

}  // namespace

TEST_CASE("testlib: the exit code decides, whatever words the checker prints") {
    CHECK(reading_of(exited(0, "NO is right\n")) == "AC 1: ");
    CHECK(reading_of(exited(0, "0 is right\n")) == "AC 1: ");
    CHECK(reading_of(exited(0, "17\n")) == "AC 1: ");
    CHECK(reading_of(exited(1, "fine\n")) == "WA 0: the checker rejects it: fine");
    CHECK(testlib_reading(2, "") == "WA 0: the checker rejects it");
    CHECK(testlib_reading(3, "FAIL no answer") == "ERROR 0: the checker exited with code 3");
    CHECK(testlib_reading(4, "wrong output format Extra information").starts_with("WA"));
    CHECK(testlib_reading(8, "unexpected eof in a token").starts_with("WA"));
    CHECK(testlib_reading(4, "").starts_with("ERROR"));
}

TEST_CASE("testlib: partial credit and points") {
    CHECK(testlib_reading(50, "partially correct (50) half").starts_with("WA 0.5:"));
    CHECK(testlib_reading(150, "partially correct (150) more").starts_with("ERROR"));
    CHECK(testlib_reading(7, "points 1", Points::percent).starts_with("WA 0.01:"));
    CHECK(testlib_reading(7, "points 5", Points::of_case).starts_with("WA 0.25:"));
    CHECK(testlib_reading(7, "points 20", Points::of_case) == "AC 1: ");
    CHECK(testlib_reading(7, "points 21", Points::of_case) ==
          "ERROR 0: the checker gave the score '21', where 0 to 20 was expected");
    CHECK(read_checker({.points = Points::as_given}, exited(7, "", "points 250")).points == 250);
}

TEST_CASE(
    "testlib: a crash is an ERROR though its code is 1 or 2, and a failed assertion rejects") {
    const std::string traceback = "Traceback (most recent call last):\n  File \"c.py\", line 1\n";
    CHECK(testlib_reading(1, traceback + "KeyError: 3\n") ==
          "ERROR 0: the checker crashed: KeyError: 3");
    for (const char* report : {"  File \"c.py\", line 1\n    def (\nSyntaxError: invalid syntax\n",
                               "Exception in thread \"main\" java.lang.NullPointerException\n",
                               "TypeError: f is not a function\n\nNode.js v18.19.0\n",
                               "panic: index out of range\n\ngoroutine 1 [running]:\n",
                               "./check: 2: Syntax error: \"then\" unexpected\n",
                               "./check: line 2: numdiff: command not found\n"}) {
        CAPTURE(report);
        CHECK(testlib_reading(2, report).starts_with("ERROR 0: the checker crashed"));
    }
    CHECK(testlib_reading(1, traceback + "AssertionError: too long\n") ==
          "WA 0: the checker rejects it: AssertionError: too long");
    CHECK(testlib_reading(1, "a syntax error in line 3, or the path was not found\n")
              .starts_with("WA"));
    CHECK(testlib_reading(1, "wrong answer found 'x: command not found'\n").starts_with("WA"));
}

TEST_CASE("Kattis: 42 accepts and 43 rejects, and the feedback has the message and the score") {
    const CheckerKind kattis{Protocol::kattis};
    CHECK(reading_of(exited(42), kattis) == "AC 1: ");
    CHECK(reading_of(with_feedback(43, "judgemessage.txt", "odd\n"), kattis) ==
          "WA 0: the checker rejects it: odd");
    CHECK(reading_of(exited(1), kattis) == "ERROR 0: the checker exited with code 1, not 42 or 43");
    CHECK(reading_of(with_feedback(42, "score_multiplier.txt", "0.5"), kattis)
              .starts_with("WA 0.5:"));

    const RunResult scored = with_feedback(42, "score.txt", "7\n");
    const CheckerKind scoring{Protocol::kattis, Points::required};
    CHECK(read_checker(scoring, scored).points == 7);
    CHECK(reading_of(exited(42), scoring) == "ERROR 0: the checker gave no score in score.txt");
    CHECK(reading_of(with_feedback(42, "nextpass.in", "1"), scoring) == "AC 1: ");
    CHECK(reading_of(scored, {Protocol::kattis, Points::forbidden}).starts_with("ERROR"));
}

TEST_CASE("CMS: the checker prints a fraction, and exits with 0") {
    const CheckerKind cms{Protocol::cms};
    CHECK(reading_of(exited(0, "1.0\n"), cms) == "AC 1: ");
    CHECK(reading_of(exited(0, "0.4\n", "translate:partial\n"), cms) ==
          "WA 0.4: the checker gives it 40%: the output is partly correct");
    CHECK(reading_of(exited(0, ""), cms) == "ERROR 0: the checker printed no score");
    CHECK(reading_of(exited(0, "1.5"), cms).starts_with("ERROR"));
    CHECK(reading_of(exited(1, "1.0"), cms).starts_with("ERROR"));
}

TEST_CASE("a checker that breaks a limit, or answers in another protocol, is an ERROR") {
    CHECK(reading_of(ended(RunStatus::time_limit, "took too long")) ==
          "ERROR 0: the checker took too long");
    CHECK(reading_of(exited(43)).ends_with("try --checker-protocol kattis"));
    CHECK(reading_of(exited(0, "0.0\n")).ends_with("try --checker-protocol cms"));
    CHECK(reading_of(exited(0, "", "ok 3 numbers"), {Protocol::kattis})
              .ends_with("try --checker-protocol testlib"));
}

TEST_CASE("a plugin's checker gives credit in its reply, and rejects by refusing") {
    const auto read = [](const RunResult& run) { return read_plugin_checker({}, run, "refused"); };
    CHECK(read(exited(0, wire::encode(Credit()))).accepted());
    CHECK(read(exited(0, wire::encode(Credit{0.5, "close"}))).detail ==
          "the checker gives it 50%: close");
    CHECK(read(ended(RunStatus::refused)).verdict == Verdict::wrong_answer);
    CHECK(read(ended(RunStatus::failed)).verdict == Verdict::error);
}
