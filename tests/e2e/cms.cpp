// CMS batch tasks.
#include "support/packages.hpp"

namespace {

struct CmsEcho : PackageShell {
    CmsEcho() {
        describe("");
        put("gen/GEN", "# a comment\n#ST: 30\n#COPY: first.txt\n2\n\n#ST: 70\n3 # another\n4");
        put("first.txt", "1");
        put("gen/generator.sh", "echo $1");
        put("sol/solution.sh", "cat");
    }

    /// Writes task.yaml, with `settings` from its fifth line.
    void describe(const std::string& settings) const {
        put("task.yaml", "name: echo\ntime_limit: 5\ninfile: ''\noutfile: ''\n" + settings);
    }

    [[nodiscard]] std::string scores_if_wrong_on(const std::string& pattern) const {
        write("mine.sh", wrong_on(pattern));
        return scores(1, "tasks test ./p -s mine.sh");
    }

    void store_cases() const {
        output("rm -r p/gen");
        for (int i = 0; i < 4; ++i) {
            put(format("input/input{}.txt", i), std::to_string(i + 1));
            put(format("output/output{}.txt", i), std::to_string(i + 1));
        }
    }
};

}  // namespace

TEST_SUITE_BEGIN("cms");

TEST_CASE_FIXTURE(CmsEcho, "gen/GEN makes the cases, and its subtasks pay all or nothing") {
    CHECK(results(0, "tasks test ./p", R"(.case, "in group", .group)") ==
          "000 in group 1 001 in group 1 002 in group 2 003 in group 2");
    CHECK(scores(0, "tasks test ./p") == "total 100 (1: 30, 2: 70)");
    CHECK(scores_if_wrong_on("1") == "total 70 (1: 0, 2: 70)");
    CHECK(scores_if_wrong_on("4") == "total 30 (1: 30, 2: 0)");
    CHECK(output("ls p | xargs") == "first.txt gen sol task.yaml\n");
}

TEST_CASE_FIXTURE(CmsEcho, "a subtask has the cases of those that it depends on") {
    put("gen/GEN", "#ST: 30\n#STNAME: small\n1\n#ST: 20\n2\n#ST: 50\n#STDEP: small\n3");
    CHECK(scores_if_wrong_on("1") == "total 20 (small: 0, 2: 20, 3: 0)");
    CHECK(grades(0, "tasks test ./p", ".groups[].name") == "small 2 3");
}

TEST_CASE_FIXTURE(CmsEcho, "with no subtasks, stored cases share the total value") {
    store_cases();
    CHECK(scores_if_wrong_on("2") == "total 75");
    describe("total_value: 40");
    CHECK(scores_if_wrong_on("2") == "total 30");
}

TEST_CASE_FIXTURE(CmsEcho, "score_type_parameters give counts, patterns, names or a case's worth") {
    store_cases();
    for (const auto& [type, parameters, expected] :
         {std::tuple{"GroupMin", "[[10, 1], [90, 3]]", "total 10 (1: 10, 2: 0)"},
          {"GroupMin", "[[60, '00[02]'], [40, '.*']]", "total 60 (1: 60, 2: 0)"},
          {"GroupMin", "[[60, ['000', '002']], [40, ['001']]]", "total 60 (1: 60, 2: 0)"},
          {"GroupMin", "[{max_score: 10, testcases: 1}, {max_score: 90, testcases: 3}]",
           "total 10 (1: 10, 2: 0)"},
          {"Sum", "5", "total 15"}}) {
        describe(format("n_input: 4\nscore_type: {}\nscore_type_parameters: {}", type, parameters));
        CHECK(scores_if_wrong_on("2") == expected);
    }
}

TEST_CASE_FIXTURE(CmsEcho, "a CMS checker gets the answer before the output, and prints a share") {
    put("sol/solution.sh", "echo right");
    put("check/checker.sh", "grep -q right $2 || exit 1; grep -q right $3 && echo 1 || echo 0.5");
    CHECK(scores(0, "tasks test ./p") == "total 100 (1: 30, 2: 70)");
    CHECK(scores(1, "tasks test ./p --command cat") == "total 50 (1: 15, 2: 35)");
    describe("score_type: GroupMul");
    CHECK(scores(1, "tasks test ./p --command cat") == "total 25 (1: 7.5, 2: 17.5)");
}

