#include "base/random.hpp"
#include "support/packages.hpp"

TEST_SUITE_BEGIN("reuse");

namespace {

struct Reusing : Shell {
    Reusing() {
        output("mkdir c s; for n in 1 2 3; do echo $n | tee c/$n.in > c/$n.out; done");
        write("s/a.sh", "cat");
        write("s/b.sh", "echo 1");
    }

    /// A 1 for each run that was reused, and a 0 for each that was made.
    [[nodiscard]] std::string reused(int code, const std::string& options) const {
        return results(code, "tasks test --cases c " + options, "if .reused then 1 else 0 end");
    }
};

}  // namespace

TEST_CASE_FIXTURE(Reusing, "only what an edit affects is run again") {
    CHECK(reused(1, "-s s/*") == "0 0 0 0 0 0");
    expect(1, "tasks test --cases c -s s/*", {"6 runs reused", "expected '2', found '1'"});
    write("s/b.sh", "echo 2");
    CHECK(reused(1, "-s s/*") == "1 1 1 0 0 0");
    write("c/2.out", "7");
    CHECK(reused(1, "-s s/*") == "1 0 1 1 0 1");
    for (const std::string option :
         {"--fresh", "--exact", "--time-limit 3", "--unconfined", "--unconfined"}) {
        CHECK(reused(1, "-s s/* " + option) == "0 0 0 0 0 0");
    }
}

TEST_CASE_FIXTURE(Reusing, "a script is run again once a module has been installed") {
    write("s/b.sh", "python3 -c 'import missing'");
    write("s/c.py", "import missing");
    output("mkdir -p $(python3 -m site --user-site)");
    expect(1, "tasks test --cases c -s s/*", {"3 of 9 accepted"});
    output("echo 'print(input())' > $(python3 -m site --user-site)/missing.py");
    expect(0, "tasks test --cases c -s s/*", {"9 of 9 accepted"});
}

TEST_CASE_FIXTURE(Reusing, "the user's checker or interactor is heeded when its data changes") {
    write("check.sh", format("grep -qf $2 {}", path("right.txt").native()));
    write("talk.sh", format("echo 1; read -r n; grep -q $n {}", path("right.txt").native()));
    write("c.sh", "echo 1");
    write("right.txt", "1\n2\n");
    CHECK(reused(1, "-s s/* --checker check.sh") == "0 0 0 0 0 0");
    CHECK(reused(1, "-s s/* --checker check.sh") == "1 1 1 1 1 1");
    CHECK(reused(0, "-s s/b.sh c.sh --interactor talk.sh") == "0 0 0 0 0 0");
    write("right.txt", "2\n3\n");
    CHECK(reused(1, "-s s/* --checker check.sh") == "0 1 0 0 0 0");
    CHECK(reused(1, "-s s/b.sh c.sh --interactor talk.sh") == "0 0 0 0 0 0");
}

TEST_CASE_FIXTURE(Reusing, "a lone solution, a command, an error and a near miss are always run") {
    write("broken.sh", "exit 9");
    write("near.py", "import time\nwhile time.process_time() < 0.42: pass");
    for (int again = 0; again < 2; ++again) {
        CHECK(reused(0, "-s s/a.sh") == "0 0 0");
        CHECK(reused(0, "--command cat --command 'cat -'") == "0 0 0 0 0 0");
        CHECK(reused(2, "-s s/* --checker broken.sh") == "0 0 0 0 0 0");
        CHECK(reused(1, "-s near.py s/a.sh --time-limit 0.5 --fail-fast").starts_with("0"));
    }
}

TEST_CASE_FIXTURE(KattisShell, "after any edits, every verdict is that of a fresh run") {
    describe("name: Echo");
    add_cases({"secret/1", "secret/2", "secret/3"});
    submit("accepted/a.sh", "cat");
    submit("wrong_answer/b/main.py", "import aid\nprint(aid.N + int(open('data.txt').read()))");
    submit("wrong_answer/b/aid.py", "N = 1");
    submit("wrong_answer/b/data.txt", "0");
    host::Random random(28);
    const auto verdicts = [&](const std::string& option) {
        return output("(tasks test ./p --all-cases --json - " + option +
                      " || true) | jq -c '[.results[] | [.solver, .case, .verdict, .detail]]'");
    };
    for (int round = 0; round < 24; ++round) {
        const auto n = random.up_to(2) + 1;
        const std::string each = format("data/secret/{}", random.up_to(2) + 1);
        const std::vector<std::pair<std::string, std::string>> edits{
            {each + ".in", format("{}", n)},
            {each + ".ans", format("{}", n)},
            {"submissions/accepted/a.sh", wrong_on(format("{}", n))},
            {"submissions/wrong_answer/b/aid.py", format("N = {}", n)},
            {"submissions/wrong_answer/b/data.txt", format("{}", n - 1)},
            {"data/testdata.yaml",
             format("output_validator_flags: float_absolute_tolerance {}", n - 1)},
            {"output_validators/check.sh", format("read n; [ $n = {} ] && exit 42; exit 43", n)}};
        const auto& [file, text] = edits[random.up_to(round < 16 ? 5 : 6)];
        put(file, text);
        if (file.starts_with("output_validators")) describe("validation: custom");
        INFO(round, ": ", file, ": ", text);
        const std::string remembered = verdicts("");
        REQUIRE(contains(remembered, "secret/3"));
        REQUIRE(remembered == verdicts("--fresh"));
    }
}

TEST_SUITE_END();
