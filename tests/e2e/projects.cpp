// A plugin's source file or project folder as a problem. Most are in C, which compiles quickest.
#include "support/shell.hpp"

namespace {

struct Project : Shell {
    Project() { output("tasks new sum --lang c"); }

    /// The names of the sources that a command had to compile.
    std::string compiled_by(const std::string& command) const {
        return output(command +
                      R"( -v 2>&1 | sed -n 's|^compiling: .*/\([a-z]*\.c[p]*\) .*|\1|p' | sort)");
    }

    void add_submission(const std::string& name, const std::string& text) const {
        write("sum/submissions/" + name, text + '\n');
    }
};

constexpr auto summing_script =
    "read n; read -a a; s=0; for x in ${a[@]}; do s=$((s + x)); done; echo $s";

}  // namespace

TEST_SUITE_BEGIN("projects");

TEST_CASE_FIXTURE(Project, "an edit or a new sample is tested at once, and only an edit compiles") {
    CHECK(compiled_by("tasks test ./sum") == "plugin.c\n");
    CHECK(compiled_by("cd sum; tasks test .").empty());
    output(R"(cd sum/samples; printf '\xef\xbb\xbf1\r\n7' > 10.IN; echo 8 > 10.out)");
    CHECK(results(1, "tasks test sum/plugin.c") == "AC AC WA");
    CHECK(output("cd sum; tasks run plugin.c --sample 3") == "7\n");
    output("sed -i 's/write_line(call, sum)/write_line(call, sum + 1)/' sum/plugin.c");
    CHECK(results(1, "tasks test sum/") == "WA WA AC");
    CHECK(output("ls -A sum") == ".gitignore\ncompile_flags.txt\nmeson.build\nplugin.c\nsamples\n");
}

TEST_CASE_FIXTURE(Project, "any file of a plugin names it, and its neighbours are left out") {
    write("sum/shift.h", "int shift(void);\n");
    write("sum/lib/value.h", "#include \"../shift.h\"\n#define SHIFT 0\n");
    write("sum/lib/shift.c", "#include \"value.h\"\nint shift(void) { return SHIFT; }\n");
    write("sum/sol.c", "#include <stdio.h>\nint main(void) { puts(\"mine\"); }\n");
    write("sum/notes.c", "this is no part of it\n");
    output(R"(cd sum; sed -i '1i #include "shift.h"' plugin.c
        sed -i 's/write_line(call, sum)/write_line(call, sum + shift())/' plugin.c
        mkdir -p build/meson-info; cp lib/shift.c lib/value.h build)");
    CHECK(compiled_by("tasks test ./sum") == "plugin.c\nshift.c\n");
    CHECK(results(0, "tasks test sum/lib/shift.c sum/shift.h ./sum") == "AC AC");
    CHECK(compiled_by("sed -i 's/SHIFT 0/SHIFT 1/' sum/lib/value.h; tasks info ./sum") ==
          "shift.c\n");
    CHECK(results(1, "tasks test ./sum") == "WA WA");
    CHECK(output("tasks run sum/sol.c") == "mine\n");
    write("sum/lib/shift.c", "int shift(void) { return 0; }\n");
    refuses(1, "tasks test ./sum",
            {"undefined reference", "to build notes.c or lib/shift.c with it, include one of"});
}

TEST_CASE_FIXTURE(Shell, "a C++ plugin has the SDK precompiled, unless a macro comes first") {
    const std::string uses = "tasks run ./sum --sample 1 -v 2>&1 | grep -c -e -include || true";
    CHECK(output("tasks new sum > /dev/null; " + uses) == "1\n");
    CHECK(output("sed -i '1i #define NDEBUG' sum/plugin.cpp; " + uses) == "0\n");
    expect(0, "tasks check ./sum", {"pass exports nothing else", "0 failed, 0 warnings"});
}

TEST_CASE_FIXTURE(Shell, "a Rust plugin's own list does not double its samples" * needs("rustc")) {
    output("tasks new sum --lang rust; echo 1 5 > sum/samples/3.in; echo 5 > sum/samples/3.out");
    CHECK(results(0, "tasks test sum/tasks.rs") == "AC AC AC");
}

TEST_CASE_FIXTURE(Project, "likely mistakes with a project are named") {
    for (const auto* command : {"test", "run", "check"}) {
        refuses(2, format("tasks {} sum", command), {"for the plugin in that folder, write ./sum"});
    }
    refuses(2, "mkdir none; tasks gen ./none", {"./none holds no plugin"});
    refuses(2, "tasks test ./none", {"no source that declares a plugin"});
    refuses(2, "echo 'int main() {}' > a.c; tasks explain a.c", {"a.c declares no plugin"});
    refuses(2, "echo '#include <tasks/plugin.hpp>' > b.cpp; tasks run b.cpp",
            {"b.cpp uses the SDK", "TASKS_PLUGIN"});
    refuses(2, "PATH=$BUILD/host tasks test ./sum", {"c needs gcc, which is not installed"});
    refuses(2, "echo 1 5 > sum/samples/3.in; tasks test ./sum", {"samples/3.in has no 3.out"});
    output("tasks run ./sum -i sum/samples/3.in -o sum/samples/3.out");
    refuses(2, "cp sum/plugin.c sum/old.c; tasks gen ./sum", {"holds 2 plugins", "./sum/old.c"});
    CHECK(results(0, "tasks test sum/old.c") == "AC AC AC");
    refuses(2, R"(sed -i 's/"sum"/"S"/' sum/old.c; tasks run sum/old.c --sample 1)",
            {"cannot load sum/old.c"});
    refuses(1, "sed -i '1i int x = ;' sum/old.c; tasks test sum/old.c",
            {"int x = ;", "sum/old.c does not compile: sum/old.c:1:9: error"});
    CHECK(results(1, "tasks test sum/old.c sum/plugin.c") == "CE AC AC AC");
}

