// How `tasks test` runs and judges, for plugins and programs alike.
#include "config.hpp"
#include "support/one_case.hpp"

namespace {

struct Judging : OneCase {
    /// Has a solver and a program commit the same act.
    void both(const std::string& act, const std::string& options, const std::string& verdict,
              Fragments fragments = {}) const {
        fragments.push_back(verdict + " 1.in");
        for (const auto& who : {"misfit --solver " + act, format("--command 'culprit {}'", act)}) {
            expect(verdict == "AC" ? 0 : 1, format("tasks test --cases c {} {}", who, options),
                   fragments);
        }
    }
};

}  // namespace

TEST_SUITE_BEGIN("verdicts");

TEST_CASE_FIXTURE(Judging,
                  "a wrong answer shows the first difference, escaped, and standard error") {
    expect(1, "tasks test misfit --solver wrong",
           {"WA", "line 1, column 1: expected '42', found '22'"});
    script("sol", R"(echo tracing >&2; printf '\033[2J')");
    expect(1, "tasks test --cases c --command ./sol", {"found '\\x1b[2J'", "stderr: tracing"});
    script("sol", "echo tracing >&2; echo 42");
    CHECK_FALSE(contains(output("tasks test --cases c --command ./sol 2>&1"), "tracing"));
}

TEST_CASE_FIXTURE(Judging, "a crash gives its signal or exit code") {
    both("segfault", "", "RE", {"SIGSEGV"});
    both("exit-3", "", "RE", {"exited with code 3"});
}

TEST_CASE_FIXTURE(Judging, "a refused input is INVALID") {
    expect(1, "echo x > c/1.in; tasks test misfit --cases c", {"INVALID", "input:1:1: expected n"});
}

TEST_CASE_FIXTURE(Judging, "time is CPU time, children's too, with a backstop for a sleeper") {
    const Fragments source{"time limit of 100 ms (set by --time-limit)"};
    both("spin", "--time-limit 100ms", "TLE", source);
    both("child-spins", "--time-limit 100ms", "TLE", source);
    both("sleep", "--time-limit 100ms", "TLE", {"slept or waited"});
    expect(1, "tasks test cifre13 --samples --command 'culprit spin'",
           {"700 ms (set by the cifre13 plugin)"});
    script("nap", "sleep 1.2; echo 42");
    expect(0, "tasks test --cases c --command ./nap --time-limit 1");
}

TEST_CASE_FIXTURE(Judging, "memory is peak resident size, children's too") {
    both("use-200", "", "AC");
    both("use-200", "--memory-limit 150M", "MLE", {"150 MiB (set by --memory-limit)"});
    both("children-use-120", "--memory-limit 100M", "MLE");
    CHECK(results(1, "tasks test --cases c --command 'culprit runaway' --memory-limit 64M",
                  ".verdict, .memory_bytes < 1e9") == "MLE true");
}

TEST_CASE_FIXTURE(Judging, "only a program's data counts toward its memory limit") {
    write("sol.cpp", R"(#include <iostream>
#include <vector>
int main() {
    int kibibytes;
    std::cin >> kibibytes;
    const std::vector<char> data(kibibytes << 10, 42);
    std::cout << int(data[kibibytes]);
})");
    output(R"sh(g++ -o sol sol.cpp; n=0
        for size in 21 21 500 2000 21; do echo $size > c/$((++n)).in; echo 42 > c/$n.out; done)sh");
    for (const auto* how : {"-s sol.cpp -j1", "-s sol.cpp -j5", "--command ./sol",
                            R"(--command "sh -c '$PWD/sol | cat'")"}) {
        CHECK(results(1, format("tasks test --cases c --memory-limit 1M {}", how)) ==
              "AC AC AC MLE AC");
    }
    has_verdict("RE", "--command 'culprit segfault' --memory-limit 1M", {"SIGSEGV"},
                "rm c/[2-5].*;");
    write("shares.c", R"(#include <string.h>
#include <sys/mman.h>
int main(void) { memset(mmap(0, 3 << 20, 3, MAP_SHARED | MAP_ANONYMOUS, -1, 0), 1, 3 << 20); })");
    has_verdict("MLE", "-s shares.c --memory-limit 2M");
}

