// A solution answers for what it does, and for nothing that the machine or tasks does.
#include "config.hpp"
#include "support/one_case.hpp"

namespace {

struct Blaming : OneCase {
    void java(const std::string& body) const {
        write("Main.java",
              "class Main { static volatile Object kept; public static void main(String[] a) { " +
                  body + " System.out.println(42); } }");
        output("javac Main.java");
    }
};

constexpr auto on_one_core = "taskset -c $(taskset -pc $$ | grep -o '[0-9]*$')";

}  // namespace

TEST_SUITE_BEGIN("blame");

TEST_CASE_FIXTURE(Blaming, "standard output may be opened again, as a pipe may") {
    script("sol", "printf 4 > /dev/stdout; printf 2 > /proc/self/fd/1");
    has_verdict("AC", "--command ./sol");
    script("sol", "echo junk > /dev/stdout; echo 42 > /dev/stdout");
    has_verdict("WA", "--command ./sol");
    has_verdict("AC", "--command 'seq 3000000'", {}, "seq 3000000 > c/1.out;");
}

TEST_CASE_FIXTURE(Blaming, "a program sees its words as typed, and paths among them still lead") {
    output("touch 42; mkdir -p Main deep/er; echo 42 > data; echo 42 > deep/data");
    has_verdict("AC", "--command 'echo 42'");
    has_verdict("AC", "--command 'echo Main . .. ./data'", {}, "echo Main . .. ./data > c/1.out;");
    output("echo 42 > c/1.out");
    for (const auto* command : {"cat ../../data", "cat ../data", "cat ../er/../data",
                                "env -C .. cat data", "env -C ../.. cat deep/data"}) {
        expect(0, format("cd deep/er; tasks test --cases ../../c --command '{}'", command));
    }
    write("sol.sh", R"sh(cat "$(dirname "$0")/data")sh");
    has_verdict("AC", "--command 'sh sol.sh'");
}

TEST_CASE_FIXTURE(Blaming,
                  "Java is held to its live data, on any number of cores" * needs("javac")) {
    const std::string run = "--command 'java -cp . Main' --memory-limit ";
    java("kept = new byte[150 << 20];");
    has_verdict("AC", run + "256", {}, "mkdir Main;");
    has_verdict("AC", run + "256", {}, on_one_core);
    has_verdict("MLE", run + "128");
    java("for (int i = 0; i < 100000; ++i) kept = new int[4000];");
    for (const auto* limit : {"64", "96", "256"}) has_verdict("AC", run + limit);
    java("var all = new java.util.ArrayList<int[]>(); while (a != null) all.add(new int[4000]);");
    has_verdict("MLE", run + "128");
    java("kept = 1;");
    has_verdict("AC", "--command 'java -XX:+UseG1GC -Xmx32m -cp . Main'");
}

TEST_CASE_FIXTURE(Blaming, "Node is held to its live data" * needs("node")) {
    write("sol.js",
          R"(const live = Array.from({length: +process.argv[2] * 128}, () => Array(1024).fill(0.5));
for (let i = 0; i < 100000; ++i) live[i % live.length] = Array(1024).fill(i + 0.5);
require('fs').writeFileSync('/dev/stdout', '4'); require('fs').writeFileSync('/dev/stdout', '2');)");
    has_verdict("AC", "--command 'node sol.js 32' --memory-limit 128");
    has_verdict("MLE", "--command 'node sol.js 200' --memory-limit 128");
}

TEST_CASE_FIXTURE(Blaming, "a thread starts under a limit that is larger than the machine") {
    has_verdict("AC", "--command 'culprit thread' --memory-limit 4096G");
    has_verdict("AC", "misfit --solver thread --memory-limit 32G");
}

TEST_CASE_FIXTURE(Blaming, "a limit of the machine is an ERROR that names it") {
    has_verdict("ERROR", "--command 'culprit recurse'", {"limits the stack to 8 MiB"},
                "ulimit -s 8192;");
    // A sanitized worker is so large that its child seems to have filled a small stack.
    has_verdict("RE", "--command 'culprit segfault'", {},
                host::config::sanitized ? "ulimit -s 262144;" : "ulimit -s 16384;");
    has_verdict("ERROR", "--command 'culprit spin'", {"limits CPU time to 1 s"}, "ulimit -t 1;");
    script("sol", "seq 99999 > x.out || true");
    for (const auto* options :
         {"--command 'seq 99999'", "--command ./sol --files-as x", "misfit --solver flood"}) {
        has_verdict("ERROR", options, {"limits a file to 100 KiB"}, "ulimit -f 100;");
    }
    write("lost", "#!/usr/bin/env no-such-language\n");
    has_verdict("ERROR", "--command ./lost", {"lacks its interpreter"}, "chmod +x lost;");
}

