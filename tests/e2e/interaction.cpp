// --interactor: each way for a dialogue to end gets one verdict, every time.
#include "support/one_case.hpp"

namespace {

/// The interactor says the input, and wants the answer back.
struct Talking : OneCase {
    Talking() {
        script("judge", R"sh(cat $1; read reply || { echo "no reply" >&2; exit 1; }
echo "$reply" > $2
[ "$reply" = "$(cat $3)" ] || { echo "not $reply" >&2; exit 1; })sh");
    }

    void ends_as(const std::string& verdict, const std::string& solution,
                 const Fragments& fragments = {}, const std::string& options = "") const {
        script("sol", solution);
        has_verdict(verdict, "--command ./sol --interactor ./judge --time-limit 300ms " + options,
                    fragments);
    }

    /// On many cases at once, which shuffles the order in which the two sides run.
    void always_ends_as(const std::string& verdict, const std::string& solution) const {
        script("sol", solution);
        output(
            "mkdir -p many; for i in $(seq 24); do cp c/1.in many/$i.in; cp c/1.out many/$i.out; "
            "done");
        std::string all = verdict;
        for (int i = 1; i < 24; ++i) all += ' ' + verdict;
        CHECK(results(verdict == "AC" ? 0 : 1,
                      "tasks test --cases many --command ./sol --interactor ./judge -j 6") == all);
    }
};

}  // namespace

TEST_SUITE_BEGIN("interaction");

TEST_CASE_FIXTURE(Talking, "the interactor decides, and a failure shows the end of the dialogue") {
    ends_as("AC", "read n; echo $((2 * n))");
    ends_as("WA", "read n; echo 7", {"the interactor rejects it: not 7", "judge: 21 solution: 7"});
    ends_as("WA", "true", {"no reply"});
}

TEST_CASE_FIXTURE(Talking, "a verdict does not depend on which side exits first") {
    always_ends_as("AC", "echo 42");
    always_ends_as("WA", "echo 7; kill -SEGV $$");
    always_ends_as("WA", "echo 7; while :; do :; done");
    always_ends_as("RE", "echo 42; exit 3");
    always_ends_as("RE", "exit 3");
    always_ends_as("TLE", "read a; read b");
}

TEST_CASE_FIXTURE(Talking, "a slow interactor still rejects what came before a crash") {
    script("judge", "sleep 0.3; read reply; exit 1");
    ends_as("WA", "echo 7; exit 3");
    ends_as("RE", "exit 3");
}

TEST_CASE_FIXTURE(Talking, "a missing flush is named") {
    ends_as("TLE", "exec sed s/21/42/", {"is a flush missing?", "judge: 21"});
    ends_as("TLE", "sed s/21/42/ | cat", {"is a flush missing?"});
}

TEST_CASE_FIXTURE(Talking, "only the solution's own time counts") {
    ends_as("TLE", "echo 42; while :; do :; done", {"exceeded the time limit of 300 ms"});
    ends_as("TLE", "echo 42; sleep 60", {"slept or waited"});
    ends_as("TLE", "kill -STOP $$", {"slept or waited"});
    script("judge", "sleep 2; timeout 0.5 sh -c 'while :; do :; done'; echo go; read reply");
    ends_as("AC", "read word; echo 42");
}

TEST_CASE_FIXTURE(Talking, "a long dialogue ends as a short one does") {
    script(
        "judge",
        R"sh(for n in $(seq 1500); do echo $n; read reply; [ "$reply" = $n ] || { echo "not $reply" >&2; exit 1; }; done)sh");
    const auto ends = [&](const std::string& verdict, const std::string& at_900,
                          const Fragments& fragments) {
        script("sol", format("while read n; do [ $n = 900 ] && {{ {}; }}; echo $n; done", at_900));
        has_verdict(verdict, "--command ./sol --interactor ./judge --time-limit 1s", fragments);
    };
    ends("AC", "true", {});
    ends("WA", "n=7", {"not 7", "judge: 900 solution: 7", "1,792 earlier lines"});
    ends("RE", "exit 3", {"solution: 899 judge: 900"});
    ends("TLE", "continue", {"is a flush missing?", "judge: 900"});
    ends("WA", "exec >&-; read n", {"rejects it"});

    // It fails only the first time that it gets that far, and is given no second chance.
    script("sol", format("while read n; do [ $n = 900 ] && mkdir {}/once && n=7; echo $n; done",
                         path().native()));
    has_verdict("WA", "--command ./sol --interactor ./judge --unconfined");
}

