// Folders of problems, own cases, and the options of a build. The plugins are in C, to build fast.
#include "support/shell.hpp"

namespace {

/// dayN prints N times the factor in lib/, which is 1.
struct Days : Shell {
    Days() {
        output("mkdir -p days/lib");
        write("days/tasks.toml", "flags = '-I lib'\n");
        write("days/lib/factor.h", "int factor(void);\n");
        write("days/lib/factor.c", "int factor(void) { return 1; }\n");
        write("day.c", R"(#include <factor.h>
            #include <tasks/abi.h>
            static tasks_status solve(const tasks_call* call) {
                const char digit = '0' + NUMBER * factor();
                call->write(call, &digit, 1);
                return TASKS_DONE;
            }
            static const tasks_solver solver = {sizeof solver, "main", solve};
            static const tasks_solver* const solvers[] = {&solver, 0};
            static const tasks_plugin plugin = {sizeof plugin, 1, "dayNUMBER", solvers};
            const tasks_plugin* tasks_plugin_entry(void) { return &plugin; })");
        output(R"sh(for n in 1 2 3; do
            sed s/NUMBER/$n/ day.c > days/day$n.c
            mkdir days/day$n; echo > days/day$n/a.in; echo $n > days/day$n/a.out
        done; rm day.c)sh");
    }
};

constexpr auto problem_and_verdict = R"jq("\(.problem):\(.verdict)")jq";

}  // namespace

TEST_SUITE_BEGIN("collections");

TEST_CASE_FIXTURE(Days, "a stray .in file does not make a collection of all that lies below") {
    output("mkdir -p home/{tool,old}; touch home/tool/Makefile.in; mv days home/old");
    const Ran ran = expect(2, "cd home; tasks test", {}, {"the problem tool"});
    CHECK_FALSE(contains(ran.out + ran.err, "day1"));
}

TEST_CASE_FIXTURE(Days, "a collection is each of its plugins, and an edit rebuilds only one") {
    CHECK(results(0, "tasks test ./days", problem_and_verdict) == "day1:AC day2:AC day3:AC");
    expect(0, "cd days; tasks test", {"3 of 3 accepted"}, {"taking this folder: 3 problems"});
    expect(0, "tasks info ./days", {"day1", "day3", "Sample 1"});
    refuses(2, "tasks run ./days", {"holds 3 problems; name one, such as days/day1.c"});
    CHECK(output(R"sh(echo 'int unused;' >> days/day2.c
        tasks -v test ./days 2>&1 | grep compiling: | grep -o '[a-z0-9]*\.c ')sh") == "day2.c \n");

    SUBCASE("one that does not build is named, and the rest go on") {
        output("echo oops >> days/day1.c");
        CHECK(results(1, "tasks test ./days", problem_and_verdict) == "day1:CE day2:AC day3:AC");
        expect(1, "rm -r days/day3; tasks check ./days", {"day2.c"}, {"day1.c does not compile"});
        expect(2, "tasks bench ./days --runs 2",
               {"day3 has no cases and no generator", "| day1 | | | - | CE |",
                "| day2 | main | a.in |", "| day3 | | | - | ERROR |", "| of 1 of the 3 |"});
    }
}

TEST_CASE_FIXTURE(Days, "one folder of cases is shared out by their names") {
    output(R"sh(cd days; mkdir cases; mv day1 cases; mv day2/a.in cases/day2_x.in
        mv day2/a.out cases/day2_x.out; echo > cases/day22.in)sh");
    CHECK(results(0, "cd days; tasks test day*.c --cases cases", ".case") == "day1/a.in day2_x.in");
    CHECK(results(0, "cd days; tasks bench day2.c --cases cases --runs 1", ".case") == "day2_x.in");
    CHECK(results(1, "cd days; tasks test day*.c --cases day3") == "WA WA AC");
}

TEST_CASE_FIXTURE(Days, "an earlier copy is built with its own headers, wherever it lies") {
    output(R"sh(rm days/tasks.toml; cp -r days old; rm old/day3.c; mv old days
        sed -i 's/1/2/' days/old/lib/factor.c)sh");
    CHECK(results(1, "cd days; tasks bench --against ./old --flags -Ilib --runs 1",
                  problem_and_verdict) == "day1:AC day1:WA day2:AC day2:WA day3:AC");
}

TEST_CASE_FIXTURE(Days, "install embeds the cases, and says what it replaced") {
    output("echo > days/day1/b.in");
    expect(0, "tasks install days", {"day1: new, with 1 sample"}, {"b.in has no answer"});
    output("cp days/day2/a.in days/day2/b.in; cp days/day2/a.out days/day2/b.out");
    expect(0, "tasks install days",
           {"day1: unchanged", "day2: replaced the earlier one, with 2 samples"});
    expect(2, "sed -i s/day3/day2/ days/day3.c; tasks install days", {},
           {"days/day3.c is not installed: its id, day2, is that of days/day2.c too"});
    expect(0, "sed -i s/day2/puzzle/ days/day3.c; tasks install days/day3.c",
           {"puzzle: in place of"});
    expect(0, R"sh(rm -r days; tasks test "$(tasks paths plugins)")sh", {"5 of 5 accepted"});
    refuses(2, R"sh(file=$(tasks paths plugins)/day1.so
        truncate -s -38 $file; printf '%020d tasks samples 1\n' 9 >> $file; tasks test day1)sh",
            {"are damaged; install it again"});
}

