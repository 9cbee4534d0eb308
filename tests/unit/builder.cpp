// The programs of contest packages, as the Builder makes them.
#include "toolchain/builder.hpp"

#include <doctest/doctest.h>

#include "base/files/write_file.hpp"
#include "process/worker/worker_executor.hpp"
#include "support/skip.hpp"

using namespace host;

namespace {

class RecordingExecutor final : public Executor {
public:
    explicit RecordingExecutor(const Workspace& workspace) : inner_(workspace) {}

    RunResult run(const Job& job, const std::string& input,
                  const std::vector<NamedText>& files) override {
        // Only a compiler keeps all its output. A shim that is asked for its program does not.
        if (job.keeps_all_output) last_words = std::get<CommandLine>(job.program).words;
        return inner_.run(job, input, files);
    }

    Dialogue converse(JobWithFiles solution, JobWithFiles interactor,
                      const Approves& approves) override {
        return inner_.converse(std::move(solution), std::move(interactor), approves);
    }

    Words last_words;

private:
    WorkerExecutor inner_;
};

struct Package {
    [[nodiscard]] fs::path at(const std::string& name) const { return root.path() / "p" / name; }

    void write(const std::string& name, const std::string& text) const {
        fs::create_directories(at(name).parent_path());
        fs::remove(at(name));
        create_file(at(name), text, Durability::none);
    }

    [[nodiscard]] NamedFile added(const std::string& name, const std::string& text) const {
        write("include/" + name, text);
        return {name, at("include/" + name)};
    }

    /// As one invocation would, and with the package unreadable. Returns what the program prints,
    /// or why there is none.
    std::string run(Source source, bool is_unpacked = false) {
        Workspace workspace;
        workspace.confine([&](const auto& hide) { hide(root.path() / "p"); }, {});
        if (is_unpacked) {
            const fs::path copy = workspace.new_folder();
            fs::copy(at(""), copy, fs::copy_options::recursive);
            source.path = copy / fs::path(source.path).lexically_relative(at(""));
        }
        Cache cache(root.path() / "cache");
        RecordingExecutor executor(workspace);
        const BuildResult built = Builder(workspace, cache).build(source, executor);
        compiler_words = executor.last_words;
        if (const auto* const failure = std::get_if<BuildFailure>(&built.program)) {
            return (failure->is_compile_error ? "CE: " : "ERROR: ") + failure->reason;
        }
        fingerprint = std::get<CommandLine>(built.program).fingerprint;
        const RunResult result = executor.run({runnable(built.program), compile_limits}, "", {});
        return result.ok() ? result.output : result.diagnostics;
    }

    /// It prints that twice, the second time with no compiler, and leaves the package as it was.
    void prints(const std::string& expected, const Source& source, bool is_unpacked = false) {
        const auto count_files = [&] {
            return std::distance(fs::recursive_directory_iterator(at("")), {});
        };
        const auto files = count_files();
        CHECK(run(source, is_unpacked) == expected);
        const std::string first = fingerprint;
        CHECK(run(source, is_unpacked) == expected);
        CHECK(compiler_words.empty());
        CHECK(fingerprint == first);
        CHECK(count_files() == files);
    }

    ScratchFolder root;
    Words compiler_words;
    std::string fingerprint;
};

}  // namespace

TEST_SUITE_BEGIN("languages");

TEST_CASE_FIXTURE(Package, "a package may name the language, and an unknown one is an error") {
    write("sol.txt", "print(42)");
    prints("42\n", {.path = at("sol.txt"), .language = "python"});
    CHECK(run({.path = at("sol.txt"), .language = "prolog"}) ==
          "ERROR: the language prolog is not in the table of languages");
    write("h/sol.hs", "");
    CHECK(run({at("h/sol.hs")}) == "ERROR: no language has the extension '.hs'");
    CHECK(run({at("h")}) == "ERROR: it has no source file in a known language, only sol.hs");
}

