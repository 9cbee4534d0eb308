// Kattis packages: groups and scores, and which cases have to run to settle them.
#include "process/confine/landlock.hpp"
#include "support/packages.hpp"

namespace {

struct KattisGroups : KattisShell {
    KattisGroups() {
        add_cases({"sample/1", "secret/a/2", "secret/a/3", "secret/b/4", "secret/b/5"});
    }

    /// The command that judges a solution that is wrong on some cases.
    [[nodiscard]] std::string failing(const std::string& pattern) const {
        write("mine.sh", wrong_on(pattern));
        return "tasks test ./p -s mine.sh";
    }
};

/// The usual settings of an olympiad.
struct LegacyGroups : KattisGroups {
    LegacyGroups() {
        describe("type: scoring");
        put("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample");
        put("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted");
        subtask("a", 30);
        subtask("b", 70);
    }

    void subtask(const std::string& name, int points) const {
        put(format("data/secret/{}/testdata.yaml", name),
            format("on_reject: break\ngrader_flags: min\naccept_score: {}", points));
    }

    void submit_several() const {
        submit("accepted/all.sh", "cat");
        submit("partially_accepted/a.sh", wrong_on("4"));
        submit("partially_accepted/b.sh", wrong_on("3"));
        submit("wrong_answer/none.sh", wrong_on("2|5"));
    }
};

struct NewGroups : KattisGroups {
    NewGroups() {
        describe(new_format + std::string("type: scoring"));
        group("a", "max_score: 30");
        group("b", "max_score: 70");
    }

    void group(const std::string& name, const std::string& settings) const {
        put(format("data/secret/{}/test_group.yaml", name), settings);
    }

    /// A validator that accepts everything, and writes a feedback file for the case `number`.
    void award(int number, const std::string& file, const std::string& text) const {
        put("output_validator/check.sh",
            format("[ $(cat $1) = {} ] && echo {} > $3/{}; exit 42", number, text, file));
    }
};

}  // namespace

TEST_SUITE_BEGIN("kattis_scoring");

TEST_CASE_FIXTURE(LegacyGroups, "legacy subtasks pay all or nothing, and samples do not count") {
    submit_several();
    CHECK(scores(0, "tasks test ./p") ==
          "total 100 (a: 30, b: 70), total 30 (a: 30, b: 0), "
          "total 70 (a: 0, b: 70), total 0 (a: 0, b: 0)");
    CHECK(grades(0, "tasks test ./p", R"(.verdict, "out of", .max_score)") ==
          "AC out of 100, AC out of 100, AC out of 100, WA out of 100");
    submit("partially_accepted/full.sh", wrong_on("1"));
    expect(1, "tasks test ./p", {"it has the full score (partially_accepted/)"});
}

TEST_CASE_FIXTURE(LegacyGroups, "the default grader obeys its flags") {
    submit("other/half.sh", wrong_on("4"));
    for (const auto& [flags, grade] : {std::pair{"sum", "WA 12"},
                                       {"avg", "WA 6"},
                                       {"min", "WA 2"},
                                       {"min max", "WA 10"},
                                       {"always_accept", "AC 12"},
                                       {"accept_if_any_accepted", "AC 12"}}) {
        put("data/secret/b/testdata.yaml",
            format("accept_score: 10\nreject_score: 2\ngrader_flags: {}", flags));
        CHECK(grades(0, "tasks test ./p", ".groups[1] | .verdict, .score") == grade);
    }
}

TEST_CASE_FIXTURE(LegacyGroups, "a group's verdict is its worst failure, or its first") {
    write("mine.sh", "read n; echo wrong; [ $n != 5 ]");
    for (const auto& [flags, verdict] :
         {std::pair{"worst_error", "RE"}, {"no_errors", "RE"}, {"first_error", "WA"}}) {
        put("data/secret/b/testdata.yaml", format("grader_flags: {}", flags));
        CHECK(grades(1, "tasks test ./p -s mine.sh", ".groups[1].verdict") == verdict);
    }
}

TEST_CASE_FIXTURE(LegacyGroups, "a custom grader gets its flags and a line for each case") {
    put("data/secret/b/testdata.yaml", "grading: custom\ngrader_flags: 7\naccept_score: 5");
    put("graders/grade.sh",
        "while read v s; do [ $v = AC ] && t=$((t + s * $1)); done; echo AC ${t:-0}");
    submit("accepted/all.sh", "cat");
    submit("other/half.sh", wrong_on("4"));
    CHECK(scores(0, "tasks test ./p") == "total 100 (a: 30, b: 70), total 65 (a: 30, b: 35)");
    put("graders/grade.sh", "echo nonsense");
    expect(2, "tasks test ./p", {"the grader printed 'nonsense'"});
}

TEST_CASE_FIXTURE(LegacyGroups, "a legacy validator that scores has to write score.txt") {
    describe("type: scoring\nvalidation: custom score");
    put("output_validators/check.sh", "echo $(cat).5 > $3/score.txt; exit 42");
    CHECK(scores(0, "tasks test ./p --command cat") == "total 7 (a: 2.5, b: 4.5)");
    put("output_validators/check.sh", "exit 42");
    expect(2, "tasks test ./p --command cat", {"the checker gave no score"});
}