TEST_CASE_FIXTURE(Judging,
                  "a small program's figure for memory is its own, however it starts" *
                      skip_if(host::config::sanitized, "a sanitized worker is too large")) {
    output(R"sh(cp c/1.in c/2.in; cp c/1.out c/2.out
        cp $SOURCE/tests/fixtures/trivial.c sol.c; cc -static -o sol sol.c)sh");
    for (const auto* how :
         {"-s sol.c", "-s sol.c --memory-limit 2M", "--command ./sol --memory-limit 2M"}) {
        CHECK(results(0, format("tasks test --cases c -j1 {}", how),
                      ".memory_bytes | 3e5 < . and . < 1.5e6") == "true true");
    }
}

TEST_CASE_FIXTURE(Judging, "a runtime's words on a full heap explain a failure, and cause none") {
    const std::string java = "java.lang.OutOfMemoryError: Java heap space";
    const std::string thread_died = "Exception in thread \"solver\" " + java;
    const auto after_saying = [&](const std::string& words, const std::string& ending,
                                  const std::string& verdict) {
        script("sol", format("echo '{}' >&2; {}", words, ending));
        has_verdict(verdict, "--command ./sol");
    };
    after_saying(thread_died, "echo 42", "AC");
    after_saying("JavaScript heap out of memory", "echo 42", "AC");
    after_saying(java, "echo 7", "WA");
    after_saying(java, "exit 1", "MLE");
    after_saying(thread_died, "exit 0", "MLE");
}

TEST_CASE_FIXTURE(Judging, "the stack may grow to the memory limit") {
    both("recurse", "", "AC");
    CHECK(results(1, "tasks test misfit --solver recurse-forever --memory-limit 64M") == "MLE");
    CHECK(results(1, "tasks test misfit --command 'culprit recurse-forever' --memory-limit 64M") ==
          "MLE");
}

TEST_CASE_FIXTURE(Judging, "floods, unread input and stray children cannot hang the run") {
    both("flood", "", "OLE", {"output size limit of 256 MiB"});
    both("flood-stderr", "--time-limit 30", "AC");
    both("leave-child", "", "AC");
    expect(0, "seq 1000000 > c/1.in; tasks test --cases c --command trivial");
}

TEST_CASE_FIXTURE(Judging, "every case has a fresh process") {
    output("for i in 2 3 4; do cp c/1.in c/$i.in; cp c/1.out c/$i.out; done");
    CHECK(results(0, "tasks test misfit --cases c --solver global -j1") == "AC AC AC AC");
}

TEST_CASE_FIXTURE(Judging,
                  "every case has figures of its own" *
                      skip_if(host::config::sanitized, "a sanitized worker is too large")) {
    output("for i in 2 3 4; do cp c/1.in c/$i.in; cp c/1.out c/$i.out; done");
    script("sol", "read n; if [ $n = big ]; then echo 21 | culprit use-200; else exec trivial; fi");
    CHECK(results(0, "echo big > c/1.in; tasks test --cases c --command ./sol -j1",
                  ".memory_bytes / 1048576 | if . < 5 then \"small\" elif . > 200 then \"big\" "
                  "else . end") == "big small small small");
}

TEST_CASE_FIXTURE(Judging, "Python and a sanitizer build work under the default limits") {
    write("sol.py", "print(2 * int(input()))\n");
    expect(0, "tasks test --cases c --command 'python3 sol.py'");
    expect(0,
           "cc -fsanitize=address $SOURCE/tests/fixtures/trivial.c; tasks test --cases c --command "
           "./a.out");
}

TEST_CASE_FIXTURE(Judging, "--sanitize names the line that aborted, and says why") {
    write("sol.cpp", R"(#include <cassert>
#include <iostream>
#include <vector>
int main() {
    int n; std::cin >> n;
    std::cerr << std::string(9999, '.') << '\n';
    std::vector<int> a;
    assert(n != 1);
    if (n == 2) a.at(n);
    for (int i = 0; i < n; i++) std::cin >> a[i];
    std::cout << a[0];
})");
    output("for n in 1 2 3; do echo $n > c/$n.in; echo 42 > c/$n.out; done");
    expect(1, "tasks test --cases c -s sol.cpp --sanitize",
           {"an assertion failed: `n != 1', at sol.cpp:8:", "not caught: vector::_M_range_check:",
            "at sol.cpp:9:", "an assertion failed: '__n < this->size()', at sol.cpp:10:"});
}

