// Kattis packages: validators, programs, declared results and time limits.
#include "support/packages.hpp"

namespace {

struct KattisEcho : KattisShell {
    KattisEcho() {
        describe("name: Echo");
        add_cases({"sample/1", "secret/2", "secret/3"});
        submit("accepted/right.sh", "cat");
    }

    void describe_new(const std::string& settings = "") const { describe(new_format + settings); }

    [[nodiscard]] std::string time_limit(const std::string& options = "") const {
        return grades(0, "tasks test ./p " + options, ".margin.limit_s");
    }
};

}  // namespace

TEST_SUITE_BEGIN("kattis");

TEST_CASE_FIXTURE(KattisShell, "the default validator ignores letter case, and obeys its flags") {
    const Fragments printed{"YES 100", "yes 100", "YES  100", "YES 100.5", "YES 1e2"};
    for (std::size_t i = 0; i < printed.size(); ++i) {
        put(format("data/secret/{}.in", i), printed[i]);
        put(format("data/secret/{}.ans", i), "YES 100");
    }
    for (const auto& [flags, verdicts] : {std::pair{"", "AC AC AC WA WA"},
                                          {"case_sensitive", "AC WA AC WA WA"},
                                          {"space_change_sensitive", "AC AC WA WA WA"},
                                          {"float_absolute_tolerance 0.01", "AC AC AC WA AC"},
                                          {"float_relative_tolerance 0.01", "AC AC AC AC AC"},
                                          {"float_tolerance 0.001", "AC AC AC WA AC"}}) {
        INFO(std::string(flags));
        describe(format("validator_flags: '{}'", flags));
        CHECK(results(contains(verdicts, "WA") ? 1 : 0,
                      "tasks test ./p --command cat --all-cases") == verdicts);
    }
}

TEST_CASE_FIXTURE(KattisEcho, "a case's flags replace those of its group") {
    describe_new();
    put("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '0.5']");
    put("data/secret/3.yaml", "output_validator_args: [case_sensitive]");
    write("near.sh", "read n; echo $n.1");
    CHECK(results(1, "tasks test ./p -s near.sh --all-cases") == "WA AC WA");
}

TEST_CASE_FIXTURE(KattisEcho, "a custom validator gets the files, then the flags in order") {
    describe("validation: custom\nvalidator_flags: one two");
    put("data/secret/testdata.yaml", "output_validator_flags: three");
    put("data/secret/2.ans", "answer");
    put("output_validators/v/check.sh",
        "echo $(cat $1 $2 -) ${@:4} > ${3}judgemessage.txt; exit $(($(cat $1) < 3 ? 42 : 43))");
    CHECK(results(1, "tasks test ./p --command 'echo out'", ".verdict, .message") ==
          "AC 1 1 out one two AC 2 answer out one two three WA 3 3 out one two three");
}

TEST_CASE_FIXTURE(KattisEcho, "a validator that exits with 0 is at fault, not the solution") {
    describe_new();
    put("output_validator/check.sh", "exit 0");
    CHECK(grades(2, "tasks test ./p", ".verdict") == "ERROR");
}

TEST_CASE_FIXTURE(KattisEcho, "a legacy package uses its validator only if it says so") {
    put("output_validators/check.sh", "exit 43");
    expect(0, "tasks test ./p", {}, {"the output validator is not used"});
}

TEST_CASE_FIXTURE(KattisEcho, "a validator's build script runs in a copy of its folder") {
    describe_new();
    put("output_validator/build", "#!/bin/sh\nprintf '#!/bin/sh\\nexit 42\\n' > run; chmod +x run");
    CHECK(results(0, "chmod +x p/*/build; tasks test ./p --command 'echo any'") == "AC AC AC");
    CHECK(output("ls p/output_validator") == "build\n");
}