TEST_CASE_FIXTURE(NewGroups, "a 2025-09 group is all or nothing, unless it is a sum") {
    CHECK(scores(0, "tasks test ./p --command cat") == "total 100 (a: 30, b: 70)");
    CHECK(scores(1, failing("4")) == "total 30 (a: 30, b: 0)");
    group("b", "max_score: 70\nscore_aggregation: sum");
    CHECK(scores(1, failing("4")) == "total 65 (a: 30, b: 35)");
    output("rm p/data/secret/*/test_group.yaml");
    CHECK(scores(1, failing("4")) == "total 75");
}

TEST_CASE_FIXTURE(NewGroups, "a group whose require_pass fails is not run, and gets nothing") {
    group("b", "max_score: 70\nrequire_pass: secret/a");
    CHECK(scores(1, failing("3")) == "total 0 (a: 0, b: 0)");
    CHECK(results(1, failing("3")) == "AC AC WA SKIPPED SKIPPED");
    CHECK(scores(1, failing("3") + " --all-cases") == "total 0 (a: 0, b: 0)");
    group("b", "max_score: 70\nrequire_pass: [sample]");
    CHECK(scores(1, failing("1")) == "total 30 (a: 30, b: 0)");
    group("a", "max_score: 30\nrequire_pass: secret/b");
    is_refused({"test_group.yaml:2: require_pass: 'secret/b' is not an earlier group"});
}

TEST_CASE_FIXTURE(NewGroups, "a validator gives a case points, or a share of its worth") {
    const std::string test = "tasks test ./p --command cat";
    group("b", "max_score: 70\nscore_aggregation: sum");
    award(4, "score.txt", "5");
    CHECK(scores(0, test) == "total 70 (a: 30, b: 40)");
    award(4, "score_multiplier.txt", "0.2");
    CHECK(scores(0, test) == "total 72 (a: 30, b: 42)");
    group("b", "max_score: 70\nscore_aggregation: min");
    CHECK(scores(0, test) == "total 44 (a: 30, b: 14)");
    award(4, "score.txt", "71");
    expect(2, test, {"71 points", "worth 70"});
    award(4, "score_multiplier.txt", "1.5");
    expect(2, test, {"the score '1.5', where 0 to 1 was expected"});
}

TEST_CASE_FIXTURE(NewGroups, "submissions.yaml declares scores, of the whole or of a group") {
    submit("partial/a.sh", wrong_on("4"));
    submit("submissions.yaml", "partial/a.sh: {score: [20, 40], secret/b: {score: 0}}");
    expect(0, "tasks test ./p", {"1 of 1"});
    submit("submissions.yaml", "partial/a.sh: {score: 70}");
    expect(1, "tasks test ./p", {"it scores 30, less than 70"});
    submit("submissions.yaml", "partial/a.sh: {secret/a: {score: 0}}");
    expect(1, "tasks test ./p", {"it scores 30 on a, more than 0"});
}

TEST_CASE_FIXTURE(NewGroups, "the draft's scoring map is read, but not beside legacy keys") {
    output("rm p/data/secret/*/test_group.yaml");
    put("data/secret/a/testdata.yaml", "scoring: {score: 40, aggregation: sum}");
    put("data/secret/b/testdata.yaml", "scoring: {score: 60, aggregation: min}");
    CHECK(scores(1, failing("2")) == "total 80 (a: 20, b: 60)");
    put("data/testdata.yaml", "on_reject: continue");
    is_refused({"scoring: this key cannot be mixed with the legacy format's grading"});
}

TEST_CASE_FIXTURE(NewGroups,
                  "only the cases that can change a result run, unless all are asked for") {
    CHECK(results(1, failing("2")) == "AC WA SKIPPED AC AC");
    CHECK(results(1, failing("2") + " --all-cases") == "AC WA AC AC AC");
    CHECK(scores(1, failing("2") + " --all-cases") == "total 70 (a: 0, b: 70)");
}

TEST_CASE_FIXTURE(LegacyGroups, "a case that stands in several groups runs once") {
    output("cd p/data/secret/b; ln -s ../a/2.* .; cp ../a/3.* .");
    write("mine.sh", format("tee -a {}", path("log").native()));
    CHECK(results(0, "tasks test ./p -s mine.sh --unconfined -j4") == "AC AC AC AC AC AC AC");
    CHECK(output("sort log | xargs") == "1 2 3 4 5\n");
    CHECK(grades(1, failing("2"), ".groups[].verdict") == "WA WA");
}

TEST_CASE_FIXTURE(LegacyGroups, "a package's results are the same however many cases run at once") {
    submit_several();
    CHECK(results(0, "tasks test ./p -j4") == results(0, "tasks test ./p -j1"));
    CHECK(scores(0, "tasks test ./p -j4") == scores(0, "tasks test ./p -j1"));
}

