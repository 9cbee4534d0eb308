// Stress tests and benchmarks of a contestant's own solution, brute force and generator.
#include "support/shell.hpp"

namespace {

/// The problem is to count the neighbours that are in order. sol.sh has < for <=.
struct ThreeFiles : Shell {
    ThreeFiles() {
        for (const auto& [name, sign] : {std::pair{"sol.sh", "<"}, {"brute.sh", "<="}}) {
            write(
                name,
                format(
                    "awk 'NR == 2 {{ for (i = 1; i < NF; i++) c += $i {} $(i + 1); print c + 0 }}'",
                    sign));
        }
        write("gen.py", R"(import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 30)
print(n)
print(*[random.randint(-10**9, 10**9) for _ in range(n)])
)");
    }

    static std::string stress(const std::string& generator,
                              const std::string& more = "--iterations 999") {
        return format("tasks stress -s sol.sh --reference brute.sh --generator '{}' --seed 1 {}",
                      generator, more);
    }
};

}  // namespace

TEST_SUITE_BEGIN("three_files");

TEST_CASE_FIXTURE(ThreeFiles, "a tie is found and shrunk through an unchanged Python generator") {
    const Ran ran =
        expect(1, stress("gen.py", "--iterations 999 --save found"),
               {"Input 2 0 0 Right answer (brute.sh) 1", "replaying the generator's random draws"});
    CHECK(read("found/stress-1.in") + read("found/stress-1.out") == "2\n0 0\n1\n");
    write("report", ran.out);
    expect(1, "eval \"$(grep '^  tasks stress' report)\"", {"Input 2 0 0 Right"});
    expect(1, stress("/usr/bin/python3 gen.py"), {"Input 2 0 0 Right"});
}

TEST_CASE_FIXTURE(ThreeFiles, "a case that does not lean is the Python generator's own output") {
    write("all.py", R"(import sys
from random import *
seed(sys.argv[1])
other, items = Random(7), list(range(30))
shuffle(items)
print(__name__, sys.argv[1:], items, sample(items, 3), choices("abc", k=5), random(), gauss(0, 1))
print(getrandbits(200), randint(1, 10**40), randrange(1), other.random(), other.choice(items))
print(hex(getrandbits(200000)), randrange(3**99999) % 997, randbytes(99999)[::999], __builtins__)
)");
    for (const auto* python : {"/usr/bin/python3", "pypy3"}) {
        CHECK(output(format("tasks gen --generator '{} all.py x' --seed 5", python)) ==
              output(format("{} all.py x 5", python)));
    }
}

TEST_CASE_FIXTURE(ThreeFiles, "a draw of very many bits leans and shrinks like any other") {
    write("bits.py", "import random\nprint(random.getrandbits(200000) % 1000)");
    write("sol.sh", "echo none");
    expect(0, "tasks gen --generator bits.py --seed 1 --lean");
    expect(1, "tasks stress -s sol.sh --reference cat --generator bits.py --seed 1",
           {"WA:", "replaying the generator's random draws"});
}

TEST_CASE_FIXTURE(ThreeFiles, "a retry loop survives leaning draws") {
    write("distinct.py", R"(import random
a = set()
while len(a) < 5:
    a.add(random.randint(1, 1000))
print(5)
print(*a)
)");
    expect(0, stress("distinct.py", "--iterations 20"), {"20 cases passed"});
}

TEST_CASE_FIXTURE(ThreeFiles, "leaning breaks nothing that a generator may count on") {
    write("reals.py", R"(import math, random
print(min(math.ceil(random.random() * 5) for _ in range(9)) >= 1, int(random.uniform(1, 6)) <= 5, random.random())
)");
    write("twice.py", R"(import random, sys
rows = [[source.randint(1, 99) for _ in range(5)] for source in (random.Random(sys.argv[1]) for _ in "ab")]
print(True, rows[0] == rows[1], rows)
)");
    write("valid.sh", "grep -q 'True True'");
    expect(0,
           "tasks stress -s valid.sh --generator reals.py --generator twice.py --seed 1 "
           "--iterations 80");
}

TEST_CASE_FIXTURE(ThreeFiles, "a short input that is only too slow is halved") {
    write("number.py", "import random\nprint(random.choice([1, 2, 3, 4] + [9] * 12))");
    write("slow.py",
          "import time\nn = int(input())\nwhile time.process_time() < (9 if n > 2 else .25 if n > "
          "1 else 0): pass");
    expect(1,
           "tasks stress --command '/usr/bin/python3 slow.py' --generator number.py --seed 1 "
           "--time-limit 400ms --iterations 9 --save found",
           {"TLE:"});
    CHECK(std::stoi(read("found/stress-1.in")) <= 4);
}