TEST_CASE_FIXTURE(Judging, "a program works in an empty folder, and no shell runs") {
    script("sol",
           "ls -A; echo spoilt > 1.out; mkdir locked; touch locked/x; chmod 0 locked; echo \"$1\"");
    output("cp c/1.in c/2.in; cp c/1.out c/2.out");
    // Root could clear the locked folder without unlocking it.
    CHECK(results(0, "cd c; as_user tasks test --cases . -j1 --command '../sol \"42 \"'") ==
          "AC AC");
    CHECK(read("c/1.out") == "42\n");
    refuses(2, "tasks test --cases c --command './sol | cat'", {"needs a shell"});
    refuses(2, "tasks test --cases c --command ./missing", {"no such program"});
    refuses(2, "tasks test --cases c --command c/1.in", {"not executable"});
}

TEST_CASE_FIXTURE(Judging, "--files and --files-as judge a program that uses files") {
    script("sol", "echo chatter; culprit < $1.in > $1.out");
    expect(0, "tasks test --cases c --command './sol twice' --files-as twice");
    expect(0, "tasks test --cases c --command './sol twice' --files-as twice.in");
    expect(0, "tasks test misfit --command './sol misfit' --files");
    script("named", "culprit < input.txt > output.txt");
    has_verdict("AC", "--command ./named --input-file input.txt --output-file output.txt");
    has_verdict("AC", "--command 'sed s/21/42/ in' --input-file in");
    has_verdict("WA", "--command ./named --input-file input.txt", {"try --output-file output.txt"});
    expect(1, "tasks test --cases c --command 'touch twice.out'", {"try --files-as twice"});
    expect(1, "tasks test --cases c --command trivial --files-as twice",
           {"WA", "did not write twice.out"});
}

TEST_CASE_FIXTURE(Judging, "--exact and --tolerance change the comparison") {
    CHECK(results(1, "tasks test --cases c --command \"echo ' 42'\" --exact") == "WA");
    CHECK(results(1, "tasks test --cases c --command 'echo 42.00001'") == "WA");
    CHECK(results(0, "tasks test --cases c --command 'echo 42.00001' --tolerance 1e-6") == "AC");
}

TEST_CASE_FIXTURE(Judging, "a plugin's checker takes over, and its own failure is an ERROR") {
    output("plugin flawed lenient bad-checker");
    expect(0, "tasks test lenient --command 'echo 17'");
    expect(1, "tasks test lenient --command 'echo 8'", {"WA", "the last digit is wrong"});
    expect(2, "tasks test bad-checker", {"ERROR", "the checker was killed by SIGSEGV"});
}

TEST_CASE_FIXTURE(Judging,
                  "a program may use the cores that tasks was given, no fewer and no more") {
    output("grep Cpus_allowed_list /proc/self/status > c/1.out");
    const std::string test =
        "tasks test --cases c -j1 --command 'grep Cpus_allowed_list /proc/self/status'";
    expect(0, test);
    expect(0,
           "core=$(grep -o '[0-9]*$' c/1.out); echo Cpus_allowed_list: $core > c/1.out; taskset -c "
           "$core " +
               test);
}

TEST_CASE_FIXTURE(Judging, "a tolerance is exact, and one that would pass anything is refused") {
    has_verdict("WA", "--command 'echo 9007199254740992' --tolerance 0", {},
                "echo 9007199254740993 > c/1.out;");
    has_verdict("AC", "--command 'echo 1e-400' --tolerance 1e-6", {}, "echo 0 > c/1.out;");
    refuses(2, "tasks test --cases c --command cat --tolerance 1e6", {"such as 1e-6"});
}