TEST_CASE_FIXTURE(Shell, "a solution takes the first place that has cases") {
    output(R"sh(echo 'print(1)' > A.py; mkdir A test tests samples
        for name in A/own A_1 test/oj tests/many samples/few loose; do
            echo > $name.in; echo 1 > $name.out
        done; cp A.py A_1_other.py; echo > A_1_other.in)sh");
    refuses(2, "tasks test", {"this folder has contest sources; name one, as in: tasks test A.py"});
    expect(0, "tasks test -s A.py", {"own.in"}, {"the cases of A.py are in A/"});
    for (const auto& [removed, taken] :
         {std::pair{"A", "A_1.in"}, {"A_1.*", "oj.in"}, {"test", "many.in"}, {"tests", "few.in"}}) {
        CHECK(results(0, format("rm -r {}; tasks test A.py", removed), ".case") == taken);
    }
    refuses(2, "rm -r samples; tasks test A.py", {"A.py has no cases; put them in A/"});
    CHECK(results(0, "rm A_1_other.*; tasks test A.py", ".case") == "loose.in");
}

TEST_CASE_FIXTURE(Shell, "a folder of cases is a problem") {
    output(R"sh(mkdir -p hw/a/{tests,samples} hw/b empty; echo 'echo 1' > one.sh
        for name in a/tests/1 a/samples/1 b/1; do echo > hw/$name.in; echo 1 > hw/$name.out; done)sh");
    CHECK(results(0, "tasks test ./hw -s one.sh", R"jq("\(.problem):\(.case)")jq") ==
          "a:samples/1.in a:tests/1.in b:1.in");
    CHECK(results(0, "tasks test hw/a -s one.sh --samples", ".case") == "1.in");
    refuses(2, "tasks test hw/b", {"hw/b has only cases; give a solution"});
    expect(0, "cd empty; tasks test --samples", {"puzzle"}, {"taking the installed ones"});
}

TEST_CASE_FIXTURE(Days, "a solution gets the flags, and --debug shows all that is said") {
    write("days/sol.c", R"(#include <factor.h>
        #include <stdio.h>
        #include <stdlib.h>
        int main(void) {
            int unused;
        #if defined LOCAL && defined DEBUG && !defined ONLINE_JUDGE && !defined __OPTIMIZE__
            for (int i = 0; i < 2000; ++i) fprintf(stderr, "step %d\n", i);
            if (getenv("ONLINE_JUDGE") || !getenv("LOCAL")) return 1;
        #endif
            printf("%d", factor());
        })");
    const Ran plain = expect(0, "cd days; tasks test sol.c --cases day1", {"1 of 1 accepted"});
    CHECK_FALSE(contains(plain.out + plain.err, "unused"));
    for (int run = 0; run < 2; ++run) {  // the second is from the cache
        expect(0, "cd days; tasks test sol.c --cases day1 --debug", {"stderr: step 1000"},
               {"unused variable"});
    }
    output(
        R"sh(cd days; mkdir -p package/{data/secret,submissions/accepted}; touch package/problem.yaml
        cp day1/a.in package/data/secret; cp day1/a.out package/data/secret/a.ans
        cp sol.c package/submissions/accepted)sh");
    CHECK(results(1, "cd days; tasks test ./package --time-limit 1") == "CE");
}

TEST_CASE_FIXTURE(Days, "gdb stops on a line of a solver" * needs("gdb")) {
    expect(0,
           R"sh(cd days; gdb -batch -ex 'set breakpoint pending on' -ex 'break day2.c:5' -ex run \
        -ex 'print digit' -ex continue --args tasks run day2.c --debug --sample 1)sh",
           {"= 50 '2'"});
}

TEST_SUITE_END();
