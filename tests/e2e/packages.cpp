// What holds for a package of any format: archives, contests, --cases and the other commands.
#include <sys/syscall.h>
#include <unistd.h>

#include "support/packages.hpp"

namespace {

Skip needs_hidden_files() {
    return skip_if(syscall(SYS_landlock_create_ruleset, nullptr, 0, 1) < 1,
                   "this kernel lacks Landlock");
}

struct AnyPackage : KattisShell {
    AnyPackage() {
        describe("name: Echo");
        add_cases({"sample/1", "secret/2", "secret/3"});
        submit("accepted/right.sh", "cat");
    }

    /// Makes a.zip by Python statements, which can call `add(name, text)` and `link(name, target)`.
    void make_zip(const std::string& statements) const {
        write("make_zip.py", format(R"(import zipfile
archive = zipfile.ZipFile('a.zip', 'w')
add = archive.writestr
def link(name, target):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = 0o120777 << 16
    add(entry, target)
{}
archive.close()
)",
                                    statements));
        output("python3 make_zip.py");
    }
};

}  // namespace

TEST_SUITE_BEGIN("packages");

TEST_CASE_FIXTURE(AnyPackage, "info, run and bench take a package") {
    expect(0, "tasks info ./p",
           {"p: Echo", "5 s", "2 GiB", "3, with 1 sample", "accepted/right.sh"});
    CHECK(output("echo 7 | tasks run ./p") == "7\n");
    CHECK(results(0, "tasks bench ./p --runs 1", ".case, .verdict") ==
          "sample/1 AC secret/2 AC secret/3 AC");
    refuses(2, "tasks test p", {"write ./p"});
}

TEST_CASE_FIXTURE(AnyPackage, "stress compares with a package's accepted solution, by its rules") {
    write("gen.sh", "echo word $1");
    write("upper.sh", "tr a-z A-Z");
    const std::string stress = "tasks stress ./p --generator gen.sh -s upper.sh --iterations 3";
    expect(0, stress);
    describe("validator_flags: case_sensitive");
    expect(1, stress, {"expected 'word', found 'WORD'"});
    put("input_validators/none.sh", "exit 43");
    expect(2, stress, {}, {"the generator made a bad input", "none.sh rejects it"});
}

TEST_CASE_FIXTURE(AnyPackage, "no command writes into a package") {
    submit("accepted/parts/main.py", "import helper");
    submit("accepted/parts/helper.py", "print(input())");
    submit("accepted/litter.sh", "touch litter $(dirname $0)/litter; cat");
    put("input_validators/litter.sh", "touch litter $(dirname $0)/litter; exit 42");
    const std::string listing = "find p -printf '%p %s %T@\\n' | sort";
    const std::string before = output(listing);
    output("cd p; tasks test .; tasks validate .; tasks info .; tasks bench . --runs 1");
    CHECK(output(listing) == before);
}

TEST_CASE_FIXTURE(AnyPackage, "a judged program cannot read a package's answers or solutions" *
                                  needs_hidden_files()) {
    for (const auto* file : {"data/secret/2.ans", "submissions/accepted/right.sh"}) {
        write("peek.sh",
              format("cat {} > /dev/null && echo seen || cat", (path("p") / file).native()));
        expect(0, "tasks test ./p -s peek.sh");
        expect(0, "tasks test --cases p/data/sample -s peek.sh");
        expect(1, "tasks test ./p -s peek.sh --unconfined", {"found 'seen'"});
    }
}

TEST_CASE_FIXTURE(AnyPackage, "a contest is judged whole, though one of its problems is broken") {
    output("mkdir contest; for id in a b c; do cp -r p contest/$id; done");
    CHECK(grades(0, "tasks test ./contest", ".problem, .verdict") == "a AC, b AC, c AC");
    write("contest/b/problem.yaml", "type: riddle\n");
    expect(2, "tasks test ./contest 2>&1", {"b/problem.yaml:1: type:"});
    CHECK(grades(2, "tasks test ./contest", ".problem, .verdict") == "b ERROR, a AC, c AC");
}

TEST_CASE_FIXTURE(AnyPackage, "--cases on a package, or within one, follows its rules") {
    put("data/secret/2.in", "yes");
    put("data/secret/2.ans", "YES");
    CHECK(results(0, "tasks test --cases p --command cat") == "AC AC AC");
    CHECK(results(0, "tasks test --cases p/data/secret --command cat") == "AC AC");
    refuses(2, "tasks test --cases . --command cat", {"which has rules of its own"});
    describe("type: submit-answer");
    refuses(2, "tasks test --cases p/data --command cat", {"submit-answer"});
}

TEST_CASE_FIXTURE(AnyPackage, "--cases within an interactive package does not accept silence") {
    make_interactive();
    output("truncate -s 0 p/data/*/*.ans");
    write("twice.sh", "read n; echo $((2 * n))");
    for (const auto* cases : {"p", "p/data", "p/data/secret", "p/data/secret/2.in"}) {
        CHECK(results(1, format("tasks test --cases {} --command true", cases)).starts_with("WA"));
        expect(0, format("tasks test --cases {} -s twice.sh", cases));
    }
}

TEST_CASE_FIXTURE(AnyPackage, "a package may be a zip, with or without a top folder") {
    output("python3 -m zipfile -c a.zip p; cd p; python3 -m zipfile -c ../a.kpp * .timelimit");
    for (const auto* archive : {"a.zip", "a.kpp"}) {
        CHECK(grades(0, format("tasks test ./{}", archive),
                     R"("score", .score, "limit", .margin.limit_s)") == "score 100 limit 5");
    }
    refuses(2, "truncate -s 100 a.zip; tasks test ./a.zip", {"cannot unpack", "damaged"});
}