TEST_CASE_FIXTURE(Judging, "by default, no more cases run at once than a cgroup has cores for" *
                               needs_mounts()) {
    write("inner", R"sh(mount -t tmpfs none /sys/fs/cgroup; mkdir /sys/fs/cgroup/{cpu,unified}
        echo 100000 100000 | tee /sys/fs/cgroup/{,unified/}cpu.max > /dev/null
        echo 100000 | tee /sys/fs/cgroup/cpu/cpu.cfs_{quota,period}_us > /dev/null
        tasks -v test --cases c --command trivial)sh");
    expect(0, "unshare -rm bash inner", {}, {"running 1 case at once"});
}

TEST_CASE_FIXTURE(Judging, "a closed pipe ends the run, which cleans up") {
    script("sol", "read n; [ $n = 21 ] || sleep 600; echo 42");
    expect(141, R"sh(echo 0 > c/2.in; exec 3> >(:); wait $!
        tasks test --cases c --command ./sol --time-limit 99 -j2 >&3)sh");
}

TEST_CASE_FIXTURE(Judging, "cases run at once, and print in order") {
    // The first case cannot end until the second has.
    script("sol", format("read n; cd {}; [ $n = 21 ] || touch second\n"
                         "until [ -e second ]; do sleep 0.01; done; echo 42",
                         path().native()));
    output("echo 0 > c/2.in; echo 42 > c/2.out");
    CHECK(results(0, "tasks test --cases c --command ./sol -j2 --unconfined", ".case") ==
          "1.in 2.in");
}

TEST_CASE_FIXTURE(Judging, "a signal keeps finished rows however long their report is") {
    script("sol", format("read n; [ $n = 0 ] && touch {} && exec sleep 600; seq 9999 >&2",
                         path("started").native()));
    output("for i in {2..300}; do cp c/1.in c/$i.in; cp c/1.out c/$i.out; done; echo 0 > c/300.in");
    expect(130, R"sh(tasks test --cases c --command ./sol -j1 --unconfined --json r.json &
        await started; kill -INT $!; wait $!)sh");
    CHECK(read("r.json.partial").size() > 512 << 10);
    CHECK(output("jq '.results | length' r.json.partial") == "299\n");
}

TEST_CASE_FIXTURE(Judging,
                  "a signal keeps finished rows, spares an earlier report, and cleans up") {
    script("sol", format("read n; [ $n = 21 ] && exec echo 42\n"
                         "touch junk {}; setsid sleep 600 & sleep 600",
                         path("started").native()));
    output("echo 0 > c/2.in; echo 42 > c/2.out; echo earlier > r.json");
    for (const auto& [signal, number] : {std::pair{"INT", 2}, {"TERM", 15}, {"KILL", 9}}) {
        expect(128 + number, format(R"sh(rm -f started r.json.partial
            tasks test --cases c --command ./sol -j1 --unconfined --json r.json &
            await started; kill -{} $!; wait $!)sh",
                                    signal));
        CHECK(leftovers().empty());
        CHECK(read("r.json") == "earlier\n");
        if (number != 9) {
            expect(1, "tasks report r.json.partial", {"1 of 1 accepted"}, {"was interrupted"});
        }
    }
}

TEST_CASE_FIXTURE(Judging, "a program that is only short of a core is not taken for a sleeper") {
    // With 16 on one core, each needs 1.6 s for its 0.1 s, and the backstop is at 1.4 s.
    expect(0, R"sh(for i in {2..16}; do cp c/1.in c/$i.in; cp c/1.out c/$i.out; done
        taskset -c $(taskset -pc $$ | grep -o '[0-9]*$') tasks test --cases c -j16 --time-limit 200ms --command 'culprit work')sh");
}

TEST_CASE_FIXTURE(Judging, "work done while a plugin loads counts toward its solver's time") {
    CHECK(
        results(
            1,
            "plugin flawed precomputes; tasks test precomputes --solver fast --time-limit 300ms") ==
        "TLE");
}

TEST_CASE_FIXTURE(Judging,
                  "a mistyped script is no verdict, and a report never replaces a script") {
    refuses(2, "tasks test --cases c --command trivial --checker 'python3 chek.py'",
            {"there is no file chek.py"});
    script("sol", "echo 42");
    for (const auto* command : {"test --command ./sol", "bench --command 'sh sol'",
                                "test --command trivial --checker ./sol"}) {
        refuses(2, format("tasks {} --cases c --json sol", command), {"sol is about to be run"});
    }
}

TEST_SUITE_END();
