// What a setter declares: named generators, a plan, a tolerance, partial credit, an interactor.
#include "support/shell.hpp"

namespace {

/// Prints the mean, rounded down to `decimals`, or 0 if there are more than `most` digits.
std::string mean_command(int decimals, int most = 100) {
    return format(
        R"(--command "awk 'NR == 2 {{ for (i = 1; i <= NF; i++) s += \$i; k = 10 ^ {}; print (NF > {} ? 0 : int(k * s / NF) / k) }}'")",
        decimals, most);
}

}  // namespace

TEST_SUITE_BEGIN("plans");

TEST_CASE_FIXTURE(Shell, "a plan gives a mark, and --samples leaves it out") {
    output("plugin planned means");
    CHECK(results(0, "tasks test means --solver rounded", ".case") ==
          "sample 1 small/random-3-1 small/random-3-2 small/random-3-3 large/random-20-1 "
          "large/nines-100-1");
    CHECK(results(0, "tasks test means --solver rounded --samples", ".case") == "sample 1");
    expect(0, "tasks test means " + mean_command(4), {"score 100 of 100"});
    expect(1, "tasks test means " + mean_command(4, 20), {"score 30 of 100", "large/nines-100-1"});
    expect(0, "tasks info means",
           {"small: 30 points, 3 cases up to size 3", "nines: sizes 1 to 100"});
}

TEST_CASE_FIXTURE(Shell, "a solver skips the planned cases that are too large for it") {
    output("plugin planned means");
    CHECK(results(0, "tasks test means --solver exact") == "AC AC AC AC AC SKIPPED");
}

TEST_CASE_FIXTURE(Shell, "a planned case's name tells how to generate it") {
    output("plugin planned means");
    const auto input =
        output("tasks gen means --generator random --size 3 --seed 2 | tr '\\n' ' '");
    expect(1, "tasks test means --all-cases -v --command \"sh -c 'xargs >&2'\"", {input});
    CHECK(output("tasks -q gen means --generator nines --size 2") == "2\n9 9\n");
    refuses(2, "tasks gen means --generator nine", {"did you mean 'nines'"});
}

TEST_CASE_FIXTURE(Shell, "a plan that cannot be followed is refused") {
    refuses(2, "plugin planned misnamed; tasks test misnamed", {"no generator called 'nine'"});
    refuses(2, "plugin planned oversized; tasks test oversized", {"for size 101"});
    expect(2, "plugin planned bad-sample; tasks test bad-sample",
           {"the validator refuses sample 1:2:3:"});
    expect(2, "plugin planned overfull; tasks test overfull",
           {"ERROR", "too many digits for small", "--seed 1 --size 6"});
}

TEST_CASE_FIXTURE(Shell, "a validator is told its group, and can be strict") {
    output(R"(plugin planned means; echo 6 1 2 3 4 5 6 > six.in; printf '1\r\n5\r\n' > crlf.in)");
    expect(0, "tasks validate means six.in crlf.in; tasks validate means six.in --strict");
    refuses(1, "tasks validate means six.in --group small", {"too many digits for small"});
    refuses(2, "tasks validate means six.in --group smal", {"did you mean 'small'"});
    refuses(1, "tasks validate means crlf.in --strict", {"crlf.in:1:2:"});
}

TEST_CASE_FIXTURE(Shell, "every command honours a declared tolerance") {
    output("plugin planned means");
    expect(0, "tasks stress means --iterations 300; tasks bench means --size 7 --runs 1");
    expect(0, "tasks stress means --iterations 20 " + mean_command(4));
    expect(1, "tasks stress means --seed 1 " + mean_command(1), {"WA"});
    expect(1, "tasks test means --solver rounded --exact", {"WA"});
}

TEST_CASE_FIXTURE(Shell, "stress mixes the generators, and bench gives each its rows") {
    output("plugin planned means");
    const std::string wrong_on_nines = " --command \"awk 'NR == 2 { print /9/ ? 0 : -1 }'\"";
    expect(1, "tasks stress means --seed 1 --generator nines" + wrong_on_nines,
           {"Input (nines, size 1)", "--generator nines"});
    const std::string script = "echo 'tee in | tasks -q run means; ! grep -q 9 in' > no-nines.sh; ";
    const std::string stress = "tasks stress means --unconfined -s no-nines.sh --iterations 6";
    expect(1, script + stress, {"nines"});
    expect(0, stress + " --generator random");
    CHECK(results(0, "tasks bench means --solver rounded --size 5 --runs 1", ".case") ==
          "size 5 nines, size 5");
    CHECK(results(0, "tasks bench means --solver rounded --size 5 --runs 1 --generator nines",
                  ".generator") == "nines");
}

TEST_CASE_FIXTURE(Shell, "a plugin's checker gives partial credit") {
    expect(1, "plugin planned halves; tasks test halves " + mean_command(0),
           {"the checker gives it 50%: only close", "score 50 of 100"});
    expect(1, "plugin planned stingy; tasks stress stingy", {"gives it 50%"});
    expect(2, "plugin planned lavish; tasks test lavish", {"a credit of 100"});
}

TEST_CASE_FIXTURE(Shell, "a plugin that reads the real standard input fails with that cause") {
    output("plugin planned scans");
    refuses(1, "tasks run scans --sample 1", {"it read standard input"});
    refuses(1, "tasks run scans --sample 1 --in-process", {"it read standard input"});
    CHECK(results(1, "tasks test scans --samples --solver rounded") == "RE");
}

TEST_CASE_FIXTURE(Shell, "a plugin's interactor talks to its solvers") {
    output("plugin guessing guess; plugin guessing both");
    expect(0, "tasks test guess --solver halving", {"score 100 of 100"});
    expect(1, "tasks test both --solver counting", {"too many guesses", "score 40 of 100"});
    expect(1, "tasks stress both --solver counting --seed 1 --size 20", {"gives it 50%", "11 11"});
    expect(0, "tasks stress guess --iterations 30; tasks bench guess --size 10 --runs 2");
    refuses(2, "tasks run guess --sample 1", {"guess is interactive"});
}

TEST_CASE_FIXTURE(Shell, "a plugin's interactor talks to any program") {
    output("plugin guessing guess; plugin guessing crashing");
    const auto verdict = [&](int code, const std::string& script, const std::string& id = "guess") {
        return results(code,
                       format("tasks test {} --samples --command \"sh -c '{}'\"", id, script));
    };
    CHECK(verdict(0, "read n; echo 7; read reply") == "AC");
    CHECK(verdict(0, "printf 7") == "AC");
    CHECK(verdict(0, "echo 7; cat > /dev/null") == "AC");
    CHECK(verdict(1, "echo 11") == "WA");
    CHECK(verdict(1, "read n; read more") == "TLE");
    CHECK(verdict(1, "echo 7; exit 3") == "RE");
    CHECK(verdict(2, "echo 7", "crashing") == "ERROR");
}

TEST_SUITE_END();
