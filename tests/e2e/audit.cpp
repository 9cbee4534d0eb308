// A setter's own cases, and the audit of a problem's tests.
#include "support/packages.hpp"

TEST_SUITE_BEGIN("audit");

namespace {

/// The problem is to find an even number among n, or to say NO.
struct EvenShell : Shell {
    EvenShell() {
        warm_cache();
        write("even/plugin.cpp", R"(#include <tasks/plugin.hpp>
using namespace tasks;
std::vector<int> read(Reader& in, int most = 1000) { return in.integers("a", in.integer("n", 1, most), 1, 9); }
void solve(Reader& in, Writer& out) {
    for (const int a : read(in)) if (a % 2 == 0) return out.line(a);
    out.line("NO");
}
void validate(Reader& in, std::string_view group) { read(in, group == "small" ? 4 : 1000); }
void generate(Random& random, int n, Writer& out, const Arguments& kind) {
    out.line(n);
    for (int i = 0; i < n; ++i) out.line(random.integer(1, 9) | (!kind.empty() && kind[0] == "odd"));
}
void check(Reader& input, Reader& output, Reader&) {
    const auto said = output.word("the number");
    for (const int a : read(input)) if (said == "NO" || (a % 2 == 0 && said == text(a))) return;
    output.refuse("it is not there");
}
TASKS_PLUGIN(.id = "even", .solvers = {{"main", solve}}, .validate = validate,
             .generator = {generate, 1, 1000}, .generators = {{"spare", generate}},
             .plan = {{"small", 40, {{"random", 4}}},
                      {"full", 60, {{"random", 500, 1, "odd"}}, {"small"}}},
             .check = check))");
        write("even/tests/small/nine.in", "1\n9\n");
        write("even/tests/small/two.in", "2\n1\n2\n");
    }
};

}  // namespace

TEST_CASE_FIXTURE(EvenShell, "a group has its own cases, those that it includes, and arguments") {
    CHECK(results(0, "tasks test ./even", ".case") ==
          "small/nine small/two small/random-4-1 full/random_odd-500-1");
    CHECK(output("tasks gen ./even --generator 'random odd' --size 50 | tail -n +2 | grep -c "
                 "'[13579]'") == "50\n");
    expect(0, "tasks validate ./even < /dev/null", {"4 of 4 inputs valid"});
    write("late.sh", "read n; [ $n = 500 ] && echo NO || echo 1");
    expect(1, "tasks test ./even -s late.sh", {"score 0 of 100"});

    write("three.sh", "read n; [ $n = 3 ] && echo 1 || echo NO");
    output("tasks test ./even -s three.sh");
    expect(1,
           "tasks stress ./even -s three.sh --size 4 --seed 1 --iterations 99 --save "
           "even/tests/small");
    expect(1, "tasks test ./even -s three.sh", {"small/stress-1"});

    write("even/tests/small/five.in", "5\n1 1 1 1 1\n");
    write("even/tests/tiny/1.in", "1\n1\n");
    expect(1, "tasks validate ./even < /dev/null", {"5 of 6 inputs valid"},
           {"small/five", "n must be from 1 to 4", "tests/tiny is not used"});
    expect(0, "tasks new bare; cp -r even/tests bare; tasks test ./bare", {}, {"bare has no plan"});
}

TEST_CASE_FIXTURE(EvenShell, "check names what would let a wrong solution pass") {
    output("cp even/tests/small/{two,twin}.in");
    write("even/tests/invalid_input/fine.in", "1\n1\n");
    write("even/tests/invalid_input/ten.in", "1\n10\n");
    const Ran ran =
        expect(1, "tasks check ./even",
               {"no case of full has n = 1000", "no group uses spare",
                "small/two is the same as small/twin", "another case's answer, 'NO', is accepted",
                "FAIL invalid inputs are refused fine.in is taken as valid Fix:", "it states none",
                "that suggests 1 s"});
    CHECK_FALSE(contains(ran.out, "interactor"));
    CHECK_FALSE(contains(ran.out, "of small"));
}

TEST_CASE_FIXTURE(KattisShell, "check audits a package") {
    describe("name: Echo");
    add_cases({"sample/1", "secret/2", "secret/3"});
    expect(0, "tasks check ./p", {"warning has a validator"});
    expect(1, "tasks check ./p --validator false", {"FAIL every case is valid"});
    submit("accepted/a.sh", "cat");
    expect(0, "tasks check ./p",
           {"warning has a validator", "pass every solution does as declared", "it is 5 s"});
    submit("time_limit_exceeded/wrong.sh", "echo 0");
    expect(1, "tasks check ./p", {"pass the time limit suits"});
    output("rm -r p/submissions/time_limit_exceeded");

    put("input_validators/digit.sh",
        R"sh(# It stands in for one that calls registerValidation(argc, argv).
        [ "$1" = --testOverviewLogFileName ] && printf '"n": min-value-hit\nconstant-bounds "n": 1 9\n' > $2
        grep -qx '[1-9]' && exit 42)sh");
    submit("accepted/b.sh", wrong_on("[4-9]"));
    submit("wrong_answer/c.sh", "cat");
    for (const std::string ending : {"in", "ans", "out"}) {
        put("data/invalid_output/same." + ending, "1");
    }
    put("data/secret/4.in", "0");
    put("data/secret/4.ans", "0");
    expect(1, "tasks check ./p",
           {"FAIL every case is valid secret/4", "no case has n = 9", "same.out gets AC",
            "wrong_answer/c.sh is not as declared", "accepted/b.sh and accepted/a.sh disagree"});
}

TEST_SUITE_END();