TEST_CASE_FIXTURE(AnyPackage, "--cases takes a zip of tests, with links that stay inside it") {
    make_zip(
        "add('t/1.in', '1'); link('t/1.out', '1.in'); add('t/2.in', '2'); add('t/2.out', '3')");
    CHECK(results(1, "tasks test --cases a.zip --command cat") == "AC WA");
}

TEST_CASE_FIXTURE(AnyPackage, "a zip may use LZMA, even for an empty file") {
    make_zip(
        "for name, text in ('1.in', ''), ('1.out', ''), ('2.in', '2'), ('2.out', '3'):\n"
        "    add(name, text, zipfile.ZIP_LZMA)");
    CHECK(results(1, "tasks test --cases a.zip --command cat") == "AC WA");
}

TEST_CASE_FIXTURE(AnyPackage, "an archive cannot write outside its folder") {
    const std::string here = path().native();
    for (const std::string& entries :
         {std::string("add('../escaped', '')"), format("add('{}escaped', '')", here),
          format("link('out', '{}'); add('out/escaped', '')", here),
          std::string("link('t/out', '../..'); add('t/out/escaped', '')")}) {
        make_zip("add('problem.yaml', ''); " + entries);
        refuses(2, "tasks test ./a.zip", {"cannot unpack", "leads out of the archive"});
        CHECK(output("find .. -name escaped") == "");
    }
}

TEST_CASE_FIXTURE(AnyPackage, "an archive past a limit is refused") {
    make_zip("add('d/' * 70 + 'x', '')");
    refuses(2, "tasks test ./a.zip", {"is nested too deeply"});
    make_zip("add('big', bytes(257 << 20), zipfile.ZIP_DEFLATED, 1)");
    refuses(2, "tasks test ./a.zip", {"'big' is larger than 256 MiB"});
    make_zip("for n in range(200001): add(zipfile.ZipInfo(str(n)), b'')");
    refuses(2, "tasks test ./a.zip", {"it has more than 200,000 entries"});
}

TEST_CASE_FIXTURE(AnyPackage, "YAML that expands or nests without bound is refused") {
    std::string aliases = "a0: &a0 [x, x]\n";
    for (int i = 1; i < 25; ++i) {
        aliases += format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
    }
    for (const auto& [text, reason] :
         {std::pair{aliases, "too large once it is expanded"},
          {"name: &a [*a]", "nested too deeply"},
          {"name: " + std::string(100'000, '['), "nested too deeply"}}) {
        describe(text);
        refuses(2, "timeout 20 tasks test ./p", {"problem.yaml", reason});
    }
}

TEST_CASE_FIXTURE(AnyPackage, "a judged program cannot read the zip that its cases came from" *
                                  needs_hidden_files()) {
    output("python3 -m zipfile -c a.zip p; cd p; python3 -m zipfile -c ../data.zip data");
    for (const std::string cases : {"a.zip", "--cases data.zip"}) {
        expect(1,
               format(R"(tasks test {} --command "sh -c 'cat $PWD/{}'")", cases,
                      cases.substr(cases.rfind(' ') + 1)),
               {"Permission denied"});
    }
}

TEST_CASE_FIXTURE(AnyPackage, "another tool's task.yaml does not make its folder a package") {
    output("mkdir -p repo/t; echo 'kind: Task' > repo/task.yaml; echo 1 | tee repo/t/1.{in,out}");
    CHECK(results(0, "tasks test --cases repo/t --command cat") == "AC");
}

TEST_CASE_FIXTURE(AnyPackage, "run gives a sample its own arguments") {
    describe(new_format);
    put("data/sample/1.yaml", "args: [seven]");
    submit("accepted/right.sh", "echo $1");
    CHECK(output("tasks run ./p --sample 1") == "seven\n");
}

TEST_CASE_FIXTURE(AnyPackage, "a Kattis input validator sees the line ends that are stored") {
    put("input_validators/strict.sh", R"sh(grep -q $'\r' && exit 43; exit 42)sh");
    put("data/secret/2.in", "2\r");
    expect(1, "tasks validate ./p", {"2 of 3 inputs valid"}, {"secret/2"});
}

TEST_CASE_FIXTURE(AnyPackage, "points that a validator gives make no score without their groups") {
    describe("type: scoring\nvalidation: custom score");
    put("output_validators/check.sh", "echo 0 > $3/score.txt; exit 42");
    expect(0, "tasks test --cases p/data/secret --command cat --marks -", {"AC,,100,2,2"});
}

TEST_CASE_FIXTURE(AnyPackage, "--fail-fast on a sample that does not count still gives a failure") {
    describe("type: scoring");
    put("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample");
    write("mine.sh", wrong_on("1"));
    CHECK(grades(1, "tasks test ./p -s mine.sh --fail-fast", ".verdict") == "WA");
}

TEST_CASE_FIXTURE(AnyPackage, "--memory-limit has no say in an inferred time limit") {
    output("rm p/.timelimit");
    expect(1, "tasks test ./p --memory-limit 64K", {"MLE"});
}

TEST_CASE_FIXTURE(AnyPackage, "white space that YAML does not take is named") {
    describe("limits:\n\tmemory: 256");
    is_refused({"this line has a tab"});
    describe("name:\u00a0Echo\nlicense: unknown");
    is_refused({"no-break space"});
}

TEST_SUITE_END();
