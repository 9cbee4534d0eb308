#include "support/packages.hpp"

TEST_SUITE_BEGIN("no_generator");

namespace {

/// The problem is the largest of n numbers from -50 to 50. `wrong.py` starts from 0.
struct LargestShell : KattisShell {
    static constexpr auto numbers = "n, *a = map(int, open(0).read().split())\n";

    LargestShell() {
        describe("name: Largest");
        put("data/sample/1.in", "3\n4 9 2");
        put("data/sample/1.ans", "9");
        put("data/secret/1.in", "1\n7");
        put("data/secret/1.ans", "7");
        put("input_validators/valid.py", R"py(import sys
head, row = sys.stdin.read().splitlines()
a = [int(word) for word in row.split(" ")]
most = int(sys.argv[1]) if len(sys.argv) > 1 else 50
assert int(head) == len(a) and all(abs(x) <= most for x in a)
sys.exit(42))py");
        submit("accepted/a.py", std::string(numbers) + "print(max(a))");
        write("wrong.py", std::string(numbers) + "print(max(0, *a))");
    }

    void add_large_failure() const {
        output(
            "(echo 3000; seq 3000 | awk '{print -7 - $1 % 40}' | paste -s -d ' ') > "
            "p/data/secret/2.in; echo -7 > p/data/secret/2.ans");
    }
};

constexpr auto smallest_negative = "Input 1 -1 Right answer";

}  // namespace

TEST_CASE_FIXTURE(LargestShell, "a stored case that fails is shrunk, and test gives the command") {
    add_large_failure();
    expect(1, "tasks test ./p -s wrong.py", {}, {"tasks stress ./p -s wrong.py"});
    expect(1, "tasks stress ./p -s wrong.py --save found",
           {smallest_negative, "It comes from secret/2"});
    CHECK(read("found/stress-1.in") == "1\n-1\n");
}

TEST_CASE_FIXTURE(LargestShell, "samples that pass are varied, alike on any number of cores") {
    const std::string command =
        "tasks stress --cases p/data/sample -s wrong.py --reference p/submissions/accepted/a.py "
        "--validator p/input_validators/valid.py --seed 1 --iterations 500";
    const Ran one = expect(1, command + " -j1", {smallest_negative});
    CHECK(expect(1, command + " -j3").out == one.out);
    write("report", one.out);
    expect(1, "eval \"$(grep '^  tasks stress' report)\"", {smallest_negative});
}

TEST_CASE_FIXTURE(LargestShell, "variations reach long inputs, and the steps of an answer") {
    write("short.py", std::string(numbers) + "assert n < 100\nprint(max(a))");
    expect(1, "tasks stress ./p -s short.py --seed 1 --iterations 300", {"RE:", "Input 100"});

    put("data/testdata.yaml", "input_validator_flags: 1000000000000");
    output("cd p/data; rm sample/*; printf '1\\n2468135790\\n' > secret/1.in");
    submit("accepted/a.py", std::string(numbers) + "print(max(a) // 1234567891)");
    write("step.py", std::string(numbers) + "print((max(a) - (max(a) > 0)) // 1234567891)");
    output("echo 1 > p/data/secret/1.ans");
    expect(1, "tasks stress ./p -s step.py --seed 1 --iterations 300", {"WA:"});
}

TEST_CASE_FIXTURE(LargestShell, "with no validator, nothing is invented") {
    output("rm -r p/input_validators");
    refuses(2, "tasks stress ./p -s wrong.py", {"2 stored cases passed", "--validator"});
    add_large_failure();
    expect(1, "tasks stress ./p -s wrong.py", {"It is not shrunk", "--validator"});
}

TEST_CASE_FIXTURE(LargestShell, "an input is valid if some group takes it") {
    put("data/testdata.yaml", "input_validator_flags: 9");
    write("small.py", std::string(numbers) + "print(min(max(a), 9))");
    expect(0, "tasks stress ./p -s small.py --seed 1 --iterations 40",
           {"40 variations passed", "invalid inputs"});
    put("data/secret/testdata.yaml", "input_validator_flags: 50");
    expect(1, "tasks stress ./p -s small.py --seed 1 --iterations 500",
           {"Input 1 10 Right answer"});
}