TEST_CASE_FIXTURE(KattisEcho, "a case can give a solution arguments and files") {
    describe_new();
    put("data/secret/2.yaml", "args: [extra]");
    put("data/secret/2.files/extra", "from a file");
    put("data/secret/2.ans", "from a file");
    submit("accepted/right.sh", "cat $1");
    CHECK(results(0, "tasks test ./p") == "AC AC AC");
}

TEST_CASE_FIXTURE(KattisEcho, "include/ and constants serve shipped solutions and yours") {
    describe_new("constants: {step: 7}");
    put("include/c/main.c", R"(#include <stdio.h>
int solve(int);
int main(void) { int n; return scanf("%d", &n) != 1 || printf("%d", solve(n + {{step}})) < 0; })");
    put("include/default/step", "{{step}}");
    submit("accepted/less.c", "int solve(int n) { return n - {{step}}; }");
    submit("accepted/right.sh", "read n; echo $((n + {{step}} - $(cat $(dirname $0)/step)))");
    CHECK(grades(0, "tasks test ./p") == "AC 100, AC 100");
    write("mine.c", "int solve(int n) { return n - 7; }");
    CHECK(grades(0, "tasks test ./p -s mine.c") == "AC 100");
}

TEST_CASE_FIXTURE(KattisEcho, "constants reach validators and settings, but not cases") {
    describe_new("constants: {code: 42, word: plain}");
    put("data/secret/test_group.yaml", "output_validator_args: ['{{word}}']");
    put("data/secret/2.in", "{{word}}");
    put("output_validator/check.sh", "echo $(cat) $4 > $3/judgemessage.txt; exit {{code}}");
    CHECK(results(0, "tasks test ./p", ".message") == "1 {{word}} plain 3 plain");
}

TEST_CASE_FIXTURE(KattisEcho, "each standard folder declares a result") {
    put(".timelimit", "0.3");
    submit("wrong_answer/a.sh", wrong_on("3"));
    submit("run_time_error/a.sh", "exit 3");
    submit("time_limit_exceeded/a.sh", "while :; do :; done");
    submit("rejected/a.sh", "echo 1");
    submit("other/a.sh", "# @EXPECTED_RESULTS@: WRONG-ANSWER, TIMELIMIT\necho 1");
    CHECK(grades(0, "tasks test ./p", ".verdict, .as_expected") ==
          "AC true, WA true, WA true, RE true, TLE true, WA true");
}