TEST_CASE_FIXTURE(ThreeFiles, "any other generator shrinks by its size and its seed") {
    write("gen.sh",
          "RANDOM=$1; echo $2; for ((i = 0; i < $2; i++)); do echo -n $((RANDOM % 9)) ''; done");
    expect(1, stress("gen.sh {seed} {size}"), {"Input (size 2)", "smaller sizes and other seeds"});
    CHECK(output("tasks gen --generator 'gen.sh {seed} {size}' --seed 4 --size 3") ==
          output("bash gen.sh 4 3"));
    CHECK(
        results(
            0,
            "tasks bench -s brute.sh --generator 'gen.sh {seed} {size}' --scale --size 2 --runs 1",
            ".size") == "1 2");
    refuses(2, "tasks bench -s sol.sh --generator gen.py --scale", {"{size}"});
    refuses(2, stress("gen.py", "--size 5"), {"the generator is not told a size"});
}

TEST_CASE_FIXTURE(ThreeFiles, "a failure from a generator that ignores its seed is kept") {
    write("clock.sh", "n=$(date +%N); echo 2; echo $n $n");
    expect(1, stress("clock.sh", "--save found"), {"WA:", "Saved as found/stress-1.in"});
    expect(1, "tasks test --cases found -s sol.sh", {"WA"});
}

TEST_CASE_FIXTURE(ThreeFiles, "a generator or a reference that cannot serve is an error") {
    write("same.py", "import random\nrandom.seed(1)\nprint(1)\nprint(random.random())");
    refuses(2, stress("same.py"), {"prints the same input every time"});
    refuses(2, stress("gen.py", "--generator same.py"), {"'same.py' prints the same input"});
    write("silent.sh", "echo");
    refuses(2, stress("silent.sh"), {"the generator printed nothing"});
    write("broken.py", "print(n)");
    refuses(2, stress("broken.py"), {"tasks gen --generator broken.py --seed", "NameError:"});
    write("typo.py", "print(");
    refuses(2, "tasks stress -s sol.sh --reference typo.py --generator gen.py",
            {"the reference 'typo.py' cannot be built"});
    refuses(2, "tasks stress -s sol.sh --reference ./sol.sh --generator gen.py",
            {"compared with itself"});
    refuses(2,
            "tasks stress --command true --reference silent.sh --generator gen.py --iterations 10",
            {"both programs printed nothing"});
    refuses(2, "tasks stress -s sol.sh", {"--generator gen.py"});
}

TEST_CASE_FIXTURE(ThreeFiles,
                  "with no reference it looks for crashes, or asks a checker or an interactor") {
    const std::string alone = "tasks stress --generator gen.py --seed 1 ";
    expect(0, alone + "-s sol.sh --iterations 4", {"No answer was checked"});
    write("crash.sh", "read n; [ $n -lt 3 ]");
    expect(1, alone + "-s crash.sh --iterations 99", {"RE:", "Input 3 0 0 0"});
    write("check.sh", "[ $(cat $2) -lt 2 ]");
    expect(1, alone + "-s brute.sh --checker check.sh --iterations 99", {"WA:", "Input 3 0 0 0"});
    write("judge.sh", "head -1 $1; read twice; [ $twice = $((2 * $(head -1 $1))) ]");
    write("square.sh", "read n; echo $((n * n))");
    expect(1, alone + "-s square.sh --interactor judge.sh --iterations 99", {"WA:", "Input 1 0"});
}

TEST_CASE_FIXTURE(Shell, "any of the three may be a plugin's") {
    expect(1, "tasks stress othello --reference buggy-othello --seed 1",
           {"Right answer (buggy-othello)"});
    expect(0,
           "tasks stress puzzle --solver reference --reference fast --generator plain-generator "
           "--iterations 9",
           {"9 cases passed"});
}

TEST_CASE_FIXTURE(Shell, "no command is promised to repeat the work of an unseeded generator") {
    write("gen.sh", "cat /proc/sys/kernel/random/uuid");
    const Ran ran = expect(1, "tasks stress --command 'echo 0' --reference cat --generator gen.sh",
                           {"The generator ignores its seed"});
    CHECK_FALSE(contains(ran.out, "To reproduce"));
}

TEST_SUITE_END();
