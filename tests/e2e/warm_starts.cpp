// A Python program's first run has a plain start, and its later runs are forks of an interpreter
// that waits. Nothing that the program does may come out differently.
#include "process/confine/landlock.hpp"
#include "support/one_case.hpp"

namespace {

struct Sample {
    std::string name;
    std::string verdict;
    std::string source;
};

/// Each has the input 21, whose answer is 42.
const std::vector<Sample> python_samples{
    {"streams", "AC", R"(import os, sys
print(os.read(0, 1), sys.stdin.buffer.read(1), sys.stdin.seekable(), file=sys.stderr)
print(sys.stdout.seekable(), sys.stdout.line_buffering, sys.stdout.encoding, file=sys.stderr)
os.write(1, b'4'); print(2))"},
    {"reopened", "AC", "print(2 * int(open(0).read()), file=open('/dev/stdout', 'w'))"},
    {"unflushed", "AC", "out = open(1, 'w')\ndef f(): pass\nout.write('42')"},
    {"wrapped", "AC", "import io\nout = io.TextIOWrapper(open(1, 'wb', 0))\nout.write('42')"},
    {"surroundings", "RE", R"("""Its doc."""
import os, resource, signal, sys, __main__
print(sys.argv, getattr(sys, 'orig_argv', 0), sys.path, __file__, __doc__, list(globals()),
      vars(__main__) is globals(), __loader__.path, sys.flags, os.getpgrp() == os.getpid(),
      sorted(os.listdir('/proc/self/fd')), resource.getrlimit(resource.RLIMIT_STACK),
      os.getcwd() == os.environ['TMPDIR'], len(os.environ), signal.getsignal(signal.SIGPIPE),
      [line for line in open('/proc/self/status') if line.startswith(('Sig', 'Cpus_allowed:'))][2:],
      {'ctypes', '_socket'} - set(sys.builtin_module_names) & set(sys.modules), file=sys.stderr)
os.wait())"},
    {"traceback", "RE", "def f():\n    try: [][0]\n    except IndexError: 1 / 0\nf()"},
    {"hook", "RE", R"(import sys, traceback
sys.excepthook = lambda kind, error, trace: sys.stderr.write(str(traceback.format_tb(trace)))
raise ValueError)"},
    {"exit_code", "RE", "print(42); exit(3)"},
    {"exit_text", "RE", "import sys; sys.exit('no')"},
    {"interrupt", "RE", "raise KeyboardInterrupt"},
    {"signal", "RE", R"(import signal, threading, time
main = threading.get_ident()
threading.Thread(target=signal.pthread_kill, args=(main, signal.SIGTERM)).start()
time.sleep(5))"},
    {"endings", "AC", R"(import atexit, threading, time
atexit.register(print, 2)
threading.Thread(target=lambda: time.sleep(0.01) or print(4, end='')).start()
threading.Thread(target=time.sleep, args=(60,), daemon=True).start())"},
    {"finaliser", "RE", R"(import sys
class Last:
    def __del__(self, write=sys.stderr.write): write('the end')
last = Last()
sys.exit(1))"},
    {"recursion", "AC", R"(import sys
def depth(n):
    try: return depth(n + 1)
    except RecursionError: return n
print(sys.getrecursionlimit(), sys.implementation.name == 'pypy' or depth(0), file=sys.stderr)
sys.setrecursionlimit(10 ** 6)
def count(n): return n and 1 + count(n - 1)
print(count(12600) // 300))"},
    {"state", "AC", R"(import math, os
print(getattr(math, 'left', 42) + len(os.listdir('.')))
math.left = 0; open('left', 'w').close())"},
    {"too_large", "MLE", "data = b'x' * (150 << 20); print(42)"},
};

struct WarmStarts : OneCase {
    WarmStarts() { output("for n in 2 3; do cp c/1.in c/$n.in; cp c/1.out c/$n.out; done"); }

    /// Not a launcher on the PATH, which may be slow, or need a home.
    void use(const std::string& interpreter) const {
        write("languages.ini",
              format("[python]\ncompile =\nrun = /usr/bin/{} -B {{original}}\n", interpreter));
        output(R"sh(install -D languages.ini "$(tasks paths languages)")sh");
    }

    std::string each_run(int code, const std::string& options,
                         const std::string& expression) const {
        return results(code, "tasks test -j1 --cases c " + options, expression);
    }
};

constexpr auto is_warm = "(__import__('sys')._getframe().f_back is not None)";

Skip needs_pythons() {
    return skip_if(!host::fs::exists("/usr/bin/python3") || !host::fs::exists("/usr/bin/pypy3"),
                   "it needs python3 and pypy3 in /usr/bin");
}

}  // namespace

TEST_SUITE_BEGIN("warm_starts");

TEST_CASE_FIXTURE(WarmStarts, "a warm start ends as a plain one does" * needs_pythons()) {
    for (const std::string interpreter : {"python3", "pypy3"}) {
        use(interpreter);
        for (const auto& [name, verdict, source] : python_samples) {
            INFO(interpreter, ": ", name);
            write("sol.py", source);
            // Meson sets that variable, which makes PyPy touch all the memory that it reserves.
            run("unset MALLOC_PERTURB_; tasks test -j1 --cases c -s sol.py --memory-limit 140M "
                "--json runs.json");
            const auto ending = [&](int run) {
                return output(
                    format("jq -r '.results[{}] | .verdict, .detail, .stderr' runs.json", run));
            };
            const std::string plain = ending(0);
            CHECK(plain.starts_with(verdict + '\n'));
            CHECK(ending(2) == plain);
        }
    }
}

TEST_CASE_FIXTURE(WarmStarts, "later runs are warm, and pay for the start" * needs_pythons()) {
    write("sol.py", format("print(42 if {} else 0)", is_warm));
    for (const std::string interpreter : {"python3", "pypy3"}) {
        use(interpreter);
        CHECK(each_run(1, "-s sol.py", ".verdict") == "WA AC AC");
        expect(1, "tasks test -j1 --cases c -s sol.py --json runs.json");
        output(
            "jq -e '[.results[].memory_bytes / 1048576] | 0.9 * .[0] < .[2] and .[2] < .[0] + 2' "
            "runs.json");
    }
    write("files.py",
          format("print(2 * int(open('in').read()) * {}, file=open('out', 'w'))", is_warm));
    CHECK(each_run(1, "-s files.py --input-file in --output-file out", ".verdict") == "WA AC AC");
}

TEST_CASE_FIXTURE(WarmStarts,
                  "bench, and what cannot be warm, has plain starts" * needs_pythons()) {
    use("python3");
    const std::string plain_only = format("print(0 if {} else 42)\n", is_warm);
    write("sol.py", plain_only);
    expect(0, "tasks bench --cases c/1.in -s sol.py --runs 3");
    CHECK(each_run(0, "-s sol.py --memory-limit 15M", ".verdict") == "AC AC AC");
    write("sol.py", format("data = b'x' * ({} << 26)\nprint(42)", is_warm));
    CHECK(each_run(0, "-s sol.py --memory-limit 50M", ".verdict") == "AC AC AC");
    write("judge.sh", "read answer; test $answer = 42");
    CHECK(each_run(0, "-s sol.py --memory-limit 50M --interactor judge.sh", ".verdict") ==
          "AC AC AC");
    for (const auto* reason : {"hash('a')", "x = 1 is 1"}) {
        write("sol.py", plain_only + reason);
        CHECK(each_run(0, "-s sol.py", ".verdict") == "AC AC AC");
    }
}

TEST_CASE_FIXTURE(WarmStarts,
                  "a plain start decides a TLE that a warm one may have caused" * needs_pythons()) {
    use("python3");
    output("rm c/3.*");
    // Only a warm run is over the limit: it is charged for the imports, outside its own clock.
    write("sol.py",
          R"(import argparse, dataclasses, decimal, json, pathlib, statistics, time, typing, os
while time.process_time() < 0.285: pass
os.write(1, b'42'); os._exit(0))");
    CHECK(each_run(0, "-s sol.py --time-limit 300ms", ".verdict") == "AC AC");
    write("sol.py", format("import time\nif {}: time.sleep(60)\nprint(42)", is_warm));
    CHECK(each_run(0, "-s sol.py --time-limit 200ms", ".verdict") == "AC AC");
}

TEST_CASE_FIXTURE(WarmStarts, "a thread of a warm run learns that the main thread has ended") {
    write("sol.c", R"(#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
pthread_t first;
pthread_mutex_t held;
void* outlive(void* unused) {
    if (pthread_join(first, 0) == 0 && pthread_mutex_trylock(&held) == 130 /* EOWNERDEAD */) puts("42");
    exit(0);
}
int main(void) {
    pthread_mutexattr_t robust = {0};
    pthread_mutexattr_setrobust(&robust, PTHREAD_MUTEX_ROBUST);
    pthread_mutex_init(&held, &robust);
    pthread_mutex_lock(&held);
    first = pthread_self();
    pthread_t second;
    pthread_create(&second, 0, outlive, 0);
    pthread_exit(0);
})");
    // With so long a limit, a second try cannot be what passes.
    CHECK(results(0, "timeout 60 tasks test -j1 --cases c -s sol.c --time-limit 99") == "AC AC AC");
}

TEST_CASE_FIXTURE(WarmStarts,
                  "each run draws afresh, and sets change their order" * needs_pythons()) {
    output("for n in $(seq 4 12); do cp c/1.in c/$n.in; cp c/1.out c/$n.out; done");
    write("sol.py", "import random, sys\nsys.exit(f'{random.random()} {\"a\".__hash__()}')");
    const auto distinct = [&](int word) {
        return std::stoi(output(format(
            "jq '[.results[1:][].stderr / \" \" | .[{}]] | unique | length' runs.json", word)));
    };
    for (const std::string interpreter : {"pypy3", "python3"}) {
        use(interpreter);
        expect(1, "tasks test -j1 --cases c -s sol.py --json runs.json");
        CHECK(distinct(0) == 11);
    }
    CHECK(distinct(1) == 2);
}

TEST_CASE_FIXTURE(WarmStarts, "both sides of a dialogue are warm" * needs_pythons()) {
    use("python3");
    // It reads to the end, since a run that is stopped does not count as a first one.
    write("judge.py",
          format("print(21, flush=True)\nexit(int(open(0).read()) != 42 or not {})", is_warm));
    write("sol.py",
          format("import sys\nprint(2 * int(input()) * {} + sys.stdin.seekable())", is_warm));
    CHECK(each_run(1, "-s sol.py --interactor judge.py", ".verdict") == "WA AC AC");
    output("echo 0 > c/3.in");
    write("judge.sh", "cat $1; read reply");
    write("sol.py", "if input() == '0': input()\nprint(0)");
    expect(1, "tasks test -j1 --cases c -s sol.py --interactor judge.sh",
           {"2 of 3 accepted", "is a flush missing?"});
}

TEST_CASE_FIXTURE(WarmStarts, "a generator is warm, however it is named" * needs_pythons()) {
    use("python3");
    write("gen.py",
          "import random, sys\nprint(int(sys.argv[1]), random.random())\n"
          "assert 'warm_start' not in open('/proc/self/cmdline').read(), 'warm'");
    for (const auto* generator : {"gen.py", "'/usr/bin/python3 gen.py'"}) {
        const Ran ran =
            run(format("tasks stress -j1 --command cat --generator {} --iterations 9", generator));
        CHECK(contains(ran.out + ran.err, "AssertionError: warm"));
    }
}

TEST_CASE_FIXTURE(WarmStarts, "a run is confined, and cannot reach the interpreter" *
                                  needs_pythons() *
                                  skip_if(!host::has_landlock(), "this kernel has no Landlock")) {
    use("python3");
    write("sol.py", format(R"(import os
worker = os.getppid()
[waiting] = set(open(f'/proc/{{worker}}/task/{{worker}}/children').read().split()) - {{str(os.getpid())}}
def is_refused(*arguments):
    try: open(*arguments)
    except PermissionError: return 14
print(is_refused(f'/proc/{{waiting}}/mem') + is_refused('{0}/c/1.out') + is_refused('{0}/new', 'w')))",
                           path().native()));
    CHECK(each_run(1, "-s sol.py", ".verdict") == "RE AC AC");
}

TEST_CASE_FIXTURE(WarmStarts, "a lost interpreter is not the solution's fault" * needs_pythons()) {
    use("python3");
    write("sol.py", R"(import os
worker = os.getppid()
for child in open(f'/proc/{worker}/task/{worker}/children').read().split():
    if int(child) != os.getpid(): os.kill(int(child), 9)
print(42))");
    CHECK(each_run(0, "-s sol.py --unconfined", ".verdict") == "AC AC AC");
}

TEST_CASE_FIXTURE(WarmStarts, "interpreters end with a killed host or worker" * needs_pythons()) {
    use("python3");
    write("sol.py", format("import os, time\nif {}:\n    open('{}', 'w').write(str(os.getppid()))\n"
                           "    time.sleep(60)",
                           is_warm, path("worker").native()));
    for (const auto* victim : {"$!", "$(cat worker)"}) {
        output(format(
            "rm -f worker; tasks test -j1 --cases c/1.in --cases c/2.in -s sol.py --unconfined &\n"
            "eventually test -s worker; kill -KILL {}; wait $! || true",
            victim));
        CHECK(leftovers().empty());
    }
}

TEST_CASE_FIXTURE(WarmStarts, "a C program's warm start is like a plain one, and is confined") {
    // The kernel's flag 0x40 marks a process that has forked and not called exec.
    write("sol.c", format(R"(#include <stdio.h>
#include <stdlib.h>
int close[9], chdir[9], runs, dup(int), getppid(void), getpid(void), getpgrp(void);
__attribute__((constructor)) void count(void) {{ ++runs; }}
int main(int argc, char** argv) {{
    char stat[999];
    unsigned flags;
    fgets(stat, sizeof stat, fopen("/proc/self/stat", "r"));
    sscanf(stat, "%*d %*s %*c %*d %*d %*d %*d %*d %u", &flags);
    scanf("%d", close);
    const int spare = dup(0);
    fprintf(stderr, "%s input=%d runs=%d argc=%d spare=%d clean=%d leader=%d confined=%d;",
            flags & 0x40 ? "fork" : "exec", close[0], runs, argc, spare,
            !getenv("TASKS_WARM_START"), getpid() == getpgrp(), !fopen("{}", "r"));
    abort();
}})",
                          path("c/1.out").native()));
    const auto three_runs = [](int confined) {
        return format(
            "exec {0}; fork {0}; fork {0};",
            format("input=21 runs=1 argc=1 spare=4 clean=1 leader=1 confined={}", confined));
    };
    CHECK(each_run(1, "-s sol.c", ".stderr") == three_runs(1));
    CHECK(each_run(1, "-s sol.c --unconfined", ".stderr") == three_runs(0));
    CHECK(each_run(1, "-s sol.c", R"(.detail | test("SIGABRT"))") == "true true true");
}

TEST_SUITE_END();
