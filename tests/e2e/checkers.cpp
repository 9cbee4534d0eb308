// Outside checkers: each protocol, and the ways to be broken.
#include "support/one_case.hpp"

namespace {

struct Checking : OneCase {
    /// Judges a program that prints `printed`, with a checker that is this shell script.
    void gives(const std::string& verdict, const std::string& protocol, const std::string& body,
               const std::string& printed, const Fragments& fragments = {}) const {
        script("check", body);
        has_verdict(
            verdict,
            format("--command 'echo {}' --checker ./check --checker-protocol {} --json r.json",
                   printed, protocol),
            fragments);
    }

    [[nodiscard]] std::string saved() const {
        return output(R"sh(jq -j '.results[0] | .score, " ", .message' r.json)sh");
    }

    void python_gives(const std::string& verdict, const std::string& body,
                      const std::string& printed, const Fragments& fragments = {}) const {
        write("check.py", "import sys\n" + body);
        has_verdict(verdict, format("--command 'echo {}' --checker 'python3 check.py'", printed),
                    fragments);
    }
};

}  // namespace

TEST_SUITE_BEGIN("checkers");

TEST_CASE_FIXTURE(Checking,
                  "a testlib checker gets input, output and answer, and its code decides") {
    const std::string body = "echo saw $(cat $1 $2 $3) >&2; exit $(cat $2)";
    gives("AC", "testlib", body, "0");
    CHECK(saved() == "1 saw 21 0 42");
    gives("WA", "testlib", body, "1", {"saw 21 1 42"});
    CHECK(saved() == "0 saw 21 1 42");
    gives("WA", "testlib", body, "2");
    gives("ERROR", "testlib", body, "3", {"the checker exited with code 3"});
    gives("ERROR", "testlib", "kill -SEGV $$", "42", {"SIGSEGV"});
}

TEST_CASE_FIXTURE(Checking, "testlib's partial credit is a score, and never AC") {
    const std::string partly = "n=$(cat $2); echo \"partially correct ($n) so so\" >&2; exit $n";
    for (const auto& [percent, score] : {std::pair{"0", "0"}, {"3", "0.03"}, {"50", "0.5"}}) {
        gives("WA", "testlib", partly, percent);
        CHECK(saved() == format("{} partially correct ({}) so so", score, percent));
    }
    const std::string points = "echo points $(cat $2) near >&2; exit 7";
    gives("WA", "testlib", points, "0.25", {"the checker gives it 25%: points 0.25 near"});
    gives("ERROR", "testlib", points, "12.5", {"where 0 to 1 was expected", "--points"});
    gives("AC", "testlib", points, "1");
    for (const auto* odd : {"250", "-1", "nan", "points_info=x"}) {
        gives("ERROR", "testlib", points, odd);
    }
}

TEST_CASE_FIXTURE(Checking, "a Kattis validator reads the output, and leaves files of feedback") {
    const std::string body = "read n; echo saw $n $(cat $1 $2) > $3judgemessage.txt; exit $n";
    gives("AC", "kattis", body, "42");
    gives("WA", "kattis", body, "43", {"saw 43 21 42"});
    gives("ERROR", "kattis", body, "0", {"code 0, not 42 or 43"});
    gives("WA", "kattis", "cat > $3/score_multiplier.txt; exit 42", "0.5", {"50%"});
    gives("WA", "kattis", "cat > $3/score.txt; exit 42", "0.3", {"30%"});
    gives("ERROR", "kattis", "cat > $3/score_multiplier.txt; exit 42", "2");
}

TEST_CASE_FIXTURE(Checking, "a CMS checker gets the answer second, and prints the score") {
    const std::string body = "cat $3; echo saw $(cat $1 $2) >&2";
    gives("AC", "cms", body, "1.0");
    gives("WA", "cms", body, "0.0");
    gives("WA", "cms", body, "0.4");
    CHECK(saved() == "0.4 saw 21 42");
    for (const auto* odd : {"1.5", "nan", "yes", ""}) gives("ERROR", "cms", body, odd);
    gives("ERROR", "cms", "echo 1; exit 1", "42");
}

TEST_CASE_FIXTURE(Checking, "a checker of another protocol is an ERROR that names it") {
    for (const auto& [protocol, body] : {std::pair<std::string, const char*>{"cms", "echo 0.0"},
                                         {"cms", "echo 1.0"},
                                         {"kattis", "exit 42"},
                                         {"kattis", "exit 43"},
                                         {"testlib", "echo ok fine >&2"},
                                         {"testlib", "echo wrong answer no >&2; exit 1"}}) {
        for (const auto* used : {"testlib", "kattis", "cms"}) {
            if (used != protocol) {
                gives("ERROR", used, body, "42", {"--checker-protocol " + protocol});
            }
        }
    }
    python_gives("ERROR", "open(sys.argv[3] + '/judgemessage.txt', 'w')", "42",
                 {"--checker-protocol kattis"});
}

TEST_CASE_FIXTURE(Checking, "a checker that cannot start, or that crashes, is at fault") {
    python_gives("ERROR", "def (", "42", {"the checker crashed: SyntaxError"});
    python_gives("ERROR", "import nosuch", "42", {"the checker crashed: ModuleNotFoundError"});
    python_gives("ERROR", "int(open(sys.argv[2]).read())", "x", {"crashed: ValueError"});
    gives("ERROR", "testlib", "no-such-tool $2 $3 || exit 1", "42");
    gives("ERROR", "testlib", "if then", "42");
    refuses(2, "tasks stress othello --command plain-othello --checker ./check --save found",
            {"the checker crashed"});
    CHECK(output("ls found") == "");
}

TEST_CASE_FIXTURE(Checking, "a checker is run once, and may reject by an assertion") {
    python_gives("WA", "assert open(sys.argv[2]).read() == '42'", "5", {"AssertionError"});
    script("check", "echo ran >> $SANDBOX/work/runs; echo NO is right");
    has_verdict("AC", "--command 'echo NO' --checker ./check --unconfined");
    CHECK(output("cat runs") == "ran\n");
}

TEST_CASE_FIXTURE(Checking, "a file that cannot be started is refused by its cause") {
    output(R"sh(touch empty; echo 'exit 0' > bare; printf '#!/bin/sh\r\n' > crlf
        echo '#!/no/such' > lost; cp $FIXTURES/trivial foreign; chmod +x empty bare crlf lost
        printf '\x63\x00' | dd of=foreign bs=1 seek=18 conv=notrunc status=none)sh");
    for (const auto& [file, cause] : {std::pair{"empty", "the file is empty"},
                                      {"bare", "it has no #! line"},
                                      {"crlf", "ends in CRLF"},
                                      {"lost", "its interpreter, /no/such, is not there"}}) {
        refuses(2, format("tasks test --cases c --command trivial --checker ./{}", file), {cause});
        refuses(2, format("tasks test --cases c --command ./{}", file), {cause});
    }
    has_verdict("ERROR", "--command trivial --checker ./foreign", {"Exec format error"});
    has_verdict("ERROR", "--command ./foreign", {"Exec format error"});
}

TEST_CASE_FIXTURE(Checking, "with a checker and no answer file, test and bench agree") {
    write("reads.sh", "cat $3");
    for (const auto* command : {"test", "bench --runs 1"}) {
        CHECK(
            results(1, format("rm -f c/1.out; tasks {} --cases c --command cat --checker reads.sh",
                              command)) == "UNCHECKED");
    }
}

TEST_SUITE_END();
