// No output replaces a file that the user needs, and results are kept wherever they can be.
#include "support/one_case.hpp"

namespace {

struct Precious : OneCase {
    /// The command has to be refused, and leave the file as it was.
    void spares(const std::string& file, const std::string& command,
                const std::string& reason) const {
        const std::string before = read(file);
        refuses(2, command, {reason});
        CHECK(read(file) == before);
    }
};

}  // namespace

TEST_SUITE_BEGIN("outputs");

TEST_CASE_FIXTURE(Precious, "report replaces saved results only if it merges them in") {
    output("for n in a b c; do tasks test othello --json $n.json; done");
    spares("a.json", "tasks report --json a.json b.json c.json", "this report does not include");
    spares("b.json", "tasks report a.json --baseline b.json --json b.json", "is the baseline");
    spares("b.json", "tasks bench othello --baseline b.json --json b.json", "is the baseline");
    output(R"sh(head -c 99 c.json > cut.json; jq '.format = 99' c.json > new.json)sh");
    for (const std::string file : {"c.json", "cut.json", "new.json"}) {
        spares(file, "tasks report a.json --html " + file, "holds saved results");
        spares(file, "tasks report a.json --json " + file, "holds saved results");
    }
    CHECK(output("tasks report [ab].json --json a.json > /dev/null; jq '.runs | length' a.json") ==
          "2\n");
    output("tasks report [bc].json --json all.json; tasks report c.json --json all.json");
}

TEST_CASE_FIXTURE(Precious, "no command's output replaces its plugin") {
    output("cp $BUILD/plugins/othello.so my.so; ln -s my.so link; echo 0 > in");
    for (const auto* command :
         {"run ./my.so -i in -o my.so", "run ./my.so -i in -o link", "gen ./my.so -o my.so",
          "explain ./my.so -i in --svg my.so", "call -i in -o my.so ./my.so from-transcript",
          "test ./my.so --csv my.so", "bench othello --against ./my.so --html my.so"}) {
        spares("my.so", format("tasks {}", command), "is about to be run");
    }
    spares("in", "tasks call -o in misfit echo in", "is about to be run");
}

TEST_CASE_FIXTURE(Precious, "a report replaces no case, even one that is not run") {
    output("cp c/1.in c/2.in; cp c/1.out c/2.out");
    spares("c/2.in", "tasks test --cases c/1.in --command cat --csv c/2.in", "is part of a case");
    spares("c/2.out", "tasks bench --cases c --shard 1/2 --command cat --csv c/2.out",
           "is part of the case 2.in");
}

TEST_CASE_FIXTURE(Precious, "a report replaces no program, however the command reaches it") {
    for (const auto* name : {"sol", "my sol", "helper.py"}) write(name, "print(42)");
    for (const auto* command : {R"x("sh -c 'python3 $PWD/sol'")x", R"x("env --unset=sol true")x",
                                R"x("sh -c 'python3 <$PWD/sol|cat'")x"}) {
        spares("sol", format("tasks test --cases c --command {} --json sol", command),
               "is about to be run");
    }
    spares("my sol",
           R"(tasks test --cases c --command "sh -c 'cat \"$PWD/my sol\"'" --csv 'my sol')",
           "is about to be run");
    spares("helper.py", "tasks test --cases c --command 'python3 sol' --json helper.py",
           "is a program or its source");
}

TEST_CASE_FIXTURE(Precious, "an open stream is written where it stands") {
    for (const auto* command :
         {"test othello --markdown /dev/stdout >> log",
          "run othello --sample 1 -o /dev/fd/1 >> log", "gen othello -o /dev/fd/3 3>> log",
          "test othello --csv /dev/stderr 2>> log"}) {
        output(format("echo earlier > log; tasks {}", command));
        CHECK(read("log").starts_with("earlier\n"));
        CHECK(read("log") != "earlier\n");
    }
}

TEST_CASE_FIXTURE(Precious, "results are kept in whichever place can still be written") {
    for (const auto* command :
         {"test othello", "bench othello --size 1 --runs 1", "report r.json"}) {
        refuses(2, format("rm -f new.json; tasks {} --json new.json > /dev/full", command),
                {"cannot write to standard output"});
        CHECK(
            output("mv new.json r.json; jq '.runs[0].complete, (.results | length > 1)' r.json") ==
            "true\ntrue\n");
    }
    expect(2, "tasks stress othello --command 'echo 0' --save found > /dev/full", {},
           {"To reproduce", "Saved as found/stress-1.in"});
    expect(0, "tasks test othello --cases found");
}

TEST_CASE_FIXTURE(Precious,
                  "stress shows a failure that a full disk keeps it from saving" * needs_mounts()) {
    write("inner", R"sh(mount -t tmpfs -o size=4k none disk; cat /dev/zero > disk/filler 2>&-
        tasks stress othello --command 'echo 0' --save disk; code=$?; ls disk; exit $code)sh");
    const Ran ran = expect(2, "mkdir disk; unshare -rm bash inner",
                           {"Input (size 1)", "To reproduce", "--seed"}, {"No space left"});
    CHECK_FALSE(contains(ran.out, "stress-1"));
}

TEST_CASE_FIXTURE(Precious,
                  "what is saved is on the disk before it has its name" * needs("strace")) {
    const auto calls_of = [&](const std::string& command) {
        return output(format(
            R"sh(ASAN_OPTIONS=detect_leaks=0 strace -o calls -e fsync,/^rename tasks {} > /dev/null || true
            grep -oE '^(fsync|rename)' calls | xargs)sh",
            command));
    };
    CHECK(calls_of("test othello --json r.json") == "fsync rename fsync\n");
    CHECK(calls_of("stress othello --command 'echo 0' --save found") ==
          "fsync fsync fsync fsync\n");
}

TEST_SUITE_END();