TEST_CASE_FIXTURE(KattisEcho,
                  "a solution that is not as declared fails the run and the JUnit file") {
    submit("wrong_answer/wrong.sh", wrong_on("2"));
    expect(0, "tasks test ./p --junit good.xml", {"2 of 2 solutions as declared"});
    CHECK_FALSE(contains(read("good.xml"), "<failure"));
    submit("wrong_answer/lucky.sh", "cat");
    submit("accepted/broken.sh", wrong_on("3"));
    expect(1, "tasks test ./p --junit bad.xml",
           {"2 of 4 solutions as declared", "no case gets WA (wrong_answer/)",
            "it gets WA on secret/3, where only AC is permitted"});
    CHECK(contains(read("bad.xml"), R"(wrong_answer/lucky.sh" name="as declared"><failure)"));
}

TEST_CASE_FIXTURE(KattisEcho, "submissions.yaml narrows verdicts to cases, and asks for messages") {
    describe_new();
    put("output_validator/check.sh",
        "cmp -s - $2 && exit 42; echo off by one > $3/judgemessage.txt; exit 43");
    submit("mixed/late.sh", wrong_on("3"));
    for (const auto* rule : {"required: [WA]", "message: by one", "sample: {permitted: [AC]}"}) {
        submit("submissions.yaml", format("mixed/*.{{sh,py}}:\n  {}", rule));
        expect(0, "tasks test ./p", {"2 of 2 solutions as declared"});
    }
    for (const auto& [rule, surprise] : {std::pair{"required: [TLE]", "no case gets TLE"},
                                         {"message: too long", "never says 'too long'"},
                                         {"secret/2: {required: [WA]}", "no case gets WA"},
                                         {"secret: {permitted: [AC]}", "it gets WA on secret/3"}}) {
        submit("submissions.yaml", format("mixed/late.sh:\n  {}", rule));
        expect(1, "tasks test ./p", {surprise});
    }
}

TEST_CASE_FIXTURE(KattisEcho, "submissions.yaml can name the entry point of a folder") {
    describe_new();
    submit("accepted/two/a.sh", "echo wrong");
    submit("accepted/two/b.sh", "cat");
    submit("submissions.yaml", "accepted/two: {entrypoint: b.sh}");
    CHECK(grades(0, "tasks test ./p") == "AC 100, AC 100");
}

TEST_CASE_FIXTURE(KattisEcho, "each source of the time limit overrides the one before") {
    CHECK(time_limit() == "5");
    put("domjudge-problem.ini", "timelimit = '4'");
    CHECK(time_limit() == "4");
    describe_new("limits: {time_limit: 2.5}");
    CHECK(time_limit() == "2.5");
    expect(0, "tasks test ./p", {}, {".timelimit gives a time limit of 5 s"});
    CHECK(time_limit("--time-limit 7s") == "7");
}

TEST_CASE_FIXTURE(KattisEcho, "with no time limit, the accepted solutions give one") {
    output("rm p/.timelimit");
    put("problem.yaml", new_format + std::string("limits: {time_resolution: 30}"));
    CHECK(time_limit("--command cat") == "30");
    CHECK(time_limit() == "30");
    // No process ends within a hundredth of a millisecond.
    put("problem.yaml", "limits: {time_multiplier: 100000}");
    CHECK(std::stod(time_limit()) > 1);
    refuses(2, "rm -r p/submissions; tasks test ./p --command cat",
            {"states no time limit", "--time-limit"});
}

TEST_CASE_FIXTURE(KattisEcho, "an interactive problem's validator talks to the solution") {
    make_interactive();
    submit("accepted/right.sh", "read n; echo $((2 * n))");
    submit("run_time_error/late.sh", "read n; echo $((2 * n)); exit 1");
    submit("wrong_answer/then_crash.sh", "read n; echo 0; read more; exit 1");
    CHECK(grades(0, "tasks test ./p", ".verdict") == "AC, RE, WA");
    expect(1, "tasks test ./p --command cat", {"not twice 1"});
}

TEST_CASE_FIXTURE(KattisEcho, "a multi-pass solution starts afresh on the validator's next input") {
    describe_new("type: multi-pass");
    put("output_validator/check.sh", R"sh(read reply
if [ ! -e $3/seen ]; then touch $3/seen; echo decode $reply > $3/nextpass.in; exit 42; fi
[ "$reply" = $(cat $2) ] && exit 42; exit 43)sh");
    submit("accepted/right.sh",
           "read a b; if [ $a = decode ]; then echo ${b#x}; else echo x$a; fi");
    submit("wrong_answer/second.sh", "cat");
    submit("wrong_answer/stash.sh", "read a b; [ $a = decode ] || echo $a > kept; cat kept; true");
    CHECK(grades(0, "tasks test ./p", ".verdict") == "AC, WA, WA");
    put("output_validator/check.sh", "echo again > $3/nextpass.in; exit 42");
    CHECK(grades(2, "tasks test ./p --command cat", ".verdict") == "ERROR");
}

TEST_CASE_FIXTURE(KattisEcho, "validate runs each input validator with its group's arguments") {
    put("input_validators/most.sh", "read n; ((n <= ${1:-1})) && exit 42; echo big >&2; exit 43");
    put("input_validators/shape.ctd", "INT(1, 3) NEWLINE");
    put("data/secret/testdata.yaml", "input_validator_flags: 3");
    expect(0, "tasks validate ./p 2>&1", {"skipping shape.ctd", "3 of 3 inputs valid"});
    put("data/secret/testdata.yaml", "input_validator_flags: 2");
    expect(1, "tasks validate ./p 2>&1",
           {"secret/3: most.sh rejects it: big", "2 of 3 inputs valid"});
    put("input_validators/most.sh", "exit 0");
    expect(1, "tasks validate ./p 2>&1", {"exited with code 0, not 42"});
}

TEST_CASE_FIXTURE(KattisEcho, "what Kattis has and we cannot judge is refused by name") {
    for (const auto& [settings, reason] :
         {std::pair{"type: submit-answer", "'submit-answer' problems are not supported"},
          {"problem_format_version: 2031-01", "version '2031-01' is not supported"},
          {"grading: {objective: min}", "grading.objective"},
          {"validator_flags: any_order", "has no flag 'any_order'"},
          {"validation: custom", "this needs an output validator"},
          {"limits: {stack: 8}", "limits.stack: this key is not supported"}}) {
        describe(settings);
        is_refused({"problem.yaml:1:", reason});
    }
    describe("validation: custom");
    put("output_validators/a.sh", "exit 42");
    put("output_validators/b.sh", "exit 43");
    is_refused({"output_validators has 2 programs"});
}

TEST_CASE_FIXTURE(KattisEcho, "a damaged Kattis package is named by file, line and key") {
    describe("name: Echo\nlimits:\n  memory: lots");
    is_refused({"p/problem.yaml:3: limits.memory: expected a number, not 'lots'"});
    describe("name: Echo\nsource: a: b");
    is_refused({"p/problem.yaml:2:"});
    describe("name: Echo");
    submit("submissions.yaml", "accepted:\n  permitted: [OK]");
    is_refused({"submissions.yaml:2: accepted.permitted: 'OK' is not AC, WA, TLE or RTE"});
    put("data/secret/testdata.yaml", "\non_reject: maybe");
    is_refused({"data/secret/testdata.yaml:2: on_reject: expected break or continue"});
}

TEST_CASE_FIXTURE(KattisEcho, "a case that lacks its input is an error, not a pass") {
    expect(2, "rm p/data/secret/3.in; tasks test ./p", {"there is no data/secret/3.in"});
}

TEST_CASE_FIXTURE(KattisEcho, "a solution's own and included files are in its working folder") {
    describe_new("constants: {word: 2}");
    put("include/default/words.txt", "{{word}}");
    put("include/default/more/three.txt", "3");
    put("data/secret/3.files/table.txt", "3");
    const std::string script =
        "read n; [ $n = 2 ] && cat words.txt || cat table.txt; [ -f more/three.txt ]";
    for (const std::string folder : {"p/submissions/accepted/own/", "mine/"}) {
        write(folder + "main.sh", script);
        write(folder + "table.txt", "1");
    }
    CHECK(grades(0, "tasks test ./p") == "AC 100, AC 100");
    CHECK(grades(0, "tasks test ./p -s mine") == "AC 100");
    expect(1, "ln -sf ../p/data/sample/1.ans mine/table.txt; tasks test ./p -s mine", {"WA"});
}

TEST_CASE_FIXTURE(KattisEcho, "a validator's own files and the case's are in its working folder") {
    describe_new();
    put("input_validators/v/v.sh", "(($(cat) <= $(cat most) + $(cat extra || echo 0))) && exit 42");
    put("input_validators/v/most", "2");
    put("output_validator/build", "#!/bin/sh\necho 'exit 42' > made");
    put("output_validator/run", ". ./made");
    expect(1, "tasks validate ./p", {"2 of 3 inputs valid"});
    put("data/secret/3.files/extra", "1");
    expect(0, "tasks validate ./p", {"3 of 3 inputs valid"});
    CHECK(grades(0, "tasks test ./p") == "AC 100");
}

TEST_CASE_FIXTURE(KattisEcho, "include/default serves a language that has its own folder too") {
    describe_new();
    put("include/default/a.h", "enum { a = 1 };");
    put("include/default/b.h", "enum { b = 5 };");
    put("include/c/b.h", "enum { b = 1 };");
    submit("accepted/both.c", R"(#include <stdio.h>
#include "a.h"
#include "b.h"
int main(void) { putchar(getchar() + a - b); })");
    CHECK(grades(0, "tasks test ./p") == "AC 100, AC 100");
}

TEST_CASE_FIXTURE(KattisEcho, "flags may name their validator, which has to be there") {
    describe("validation: custom");
    put("input_validators/most.sh", "(($(cat) <= ${1:-9})) && exit 42");
    put("output_validators/say.sh", "echo $4 > $3/judgemessage.txt; exit 42");
    put("data/testdata.yaml",
        "input_validator_flags: {name: most, flags: 2}\n"
        "output_validator_flags: {name: say, flags: hi}");
    expect(1, "tasks validate ./p", {"2 of 3 inputs valid"});
    CHECK(results(0, "tasks test ./p", ".message") == "hi hi hi");
    for (const auto* flags :
         {"input_validator_flags: {name: lost, flags: 2}", "input_validator_args: {lost: [2]}",
          "output_validator_flags: {name: lost, flags: hi}"}) {
        put("data/testdata.yaml", flags);
        refuses(2, "tasks validate ./p", {"testdata.yaml:1:", "validator called 'lost'"});
    }
}

TEST_CASE_FIXTURE(KattisEcho, "2025-09 passes over a name with other characters than it allows") {
    put("data/secret/2 (copy).in", "2");
    put("data/secret/2 (copy).ans", "stale");
    CHECK(grades(1, "tasks test ./p", ".verdict") == "WA");
    describe_new();
    submit("accepted/right (old).sh", "exit 1");
    expect(0, "tasks test ./p", {"1 of 1 solution as declared"},
           {"data/secret/2 (copy).in is passed over", "right (old).sh is passed over"});
}

TEST_CASE_FIXTURE(KattisEcho, "a constant that is a number is pasted in plain decimal") {
    describe_new("constants: {a: 1_000, b: 0x10, c: '1_000', d: 1_0.5, e: x_1}");
    put("output_validator/say.sh",
        "echo {{a}} {{b}} {{c}} {{d}} {{e}} > $3/judgemessage.txt; exit 42");
    CHECK(results(0, "tasks test ./p --samples", ".message") == "1000 16 1_000 10.5 x_1");
}

TEST_CASE_FIXTURE(KattisEcho, "a declared message is found anywhere in a long one") {
    describe_new();
    put("output_validator/say.sh",
        "(seq 9000; echo needle; seq 9000) > $3/judgemessage.txt; exit 42");
    submit("submissions.yaml", "accepted/right.sh: {message: needle}");
    CHECK(results(0, "tasks test ./p", ".message | length < 2100") == "true true true");
    submit("submissions.yaml", "accepted/right.sh: {message: thread}");
    expect(1, "tasks test ./p", {"never says 'thread'"});
}

TEST_CASE_FIXTURE(KattisEcho, "domjudge-problem.ini alone makes a package") {
    put("domjudge-problem.ini", "timelimit = 4");
    output("rm p/problem.yaml p/.timelimit");
    CHECK(time_limit() == "4");
}

TEST_CASE_FIXTURE(KattisEcho, "a package that declares nothing needs one solution that passes") {
    output("rm -r p/submissions");
    submit("other/a.sh", "echo wrong");
    CHECK(grades(1, "tasks test ./p", ".verdict") == "WA");
    submit("other/b.sh", "cat");
    CHECK(grades(0, "tasks test ./p", ".verdict") == "WA, AC");
    expect(0, "tasks test ./p --shard 1/2");
}

TEST_CASE_FIXTURE(KattisEcho,
                  "a Kattis package's Python, and yours, runs in PyPy" * needs("pypy3")) {
    const std::string text = "import __pypy__\nprint(input())";
    submit("accepted/a.py", text);
    write("mine.py", text);
    CHECK(grades(0, "tasks test ./p --samples --solver accepted/a.py -s mine.py", ".verdict") ==
          "AC, AC");
}

TEST_SUITE_END();
