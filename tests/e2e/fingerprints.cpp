// What was worked out from some files is not used once they have changed.
#include "support/packages.hpp"

TEST_SUITE_BEGIN("fingerprints");

namespace {

struct Edits : KattisShell {
    /// Whether the two shards of a command add up, if the `edit` comes between them.
    bool shards_add_up(const std::string& command, const std::string& edit) const {
        output(
            format("rm -f [12].json; {0} --shard 1/2 --json 1.json; {1}\n"
                   "{0} --shard 2/2 --json 2.json",
                   command, edit));
        const Ran merged = run("tasks report 1.json 2.json");
        CHECK((merged.code == 0) != contains(merged.err, "missing shard"));
        return merged.code == 0;
    }
};

}  // namespace

TEST_CASE_FIXTURE(Edits, "an inferred time limit follows an input whose size stays the same") {
    put("problem.yaml", format("{}limits: {{time_resolution: 0.1}}", new_format));
    put("data/secret/1.in", "001");
    put("data/secret/1.ans", "done");
    submit("accepted/spin.c", R"c(#include <stdio.h>
        #include <time.h>
        int main() { int ms; scanf("%d", &ms); while (clock() < ms * 1000); puts("done"); })c");
    const std::string test = "cp p/submissions/accepted/spin.c .; tasks test ./p -s spin.c";
    CHECK(results(0, test) == "AC");
    put("data/secret/1.in", "300");
    CHECK(results(0, test) == "AC");
    // The package's own solution still gets its input as the package says.
    write("files.sh", "echo done > z.out");
    CHECK(grades(0, "tasks test ./p -s files.sh --files-as z", ".margin.limit_s > 0.5") == "true");
}

TEST_CASE_FIXTURE(Edits, "shards stay apart after an edit to a header or a module") {
    output("mkdir c; for n in 1 2; do echo $n > c/$n.in; echo 7 > c/$n.out; done");
    write("seven.h", "#define SEVEN 7\n");
    write("sol.c",
          "#include <stdio.h>\n#include \"seven.h\"\nint main() { printf(\"%d\", SEVEN); }\n");
    write("seven.py", "SEVEN = 7\n");
    write("sol.py", "from seven import SEVEN\nprint(SEVEN)\n");
    CHECK(shards_add_up("tasks test --cases c -s sol.c", "touch seven.h"));
    CHECK_FALSE(shards_add_up("tasks test --cases c -s sol.c", "echo '// new' >> seven.h"));
    CHECK_FALSE(shards_add_up("tasks test --cases c -s sol.py", "echo '# new' >> seven.py"));
    write("check.sh", "cmp $3 $4");
    output("echo 1 > table.txt");
    CHECK_FALSE(shards_add_up("tasks test --cases c -s sol.py --checker 'check.sh table.txt'",
                              "echo 2 > table.txt"));
}

TEST_CASE_FIXTURE(Edits, "shards stay apart after an edit to a package's rules") {
    describe("name: Echo");
    add_cases({"secret/1"});
    submit("accepted/a.sh", "cat");
    submit("accepted/b.sh", "cat -");
    CHECK(shards_add_up("tasks test ./p", "mv p old; cp -r old p; rm -r old"));
    for (const char* const edit : {"echo 'validator_flags: case_sensitive' >> p/problem.yaml",
                                   "echo 'on_reject: continue' > p/data/testdata.yaml"}) {
        CAPTURE(edit);
        CHECK_FALSE(shards_add_up("tasks test ./p", edit));
    }
}

TEST_CASE_FIXTURE(Edits, "shards stay apart after a plugin or an executable is replaced") {
    output(R"sh(cp "$BUILD/plugins/puzzle.so" .; cp "$(type -P cat)" sol
        mkdir c; for n in 1 2; do echo $n | tee c/$n.in > c/$n.out; done)sh");
    CHECK(shards_add_up("tasks test ./puzzle.so --samples", "touch puzzle.so"));
    CHECK_FALSE(shards_add_up("tasks test ./puzzle.so --samples", "echo >> puzzle.so"));
    CHECK_FALSE(shards_add_up("tasks test --cases c -s sol", "echo >> sol"));
}

TEST_SUITE_END();
