// What a contestant sees of a failure, and the small things around `tasks test A.py`.
#include "support/shell.hpp"

namespace {

/// A.sh prints what `said` was when it was written.
struct Round : Shell {
    void pose(const std::string& input, const std::string& answer, const std::string& said) const {
        output("mkdir -p A");
        write("A/1.in", input);
        write("A/1.out", answer);
        write("A.sh", format("cat <<'END'\n{}\nEND\n", said));
    }
};

std::string numbers(int count, const char* gap, int changed = 0) {
    std::string text;
    for (int n = 1; n <= count; ++n) text += format("{}{}", n == changed ? 0 : n, gap);
    return text;
}

}  // namespace

TEST_SUITE_BEGIN("contestant");

TEST_CASE_FIXTURE(Round, "a failure is cut to its first difference, and to the terminal") {
    pose(numbers(1000, "\n"), numbers(1000, "\n"), numbers(1000, "\n", 500));
    const Ran tall = expect(1, "tasks test A.sh --json saved.json",
                            {"(494 lines above)", "500 0", "^^^ ^", "(984 more lines)"});
    CHECK_FALSE(contains(tall.out, "score"));
    CHECK(output("jq -c '.results[0].excerpts.answer' saved.json") ==
          R"({"before":"495\n496\n497\n498\n499\n","marked":"500","after":"\n501\n502\n503\n",)"
          R"("first_line":495,"lines":1000})"
          "\n");
    CHECK(output("tasks report saved.json --json - | jq '.results[0].excerpts' || :") ==
          output("jq '.results[0].excerpts' saved.json"));

    pose(numbers(1000, " "), numbers(1000, " "), numbers(1000, " ", 500));
    expect(1, "COLUMNS=50 tasks test A.sh | tee shown", {"499 500 501", "499 0 501"});
    CHECK(output("sed -n '/^    input/,/^$/p' shown | wc -L") == "50\n");

    pose("\x1b[2J\n", "1\n2\n", "1");
    expect(1, "tasks test A.sh", {"\\x1b[2J 1 1 2 ^ ^"});
    expect(1, "rm A/1.out; tasks test A.sh", {"UNCHECKED", "input output \\x1b[2J 1"});
}

TEST_CASE_FIXTURE(Round, "the likely next step is named, and works") {
    pose("", "YES\n", "Yes");
    expect(1, "tasks test A.sh", {"add --ignore-case"});
    expect(0, "tasks test A.sh --ignore-case");
    pose("", "0.3333333\n", "0.33333333333");
    expect(1, "tasks test A.sh", {"--tolerance 1e-6"});
    pose("", "1000000000000\n", "1000000000001");
    CHECK_FALSE(contains(expect(1, "tasks test A.sh").out, "hint"));
    write("A.c", "int main(void) { return *(volatile int*)0; }");
    expect(1, "tasks test A.c", {"RE", "hint: --sanitize"});
}

TEST_CASE_FIXTURE(Round, "stress keeps its failure among the cases, once") {
    pose("1\n", "1\n", "1");
    write("gen.sh", "echo $(($2 % $1))");
    write("A/tasks.toml", "generator = '../gen.sh 3'\nreference = 'cat'\nseed = 1");
    write("A/stress-1.in", "1\n");
    write("A/stress-1.out", "1\n");
    expect(1, "tasks stress A.sh", {"Saved as A/stress-2.in", "tasks test A.sh now has it"});
    expect(1, "tasks stress A.sh", {"among the cases already, as A/stress-2.in"});
    CHECK(results(1, "tasks test A.sh") == "AC AC WA");
    CHECK(results(1, "tasks bench A.sh --runs 1") == "AC AC WA AC");
}

TEST_CASE_FIXTURE(Round, "a checker judges a case with no answer, unless it reads that") {
    pose("4\n", "", "2");
    output("rm A/1.out");
    write("square.sh", "read x < $2; read n < $1; ((x * x == n))");
    write("same.sh", "cmp -s $2 $3");
    write("unless_no.sh", "! grep -q NO $3");
    CHECK(results(0, "tasks test A.sh --checker square.sh") == "AC");
    CHECK(results(1, "tasks test A.sh --checker same.sh") == "UNCHECKED");
    CHECK(results(1, "tasks test A.sh --checker unless_no.sh") == "UNCHECKED");
    CHECK(results(1, "echo 5 > A/1.in; tasks test A.sh --checker square.sh") == "WA");
}

TEST_CASE_FIXTURE(Shell, "an interactor needs no case, and a cut transcript says so") {
    write("A.sh", "for n in {1..10}; do echo $n; read reply; done");
    write("judge.sh", "for n in {1..9}; do read guess; echo no; done; read guess; exit 1");
    for (const auto* const named : {"A.sh", "-s A.sh"}) {
        expect(1, format("tasks test {} --interactor judge.sh", named),
               {"WA (no input)", "(11 earlier lines not shown) judge: no solution: 7"});
    }
}

TEST_CASE_FIXTURE(Shell,
                  "named files are for the solution, and a brute force may use the streams") {
    write("A.sh", "cat add.in > add.out");
    write("gen.sh", "echo $1");
    expect(0, "tasks stress A.sh --files-as add --reference cat --generator gen.sh --iterations 12",
           {"12 cases passed"});
    CHECK(output("echo 5 | tasks run A.sh --files-as add") == "5\n");
    CHECK(output("echo 6 > add.in; tasks run A.sh --files-as add; cat add.out") == "6\n");
    CHECK(output("echo 'files-as = \"add\"' > tasks.toml; echo 7 | tasks run A.sh; cat add.out") ==
          "7\n6\n");
}

TEST_CASE_FIXTURE(Shell, "on a terminal, a program starts before its input is typed") {
    write("ask.sh", "echo question; read reply; echo \"got $reply\"; cat");
    expect(0, R"sh(mkfifo keys; script -qefc 'tasks run ask.sh' screen < keys > /dev/null &
        exec 3> keys; eventually grep -q question screen
        echo 42 >&3; eventually grep -q 'got 42' screen
        printf '\4' >&3; wait $!; cat screen)sh",
           {"(bash): solve"});
}

TEST_CASE_FIXTURE(Shell, "export writes each header once, and tries the result alone") {
    output("mkdir -p lib/math");
    write("lib/math/twice.h", "#pragma once\nint twice(int n);\n");
    write("lib/math/twice.c", "#include \"twice.h\"\nint twice(int n) { return 2 * n; }\n");
    write("lib/all.h", "#include <math/twice.h>\n");
    write("A.c", R"(#include <stdio.h>
        #include "all.h"
        #include <math/twice.h>
        int main(void) { printf("%d", twice(N)); })");
    refuses(1, "tasks export A.c --flags '-I lib -DN=4'", {"does not build as one file"});
    output("sed -i s/N/4/ A.c; tasks export A.c --flags -Ilib -o B.c");
    CHECK(output("grep -c 'twice(int n);' B.c") == "1\n");
    refuses(2, "tasks export A.c --flags -Ilib -o lib/all.h", {"a source of the solution"});
    CHECK(output("rm -r lib; tasks run B.c < /dev/null") == "8");
}

TEST_SUITE_END();