TEST_CASE_FIXTURE(Package, "the standard that a package names is the only one tried") {
    write("sol.cpp",
          "#include <cstdio>\nint main() { int concept = __cplusplus; printf(\"%d\", concept); }");
    prints("201402", {.path = at("sol.cpp"), .dialects = {"pypy", "c11", "c++14"}});
    CHECK(run({.path = at("sol.cpp"), .dialects = {"c++20"}}).starts_with("CE: "));
    prints("201703", {.path = at("sol.cpp"), .dialects = {"pypy"}});
}

TEST_CASE_FIXTURE(Package, "a package may name PyPy, or a mode of Pascal" * needs("pypy3", "fpc")) {
    write("sol.py", "#!/usr/bin/env python3\nimport sys\nprint(sys.implementation.name)");
    prints("pypy\n", {.path = at("sol.py"), .dialects = {"pypy"}});
    write("sol.pas", "begin write(sizeof(integer), ' ', sizeof(string)) end.");
    prints("2 256", {.path = at("sol.pas")});
    prints("4 256", {.path = at("sol.pas"), .dialects = {"objfpc"}});
    prints(format("4 {}", sizeof(void*)), {.path = at("sol.pas"), .dialects = {"delphi"}});
}

TEST_CASE_FIXTURE(Package, "a folder starts at its entry, and finds its own files") {
    write("v/main.py", "print(0)");
    write("v/go.py", "import aid, os\nprint(aid.N, open(os.path.dirname(__file__) + '/n').read())");
    write("v/aid.py", "N = {{n}}");
    write("v/n", "{{n}}");
    prints("7 7\n", {.path = at("v"), .entry = "go.py", .constants = {{"{{n}}", "7"}}});
    const std::string before = fingerprint;
    prints("8 8\n", {.path = at("v"), .entry = "go.py", .constants = {{"{{n}}", "8"}}});
    CHECK(fingerprint != before);
    CHECK(run({.path = at("v"), .entry = "no.py"}) == "CE: it has no file no.py to start from");
}

TEST_CASE_FIXTURE(Package, "a folder with no entry is an error if it could start in two files") {
    write("v/a.py", "print(1)");
    write("v/b.py", "print(2)");
    CHECK(run({at("v")}) == "ERROR: it could start in a.py or b.py; rename one of them to main");
    write("v/b.py", "import a\nprint(2)");
    prints("1\n2\n", {at("v")});
}

TEST_CASE_FIXTURE(Package, "an overlay's grader, headers and flags go into the program") {
    write("s/sol.c", "#include <a.h>\n#include \"b.h\"\nint f() { return A + B + C; }");
    write("s/b.h", "#define B 100");
    write("s/other.c", "not a program");
    const Overlay for_c{
        .language = "c",
        .files = {added("a.h", "#define A 30"), added("b.h", "#define B 10"),
                  added("grader.c",
                        "#include <stdio.h>\nint f(); int main() { printf(\"%d\", f()); }")},
        .flags = {"-DC=2"}};
    const Overlay for_all{.language = "", .files = {{"a.h", at("s/other.c")}}};
    prints("42", {.path = at("s/sol.c"), .overlays = {for_all, for_c}});
    write("include/a.h", "#define A 31");
    prints("43", {.path = at("s/sol.c"), .overlays = {for_c}});
}

TEST_CASE_FIXTURE(Package,
                  "an overlay's driver starts the program, under the stem that it expects") {
    write("my sol.py", "N = 42");
    const Overlay named{.language = "",
                        .files = {added("grader.py", "import task\nprint(task.N)")},
                        .entry = "grader.py",
                        .stem = "task"};
    prints("42\n", {.path = at("my sol.py"), .overlays = {named}});
    const Overlay unnamed{
        .language = "", .files = {added("main.py", "import task\nprint(-task.N)")}, .stem = "task"};
    prints("-42\n", {.path = at("my sol.py"), .overlays = {unnamed}});
    write("my sol.py", "N = (");
    CHECK(run({.path = at("my sol.py"), .overlays = {named}}).starts_with("CE: SyntaxError"));
}