TEST_CASE_FIXTURE(CmsEcho, "with no checker, lines and letter case matter, but spaces do not") {
    put("sol/solution.sh", "echo a b");
    write("spaces.sh", "echo ' a   b '; echo");
    write("lines.sh", "echo a; echo b");
    write("upper.sh", "echo A B");
    CHECK(grades(1, "tasks test ./p -s spaces.sh lines.sh upper.sh") == "AC 100, WA 0, WA 0");
}

TEST_CASE_FIXTURE(CmsEcho, "a task uses input.txt and output.txt, unless it names other files") {
    put("task.yaml", "nome_breve: echo\ntimeout: 3");
    put("sol/solution.sh", "cp input.txt output.txt");
    CHECK(grades(0, "tasks test ./p", R"("score", .score, "limit", .margin.limit_s)") ==
          "score 100 limit 3");
    expect(1, "tasks test ./p --command cat", {"did not write output.txt"});
    put("task.yaml", "name: echo\ninfile: a.in\noutfile: ''");
    put("sol/solution.sh", "cat a.in");
    CHECK(grades(0, "tasks test ./p") == "AC 100");
}

TEST_CASE_FIXTURE(CmsEcho,
                  "a CMS grader and its header are built with shipped solutions and yours") {
    put("sol/echo.h", "int solve(int);");
    put("sol/grader.c", R"(#include <stdio.h>
#include "echo.h"
int main(void) { int n; return scanf("%d", &n) != 1 || printf("%d\n", solve(n)) < 0; })");
    put("sol/same.c", "int solve(int n) { return n; } // @check-accepted: *");
    CHECK(grades(0, "tasks test ./p") == "AC 100, AC 100");
    write("mine.c", R"(#include "echo.h"
#ifdef EVAL
int solve(int n) { return n % 4; }
#endif
)");
    CHECK(scores(1, "tasks test ./p -s mine.c") == "total 30 (1: 30, 2: 0)");
}

TEST_CASE_FIXTURE(CmsEcho, "@check comments declare a result for each subtask") {
    put("sol/small.sh", "# @check-accepted: 1\n# @check-wrong-answer: 2\n" + wrong_on("4"));
    put("sol/undeclared.sh", "echo 0");
    CHECK(grades(0, "tasks test ./p",
                 R"("score", .score, "as declared:", (.as_expected | tostring))") ==
          "score 100 as declared: true, score 30 as declared: true, score 0 as declared: null");
    put("sol/small.sh", "# @check-zero: 1\ncat");
    expect(1, "tasks test ./p", {"it scores 30 on 1, more than 0 (@check-zero: 1)"});
}

TEST_CASE_FIXTURE(CmsEcho, "a CMS validator gets a file and the number of its subtask") {
    put("gen/validator.sh", "(($(cat $1) <= $2 + 1))");
    expect(1, "tasks validate ./p 2>&1", {"003: validator.sh rejects it", "3 of 4 inputs valid"});
}