TEST_CASE_FIXTURE(LargestShell, "an input that the reference fails on is skipped, and shown") {
    submit("accepted/a.py", std::string(numbers) + "assert n != 2\nprint(max(a))");
    write("right.py", std::string(numbers) + "print(sorted(a)[-1])");
    expect(0, "tasks stress ./p -s right.py --seed 1 --iterations 60",
           {"with no answer", "the reference 'accepted/a.py'"});
}

TEST_CASE_FIXTURE(LargestShell, "a wrong reference is outvoted, and a right solution not blamed") {
    output(
        "cd p/submissions/accepted; cp a.py b.py; cp a.py c.py; cp a.py ~-/right.py; cp "
        "~-/wrong.py a.py");
    const Fragments dispute{"The accepted solutions disagree", "accepted/a.py 0",
                            "accepted/b.py, accepted/c.py"};
    CHECK_FALSE(contains(
        expect(2, "tasks stress ./p -s right.py --seed 1 --iterations 150 --save found", dispute)
            .out,
        "WA"));
    CHECK(output("ls found").empty());
    expect(1, "tasks stress ./p --seed 1 --iterations 150", dispute);
}

TEST_CASE_FIXTURE(LargestShell,
                  "a stored answer that every accepted solution contradicts is named") {
    output(
        "cp p/submissions/accepted/{a,b}.py; cp p/submissions/accepted/a.py right.py; echo 8 > "
        "p/data/sample/1.ans");
    expect(2, "tasks stress ./p -s right.py --iterations 5", {"the stored answer 8"});
}

TEST_CASE_FIXTURE(LargestShell,
                  "solutions that give one rejected answer are not said to disagree") {
    output("cp p/submissions/accepted/{a,b}.py");
    write("picky.sh", "! grep -q -e - $2");
    expect(1, "tasks stress ./p --checker picky.sh --seed 1 --iterations 300",
           {"The checker rejects what they all say"});
}

TEST_CASE_FIXTURE(LargestShell, "a validator finishes the shrinking of any generator's failure") {
    write("gen.sh",
          "echo 300; for i in $(seq 300); do echo -$((1 + ($1 + i) % 50)); done | paste -s -d ' '");
    expect(1, "tasks stress ./p -s wrong.py --generator gen.sh --seed 1 --iterations 5",
           {smallest_negative});
}

TEST_CASE_FIXTURE(Shell, "a plugin's checked reads serve gen, stress, check and bench") {
    warm_cache();
    write("sum.cpp", R"(#include <tasks/plugin.hpp>
void solve(tasks::Reader& in, tasks::Writer& out) {
    const int n = in.integer("n", 1, 100'000);
    long long sum = 0;
    for (const int a : in.integers("a", n, -1'000'000'000, 1'000'000'000)) sum += a;
    out.line(sum);
}
TASKS_PLUGIN(.id = "sum", .solvers = {{"main", solve}}))");
    write("wrong.py", "print(sum(set(map(int, open(0).read().split()[1:]))))");
    expect(0, "tasks gen sum.cpp --size 7 --seed 1 | awk '{printf \"%d \", NR == 1 ? $1 : NF}'",
           {"7 7"}, {"only the reader's bounds"});
    expect(1, "tasks stress sum.cpp -s wrong.py --seed 1 --iterations 999", {"Input (size 2) 2"});
    expect(0, "tasks check sum.cpp", {"pass solvers meet their limits", "0 failed"});
    expect(0, "tasks bench sum.cpp --scale --size 2000 --runs 3", {"size 2000"});
}

TEST_CASE_FIXTURE(Shell,
                  "a drawn input is one that the validator accepts, or a generator is asked for") {
    warm_cache();
    write("even.cpp", R"(#include <cstdlib>
#include <tasks/plugin.hpp>
void validate(tasks::Reader& in) {
    const int rows = in.integer("rows", 1, 50);
    in.grid("cells", rows, in.integer("columns", 1, 50), ".#");
    if (in.integer("k", 1, 1'000'000'000) % (std::getenv("RARE") ? 987'654'319 : 2) != 0) in.refuse("k will not do");
    in.end_line();
}
void solve(tasks::Reader& in, tasks::Writer& out) { out.line(in.rest().size()); }
TASKS_PLUGIN(.id = "even", .solvers = {{"main", solve}}, .validate = validate))");
    output(
        "for seed in 1 2 3 4 5; do tasks gen even.cpp --size 6 --seed $seed | tasks validate "
        "even.cpp --strict; done");
    refuses(2, "RARE=1 tasks gen even.cpp", {"has no generator, and needs one", "k will not do"});
}

TEST_SUITE_END();