TEST_CASE_FIXTURE(Blaming, "a limit on address space is the machine's too" *
                               skip_if(host::config::sanitized, "ASan reserves terabytes")) {
    has_verdict("ERROR", "--command 'culprit use-200'", {"ulimit -v"}, "ulimit -v 180000;");
}

TEST_CASE_FIXTURE(Blaming, "a full TMPDIR is an ERROR, not a wrong answer" * needs_mounts()) {
    script("sol", "seq 99999 > x.out || true");
    write("inner", "mount -t tmpfs -o size=64k none $TMPDIR; exec \"$@\"");
    has_verdict("ERROR", "--command ./sol --files-as x", {"there is no space left in"},
                "unshare -rm bash inner");
}

TEST_CASE_FIXTURE(Blaming, "a file past the output limit is OLE, however the program ends") {
    write("sol.py", "f = open('x.out', 'w')\nf.seek(256 << 20)\nf.write('x' * 99999)\nf.close()");
    script("sol", "dd if=/dev/zero of=x.out bs=1M seek=256 count=1; exit $1");
    for (const auto* command : {"python3 sol.py", "./sol 0", "./sol 1"}) {
        has_verdict("OLE", format("--command '{}' --files-as x", command));
    }
}

TEST_CASE_FIXTURE(Blaming, "the time of children that nobody waits for counts") {
    has_verdict("TLE", "--command 'culprit unwaited-children' --time-limit 0.5");
    has_verdict("TLE", "misfit --solver unwaited-children --time-limit 0.5");
}

TEST_CASE_FIXTURE(Blaming, "a program starts clean, however tasks was started") {
    const std::string spoilt =
        "exec 7< /dev/null; env --block-signal=ALRM --ignore-signal=QUIT,HUP";
    output("printf 'SigBlk: %016d SigIgn: %016d' 0 0 > c/1.out");
    has_verdict("AC", "--command 'grep -e ^SigBlk -e ^SigIgn /proc/self/status'", {}, spoilt);
    output("echo 0 1 2 3 > c/1.out");  // the last is ls's own
    has_verdict("AC", "--command 'ls /proc/self/fd'", {}, spoilt);
}

TEST_CASE_FIXTURE(Blaming, "limits and clean-up work on a kernel that lists no children" *
                               skip_if(host::config::sanitized, "ASan has to be loaded first")) {
    const std::string there = "LD_PRELOAD=$FIXTURES/no-children.so";
    has_verdict("MLE", "--command 'culprit children-use-120' --memory-limit 100M", {}, there);
    has_verdict("TLE", "--command 'culprit child-spins' --time-limit 0.1", {"exceeded"}, there);
    has_verdict("AC", "--command 'culprit leave-child'", {}, there);
}

TEST_CASE_FIXTURE(Blaming, "a plugin or a program that changes during a run is an ERROR") {
    output("cp c/1.in c/2.in; cp c/1.out c/2.out; cp $FIXTURES/misfit.so my.so");
    script("rebuild", format("cat $FIXTURES/misfit.so > {}", path("my.so").native()));
    CHECK(results(2, "tasks test ./my.so --cases c -j1 --checker ./rebuild --unconfined",
                  ".verdict, (.detail // \"\" | test(\"changed during\"))") ==
          "AC false ERROR true");
    script("sol", "echo 42; echo >> $0");
    has_verdict("ERROR", "--command ./sol --unconfined", {"sol changed during the run"});
}

TEST_CASE_FIXTURE(Blaming, "the time for which a whole run was stopped does not count") {
    script("sol", "sleep 0.3; sleep 0.3; sleep 0.3; echo 42");
    expect(0, R"sh(tree() { echo $1; for child in $(pgrep -P $1); do tree $child; done; }
        tasks test --cases c --command ./sol --time-limit 0.3 & host=$!
        is_deep() { (($(tree $host | wc -l) >= 4)); }; eventually is_deep
        all=$(tree $host); kill -STOP $all; sleep 2; kill -CONT $all; wait $host)sh");
}

TEST_CASE_FIXTURE(Blaming, "a program's children end with a killed worker, or a killed host") {
    const std::string child_of = "child_of() { eventually pgrep -P $1; pgrep -P $1; }\n";
    expect(2, child_of + R"sh(tasks test --cases c --command 'culprit sleep-with-child' & host=$!
               worker=$(child_of $host); child_of $(child_of $worker); kill -KILL $worker; wait $host)sh",
           {"ERROR 1.in", "the worker that ran it died"});
    CHECK(leftovers().empty());
    expect(137, child_of + R"sh(tasks run misfit -i c/1.in --solver sleep-with-child & host=$!
        child_of $(child_of $host); kill -KILL $host; wait $host)sh");
}

TEST_SUITE_END();