TEST_CASE_FIXTURE(Talking, "a flood from either side ends") {
    ends_as("WA", "yes");
    script("judge", "exec cat > /dev/null");
    script("sol", "exec cat /dev/zero");
    has_verdict("OLE", "--command ./sol --interactor ./judge");
    script("judge", "head -c 20000000 /dev/zero; read reply");
    ends_as("AC", "echo 42");
    ends_as("TLE", "exec head -c 20000000 /dev/zero");
    script("judge", "while read query; do sleep 0.01; echo no; done");
    write("ones.c", "#include <stdio.h>\nint main(void) { for (;;) puts(\"1\"); }");
    has_verdict("TLE", "-s ones.c --interactor ./judge --time-limit 300ms",
                {"did not read the replies"});
}

TEST_CASE_FIXTURE(Talking, "a solution may write after the interactor has accepted and gone") {
    script("judge", "true");
    ends_as("AC", "sleep 0.1; seq 100000; cat");
}

TEST_CASE_FIXTURE(Talking, "an interactor may close its output, and still wait for the reply") {
    script("judge", "cat $1; exec >&-; read reply; [ $reply = 42 ]");
    ends_as("AC", "exec sed s/21/42/");
}

TEST_CASE_FIXTURE(Talking, "a solution may close its output, and still wait for the reply") {
    script("judge", R"sh([ "$(cat)" = 42 ] && echo thanks)sh");
    always_ends_as("AC", "echo 42; exec >&-; read reply; [ $reply = thanks ]");
    ends_as("AC", "echo 42; exec >&-; cat > /dev/null");
    ends_as("WA", "echo 7; exec >&-; read reply");
    ends_as("RE", "exec >&-; sleep 0.1; exit 3");
}

TEST_CASE_FIXTURE(Talking, "a broken interactor is an error, and not the solution's fault") {
    script("judge", "kill -SEGV $$");
    ends_as("ERROR", "read n", {"the interactor was killed by SIGSEGV"});
    script("judge", "exit 3");
    ends_as("ERROR", "read n", {"the interactor exited with code 3"});
    script("judge", "exit 42");
    ends_as("ERROR", "read n", {"try --checker-protocol kattis"});
    script("judge", "exec python3 -c '1 / 0'");
    ends_as("ERROR", "read n", {"the interactor crashed: ZeroDivisionError"});
}

TEST_CASE_FIXTURE(Talking, "a checker judges the file that a testlib interactor wrote") {
    script("check", "echo saw $(cat $2) >&2; exit 1");
    ends_as("WA", "echo 42", {"the checker rejects it: saw 42"}, "--checker ./check");
}

TEST_CASE_FIXTURE(Talking, "a Kattis interactor gets a feedback folder, and needs no answer file") {
    output("rm c/1.out");
    script("judge", R"sh(cat $1; read reply; echo "got $reply" > $3/judgemessage.txt
[ "$reply" = 42 ] && exit 42; exit 43)sh");
    ends_as("AC", "echo 42", {}, "--checker-protocol kattis");
    ends_as("WA", "echo 7", {"got 7"}, "--checker-protocol kattis");
}

TEST_CASE_FIXTURE(Talking, "a Kattis interactor's score of 0 is a rejection, whatever follows") {
    script("judge", "read score; echo $score > $3/score.txt; exit 42");
    ends_as("WA", "echo 0; exit 3", {}, "--checker-protocol kattis");
    ends_as("RE", "echo 0.5; exit 3", {}, "--checker-protocol kattis");
}

TEST_CASE_FIXTURE(Talking, "the solution can read neither the input nor the interactor's files") {
    ends_as("WA", "cat ../*/answer ../*/input $SANDBOX/work/c/1.out 2> /dev/null; echo 7",
            {"not 7"});
}

TEST_CASE_FIXTURE(Talking, "options that mean nothing in a dialogue are refused") {
    const std::string test = "tasks test --cases c --command true --interactor ./judge ";
    refuses(2, test + "--exact", {"the interactor gives the verdict"});
    refuses(2, test + "--files-as sum", {"not named files"});
    refuses(2, "tasks test misfit --interactor ./judge", {"give a --solution"});
}

TEST_CASE_FIXTURE(Talking, "bench times a dialogue, and a saved result keeps it") {
    script("sol", "read n; echo 42");
    CHECK(results(0, "tasks bench --cases c --command ./sol --interactor ./judge --runs 2",
                  ".time_kind, (.times | length)") == "cpu 2");
    ends_as("WA", "echo 7", {}, "--json r.json");
    expect(1, "tasks report r.json", {"solution: 7"});
}

TEST_SUITE_END();
