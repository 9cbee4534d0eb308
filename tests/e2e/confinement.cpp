// What a judged program cannot do, and what it still can.
#include <sys/syscall.h>
#include <unistd.h>

#include "support/one_case.hpp"

namespace {

Skip needs_landlock(long version) {
    return skip_if(syscall(SYS_landlock_create_ruleset, nullptr, 0, 1) < version,
                   format("this kernel lacks version {} of Landlock", version));
}

struct Confined : OneCase {
    /// As root and as another user, the shell command has to fail, but succeed with --unconfined.
    void stops(const std::string& act, const std::string& cases = "c") const {
        script("sol", format("cd {}; if ({}) > /dev/null 2>&1; then echo did; else echo 42; fi",
                             path().native(), act));
        for (const auto* user : {"", "as_user"}) {
            const auto test = format("{} tasks test --cases {} --command ./sol", user, cases);
            expect(0, "echo precious > notes; " + test);
            CHECK(read("notes") == "precious\n");
            expect(1, test + " --unconfined", {"found 'did'"});
        }
    }

    void allows(const std::string& options) const {
        for (const auto* user : {"", "as_user"}) has_verdict("AC", options, {}, user);
    }
};

}  // namespace

TEST_SUITE_BEGIN("confinement");

TEST_CASE_FIXTURE(Confined,
                  "a program cannot change a file outside its folder" * needs_landlock(3)) {
    for (const auto* act :
         {"echo x > notes", "echo x >> notes", "rm notes", "mv notes other", "truncate -s 0 notes",
          "mkdir -p new/$$", "touch ~/$$", "ln notes $TMPDIR/x"}) {
        stops(act);
    }
    expect(1, "echo precious > notes; tasks test --cases c --command 'tee notes'");
    CHECK(read("notes") == "precious\n");
}

TEST_CASE_FIXTURE(Confined, "a program cannot read the cases by any path" * needs_landlock(1)) {
    output(
        "mkdir store; echo 42 > store/real; ln -s ../store/real c/2.out; cp c/1.in c/2.in\n"
        "ln -s c/1.out soft; ln c/1.out hard");
    for (const auto* file : {"c/1.out", "c/1.in", "c/2.out", "store/real", "soft", "hard",
                             "/proc/self/root$PWD/c/1.out"}) {
        stops(format("cat {}", file));
    }
    stops("cat c/2.in", "c/1.in");
    expect(1, "tasks test --cases c --command 'cat c/1.out'", {"Permission denied"});
}

TEST_CASE_FIXTURE(Confined, "a program cannot have an answer read for it" * needs_landlock(1)) {
    script("sol", format("ln -s {} x.out", path("c/1.out").native()));
    has_verdict("WA", "--command ./sol --files-as x", {"did not write x.out"});
}

TEST_CASE_FIXTURE(Confined, "a program cannot read the folder of another job" * needs_landlock(1)) {
    output("cp c/1.out c/2.out; echo 0 > c/2.in");
    // Each waits to see the other's input file, which it can list.
    script("sol", R"sh(until [ $(ls ../*/x.in ../*/x.out 2>&- | wc -l) -ge 2 ]; do sleep 0.01; done
        [ $(cat ../*/x.in 2>&- | wc -l) = 1 ] && echo 42 > x.out; sleep 0.1)sh");
    expect(0, "tasks test --cases c --command ./sol --files-as x -j2");
}

TEST_CASE_FIXTURE(Confined, "a program has no TCP" * needs_landlock(4)) {
    write("listen.py", R"(import socket, time
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
time.sleep(60)
)");
    write("sol", "exec 3<> /dev/tcp/127.0.0.1/$1 && echo connected || echo 42");
    expect(0, R"sh(python3 listen.py > port & trap "kill $!" EXIT; eventually test -s port
        for user in env as_user; do
            $user tasks test --cases c --command "bash sol $(cat port)"
            ($user tasks test --cases c --command "bash sol $(cat port)" --unconfined || true) |
                grep connected
        done)sh");
}

TEST_CASE_FIXTURE(Confined, "a program signals only its own processes" * needs_landlock(6)) {
    stops("kill -0 $PPID");
    script("sol", "sleep 600 & kill $! && echo 42");
    allows("--command ./sol");
}

TEST_CASE_FIXTURE(Confined,
                  "a program has its folder, its helpers and the system" * needs_landlock(2)) {
    script("sol", R"sh([ "$TMPDIR" = "$PWD" ] && mkdir a b && echo 42 > a/x && ln a/x b/x &&
        mktemp > /dev/null && head -c1 /etc/passwd /dev/urandom > /dev/null && cat b/x)sh");
    allows("--command ./sol");
    write("c/helper.py", "def twice(n): return 2 * n");
    write("c/sol.py", "import helper\nprint(helper.twice(int(open('/dev/stdin').read())))");
    allows("--command '/usr/bin/python3 c/sol.py'");
}

TEST_CASE_FIXTURE(Confined, "a checker writes only in its folder" * needs_landlock(1)) {
    script("check",
           format("echo x > {}; cmp $2 {}", path("notes").native(), path("c/1.out").native()));
    output("echo precious > notes");
    allows("--command trivial --checker ./check");
    CHECK(read("notes") == "precious\n");
}

TEST_CASE_FIXTURE(Confined, "stress and bench confine programs too" * needs_landlock(1)) {
    script("sol", format("rm -f {}; plain-othello", path("notes").native()));
    output(
        "echo precious > notes; tasks stress othello --command ./sol --iterations 2\n"
        "tasks bench othello --size 1 --runs 1 --command ./sol");
    CHECK(read("notes") == "precious\n");
}

TEST_CASE_FIXTURE(Confined, "with no Landlock, tasks says so once and carries on") {
    output("cp c/1.in c/2.in; cp c/1.out c/2.out");
    const Ran ran = expect(0, "without-landlock tasks test --cases c --command trivial -j2",
                           {"2 of 2 accepted"}, {"programs are not confined"});
    CHECK(std::ranges::count(ran.err, '\n') == 1);
    CHECK(expect(0, "without-landlock tasks test --cases c --command trivial --unconfined").err ==
          "");
    CHECK_FALSE(
        contains(expect(0, "without-landlock tasks test misfit --solver right").err, "Landlock"));
}

TEST_SUITE_END();