TEST_CASE_FIXTURE(LegacyGroups, "a package's shards merge into the scores of one run") {
    submit_several();
    output("for k in 1 2 3; do tasks test ./p --shard $k/3 --json $k.json; done");
    const auto in_order = [&](const std::string& command) {
        return output(command + " --json - | jq -c '.solutions[] | del(.run)'");
    };
    const std::string merged = in_order("tasks report 3.json 1.json 2.json");
    CHECK(contains(merged, R"("score":70)"));
    CHECK(merged == in_order("tasks test ./p"));
}

TEST_CASE_FIXTURE(KattisShell, "a shard builds only its share, and a limit is inferred in one") {
    put("problem.yaml", "name: Echo");
    add_cases({"secret/1"});
    submit("accepted/a.sh", "cat");
    submit("accepted/b.sh", "cat -");
    output(
        "mkdir contest; cp -r p contest/inferred; mv p contest/stated; echo 5 > "
        "contest/stated/.timelimit");
    const auto share = [&](int number) {
        return output(format(
            R"sh(rm -rf ~/.cache/tasks; tasks -v test ./contest --shard {0}/3 --json {0}.json > /dev/null 2> log
            jq -j '.solutions[] | .problem, " ", .solver[-4:], ", "' {0}.json
            echo $(grep -c 'compiling: ' log) built)sh",
            number));
    };
    CHECK(share(1) == "inferred a.sh, inferred b.sh, 2 built\n");
    CHECK(share(2) == "stated a.sh, 1 built\n");
    CHECK(share(3) == "stated b.sh, 1 built\n");
}

TEST_CASE_FIXTURE(KattisShell,
                  "a shard hides the other problems' answers, and needs the same cases" *
                      skip_if(!host::has_landlock(), "this kernel has no Landlock")) {
    describe("name: Echo");
    add_cases({"secret/1"});
    submit("accepted/a.sh", format("cat {}", path("contest/b/data/secret/1.ans").native()));
    output("mkdir contest; cp -r p contest/a; mv p contest/b");
    expect(1, "tasks test ./contest --shard 1/2 --json 1.json", {"Permission denied"});
    output(R"sh(cd contest/a/data/secret; cp 1.in 2.in; cp 1.ans 2.ans; cd -
        tasks test ./contest --shard 2/2 --json 2.json || true)sh");
    expect(1, "tasks report 1.json 2.json", {}, {"missing shard"});
}

TEST_CASE_FIXTURE(KattisShell, "a missing answer is the package's fault, and not a solution's") {
    describe("name: Echo");
    add_cases({"secret/1", "secret/2"});
    submit("accepted/a.sh", "cat");
    expect(2, "rm p/data/secret/2.ans; tasks test ./p", {"the case secret/2 has no answer"});
}

TEST_CASE_FIXTURE(KattisShell, "a package that every shard refuses has one row when they merge") {
    describe("name: Echo");
    add_cases({"secret/1"});
    submit("accepted/a.sh", "cat");
    output(
        R"sh(mkdir contest; cp -r p contest/good; mv p contest/odd; echo 'oddity: 1' >> contest/odd/problem.yaml
        for k in 1 2; do tasks test ./contest --shard $k/2 --json $k.json || true; done)sh");
    CHECK(results(2, "tasks report 2.json 1.json") == results(2, "tasks test ./contest"));
}

TEST_CASE_FIXTURE(NewGroups, "the shards of one solution merge into its score") {
    group("b", "max_score: 70\nscore_aggregation: sum\nrequire_pass: secret/a");
    output(format("for k in 1 2 3; do {} --shard $k/3 --json $k.json || true; done", failing("4")));
    CHECK(scores(1, "tasks report [123].json") == "total 65 (a: 30, b: 35)");
}

TEST_CASE_FIXTURE(NewGroups, "a score that 2025-09 forbids is a judge error") {
    const std::string test = "tasks test ./p --command cat";
    for (const auto* file : {"score_multiplier.txt", "score.txt"}) {
        award(4, file, "1");
        expect(2, test, {"gave a score, to a case that only passes or fails"});
    }
    group("b", "max_score: 70\nscore_aggregation: sum");
    award(4, "score.txt", "-5");
    expect(2, test, {"the score '-5', which is negative"});
    put("output_validator/check.sh", "[ $(cat) = 4 ] || exit 42; echo 0 > $3/score.txt; exit 43");
    expect(2, test, {"to an output that it rejects"});

    award(4, "score.txt", "35");
    group("a", "max_score: 70");
    expect(2, test, {"secret scores 140, more than its maximum of 100"});
    put("data/secret/test_group.yaml", "max_score: unbounded");
    CHECK(scores(0, test) == "total 140 (a: 70, b: 70)");
    group("b", "score_aggregation: sum");
    expect(2, test, {"secret/b/5", "gave no score in score.txt"});
}

TEST_CASE_FIXTURE(NewGroups, "a scoring group with no cases is refused by name") {
    output("rm p/data/secret/b/*.{in,ans}");
    is_refused({"data/secret/b: this group has no cases"});
    describe("type: scoring");
    output("rm p/data/secret/*/test_group.yaml");
    is_refused({"data/secret/b: this group has no cases"});
}

TEST_SUITE_END();