TEST_CASE_FIXTURE(Package, "Java starts at the class that is named" * needs("javac")) {
    const std::string main = " { public static void main(String[] a) { System.out.print(";
    write("j/Main.java", "public class Main" + main + "1); } }");
    write("j/Aid.java", "package p; class Other" + main + "2); } }");
    prints("2", {.path = at("j"), .entry = "p.Other"});
    const Overlay grader{.language = "",
                         .files = {added("grader.java", "class grader" + main + "3); } }")},
                         .entry = "grader.java"};
    prints("3", {.path = at("j/Main.java"), .overlays = {grader}});
}

TEST_CASE_FIXTURE(Package, "Pascal and Rust take graders too" * needs("fpc", "rustc")) {
    const std::vector<Overlay> overlays{
        {"pascal",
         {added("grader.pas", "uses t; begin write(n) end.")},
         "grader.pas",
         "t",
         {"-dEVAL"}},
        {"rust", {added("grader.rs", R"(mod t; fn main() { print!("{}", t::N); })")}, "", "t"}};
    write("a.pas", "unit t; interface {$ifdef EVAL} const n = 42; {$endif} implementation end.");
    write("a.rs", "pub const N: i32 = 42;");
    prints("42", {.path = at("a.pas"), .overlays = overlays});
    prints("42", {.path = at("a.rs"), .overlays = overlays});
}

TEST_CASE_FIXTURE(Package, "an unpacked source is cached by its contents and what it includes") {
    write("s/sol.cpp",
          "#include <bits/stdc++.h>\n#include \"../n.h\"\nint main() { std::cout << N; }");
    write("n.h", "#define N 42");
    CHECK(run({at("s/sol.cpp")}, true) == "42");
    CHECK(std::ranges::count(compiler_words, "-include") == 1);
    write("s/neighbour.cpp", "not a program");
    CHECK(run({at("s/sol.cpp")}, true) == "42");
    CHECK(compiler_words.empty());
    write("s/sol.py", "import aid, random\nprint(random.randint(aid.N, aid.N))");
    write("s/aid.py", "N = 42");
    write("s/random.py", "");
    prints("42\n", {at("s/sol.py")}, true);
}

TEST_CASE_FIXTURE(Package,
                  "the fingerprint of a source that is built in place follows its headers") {
    write("sol.c", "#include <stdio.h>\n#include \"n.h\"\nint main() { puts(N); }");
    write("n.h", R"(#define N "1")");
    prints("1\n", {at("sol.c")});
    const std::string before = fingerprint;
    write("n.h", R"(#define N "2")");
    prints("2\n", {at("sol.c")});
    CHECK(fingerprint != before);
}

TEST_CASE_FIXTURE(Package, "scripts are obeyed, with CRLF and with no executable bit") {
    const Source source{.path = at("v"), .constants = {{"{{n}}", "42"}}, .may_have_scripts = true};
    write("v/run", "echo {{n}}\r\n");
    prints("42\n", source);
    write("v/build", "#!/bin/sh\r\nrm run; gcc -o run v.c\r\n");
    write("v/v.c", "#include <stdio.h>\nint main() { printf(\"%d\", {{n}} + 1); }");
    prints("43", source);
    write("v/build", "rm run");
    CHECK(run(source) == "CE: its build script made no file called run");
    write("v/build", "echo no good >&2; exit 1");
    CHECK(run(source) == "CE: no good");
}

TEST_CASE_FIXTURE(Package, "a build that is tied to its folder is made again each time") {
    write("v/n", "42");
    for (const auto* build :
         {"echo cat $PWD/n > run", "ln -s . here; echo 'cat ${0%run}here/n' > run"}) {
        write("v/build", build);
        CHECK(run({.path = at("v"), .may_have_scripts = true}) == "42");
        CHECK(run({.path = at("v"), .may_have_scripts = true}) == "42");
    }
}

TEST_SUITE_END();