TEST_CASE_FIXTURE(Project, "no message names the scratch folder that the library is in") {
    const std::string said = output("for c in check info test; do tasks $c ./sum; done 2>&1");
    CHECK_MESSAGE(!contains(said, "tasks-scratch"), said);
}

TEST_CASE_FIXTURE(Project, "a package stays a package, though it holds a plugin's source") {
    write("sum/problem.yaml", "name: Packaged\n");
    write("sum/data/secret/1.in", "1\n");
    write("sum/data/secret/1.ans", "1\n");
    expect(0, "tasks info ./sum", {"sum: Packaged"});
    expect(2, "tasks check ./sum", {}, {"states no time limit"});
}

TEST_CASE_FIXTURE(Project, "no output replaces a source or a sample") {
    output("cd sum; echo > table.inc; sed -i '1i #include \"table.inc\"' plugin.c; cp -r . ../old");
    for (const auto* file : {"plugin.c", "table.inc", "samples/2.in", "samples/2.out"}) {
        for (const auto* command : {"run . --sample 1 -o", "test . --json"}) {
            refuses(2, format("cd sum; tasks {} {}", command, file), {file, "write to another"});
        }
    }
    output("diff -r old sum");
}

TEST_CASE_FIXTURE(Project, "a judged program cannot read the samples or the submissions") {
    add_submission("accepted/a.sh", summing_script);
    const std::string folder = path("sum");
    write("copy.sh", format("cat {}/samples/1.out\n", folder));
    write("borrow.sh", format("source {}/submissions/accepted/a.sh\n", folder));
    CHECK(results(1, "tasks test ./sum -s copy.sh borrow.sh --unconfined") == "AC WA AC AC");
    CHECK(results(1, "tasks test ./sum -s copy.sh borrow.sh") == "RE RE RE RE");
    write("copy.c", "int main(void) {\nreturn\n#include \"sum/samples/1.out\"\n;}\n");
    CHECK(results(1, "tasks test ./sum -s copy.c") == "CE CE");
}

TEST_CASE_FIXTURE(Project, "submissions are held to their folders") {
    add_submission("accepted/a.sh", summing_script);
    add_submission("wrong_answer/zero.sh", "echo 0");
    CHECK(results(0, "tasks test ./sum", ".solver") ==
          "main main accepted/a.sh accepted/a.sh wrong_answer/zero.sh wrong_answer/zero.sh");
    CHECK(output("echo $'1\\n5' | tasks run ./sum --solver accepted/a.sh") == "5\n");
    add_submission("wrong_answer/subtle.sh", summing_script);
    expect(1, "tasks test ./sum", {"no case gets WA"});
    output("tasks test ./sum --samples");
    add_submission("accepted/bad.sh", "echo 0");
    expect(1, "tasks test ./sum --samples", {"only AC is permitted"});
    CHECK(results(0, "tasks bench ./sum --solver accepted/a.sh --runs 1", ".solver") ==
          "accepted/a.sh accepted/a.sh");
}

TEST_CASE_FIXTURE(Shell, "a submission can be stressed, and an old version timed") {
    output("tasks new sum --lang c --full; cp -r sum old");
    write("sum/submissions/wrong_answer/none.sh", "echo -1\n");
    expect(1, "tasks stress ./sum --solver wrong_answer/none.sh", {"WA"});
    expect(0, "tasks bench ./sum --against old/ --size 5 --runs 1", {"median"});
}

TEST_CASE_FIXTURE(Project, "--sanitize finds the line at fault in a plugin") {
    output(
        "sed -i 's/sum += a;/sum += (int)a * 3 \\/ 3 + (int)a + (int)a + (int)a - 3 * a;/' "
        "sum/plugin.c");
    expect(1, "tasks run ./sum --sanitize --sample 2", {},
           {"./sum: the solver failed: signed integer overflow", "at plugin.c:41"});
    for (const auto* command : {"test", "check", "bench --runs 1"}) {
        expect(1, format("tasks {} ./sum --sanitize", command), {"RE", "at plugin.c:41"});
    }
    refuses(2, "tasks run puzzle --sanitize --sample 1", {"--sanitize is for a source"});
}

TEST_CASE_FIXTURE(Shell, "a plugin's source may have the old Mac's line ends") {
    expect(
        0,
        R"(tasks new sum; tr '\n' '\r' < sum/plugin.cpp > cr; mv cr sum/plugin.cpp; tasks test ./sum)",
        {"2 of 2 accepted"});
}

TEST_SUITE_END();