TEST_CASE_FIXTURE(CmsEcho,
                  "a manager talks to each process of a solution, by FIFOs or by streams") {
    put("check/manager.sh", R"sh(read n < input.txt; sum=0
        while [ $# -gt 0 ]; do echo $n > $2; read reply < $1; sum=$((sum + reply)); shift 2; done
        [ $sum = $((2 * n + 1)) ] && echo 1 || { echo 0; echo "the sum is $sum" >&2; })sh");
    describe("num_processes: 2\nuser_io: fifo_io");
    put("sol/solution.sh", "read n < $1; echo $((n + $3)) > $2");
    CHECK(scores(0, "tasks test ./p").starts_with("total 100"));

    put("check/manager.sh", R"sh(read n; exec 3> $2 4< $1; echo $n >&3; read reply <&4
        [ "$reply" = $n ] && echo 1 || { echo 0.5; echo nearly >&2; })sh");
    describe("");
    const auto judges = [&](int code, const std::string& solution, const Fragments& said) {
        write("mine.sh", solution);
        expect(code, "tasks test ./p -s mine.sh --time-limit 0.1", said);
    };
    judges(0, "head -1", {"score 100"});
    judges(1, "read n; echo 0", {"the manager gives it 50%: nearly", "score 50"});
    judges(1, "exit 3", {"RE", "score 0"});
    put("check/manager.sh", "exit 4");
    judges(2, "head -1", {"the manager exited with code 4"});
}

TEST_CASE_FIXTURE(CmsEcho, "other kinds of CMS task are refused by name") {
    for (const auto& [file, kind] : {std::pair{"check/controller.cpp", "tasks with a controller"},
                                     {"sol/manager.cpp", "two-step tasks"},
                                     {"gen/cases.gen", "other than gen/GEN"}}) {
        put(file, "");
        is_refused({file, kind});
        host::fs::remove(path("p") / file);
    }
    for (const auto& [settings, reason] :
         {std::pair{"output_only: true", "output_only: output-only tasks are not supported"},
          {"score_type: GroupThreshold", "score_type: GroupThreshold is not supported"},
          {"extra_time: 2", "extra_time: this key is not supported"}}) {
        describe(settings);
        is_refused({format("task.yaml:5: {}", reason)});
    }
}

TEST_CASE_FIXTURE(CmsEcho, "a damaged gen/GEN is named by its line") {
    for (const auto& [line, reason] : {std::pair{"#ST: many", "ST: expected a number of points"},
                                       {"#COPY: ../outside", "COPY: expected a path within"},
                                       {"#STDEP: lost", "STDEP: there is no subtask 'lost'"}}) {
        put("gen/GEN", format("#ST: 100\n1\n{}", line));
        is_refused({format("gen/GEN:3: {}", reason)});
    }
}

TEST_CASE_FIXTURE(CmsEcho, "task.yaml.orig means the standard streams unless it names files") {
    put("task.yaml.orig", "time_limit: 5");
    CHECK(scores(0, "rm -f p/task.yaml; tasks test ./p") == "total 100 (1: 30, 2: 70)");
}

TEST_CASE_FIXTURE(CmsEcho, "a generator may lie beside the cases that GEN copies") {
    put("gen/GEN", "#COPY: gen/first.txt\n2");
    put("gen/first.txt", "1");
    CHECK(results(0, "tasks test ./p") == "AC AC");
}

TEST_CASE_FIXTURE(CmsEcho, "task-maker sums the cases of a lone subtask, and CMS does not") {
    put("gen/GEN", "#ST: 100\n1\n2");
    CHECK(scores_if_wrong_on("2") == "total 0 (1: 0)");
    put("task.yaml.orig", "time_limit: 5\ncontroller_time_limit: 6\ninteractive_concurrent: true");
    CHECK(scores_if_wrong_on("2") == "total 50 (1: 50)");
}

TEST_CASE_FIXTURE(CmsEcho,
                  "a generator and a validator get the files and variables of task-maker") {
    put("gen/GEN", "#ST: 30\n1\n#ST: 70\n#STNAME: big\n2\n3");
    put("gen/constraints.yaml", "MAXN: 9");
    put("gen/generator.sh", "cat constraints.yaml");
    put("gen/validator.py", R"(import os, sys
assert open(sys.argv[1]).read() == open('constraints.yaml').read()
sys.exit(' '.join(os.getenv('TM_' + name, '-') for name in ('TESTCASE', 'SUBTASK', 'SUBTASK_NAME'))))");
    expect(1, "tasks validate ./p", {},
           {"rejects it: 0 0 -", "rejects it: 1 1 big", "rejects it: 2 1 big"});
}

TEST_CASE_FIXTURE(CmsEcho, "a Rust grader finds the solution as source.rs" * needs("rustc")) {
    put("sol/grader.rs", "mod source;\nfn main() { source::solve() }");
    put("sol/same.rs", R"(#[cfg(EVAL)]
pub fn solve() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); })");
    CHECK(grades(0, "tasks test ./p") == "AC 100, AC 100");
}

TEST_CASE_FIXTURE(CmsEcho, "a generator in Python 2 runs in it, and its absence is told once") {
    output("rm p/gen/generator.sh");
    put("sol/other.sh", "cat");
    put("gen/generator.py", "import sys\nif sys.argv: print sys.argv[1]");
    const std::string test = "chmod +x bin/*; PATH=$PWD/bin:$PATH tasks test ./p";
    write("bin/python2", "#!/bin/sh\nexit 127");
    expect(2, test + " > log 2>&1");
    CHECK(output("grep -c 'Python 2.7' log") == "1\n");
    write("bin/python2", "#!/bin/sh\necho 2");
    CHECK(grades(0, test) == "AC 100, AC 100");
}

TEST_CASE_FIXTURE(CmsEcho,
                  "other Python runs in CPython 3, whatever its strings and comments say") {
    output("rm p/gen/generator.sh");
    put("gen/generator.py", R"("""
print n
"""
import sys  # then: print it
print (sys.implementation.name if 'a: print \' b' else 0))");
    write("mine.sh", "read n; [ $n = 1 ] && echo 1 || echo cpython");
    CHECK(grades(0, "tasks test ./p -s mine.sh") == "AC 100");
}

TEST_SUITE_END();
