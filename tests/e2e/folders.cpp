// Folders of solutions: which are one program, and which stand for what is in them.
#include "support/one_case.hpp"

namespace {

struct Folders : OneCase {
    void write_all(const Fragments& names, const std::string& text) const {
        for (const auto& name : names) write(name, text);
    }

    /// Each solution's name and verdict.
    [[nodiscard]] std::string rows(int code, const std::string& paths) const {
        return results(code, "tasks test --cases c -s " + paths, ".solver, .verdict");
    }
};

constexpr auto right_in_c = "#include <stdio.h>\nint main() { puts(\"42\"); }";
constexpr auto guarded_python = "def f(): return 42\nif __name__ == '__main__':\n    print(f())\n";
constexpr auto c_that_calls_f =
    "#include <stdio.h>\n#include \"f.h\"\nint main() { printf(\"%d\", f()); }";

std::string java_that_prints(const std::string& name, const std::string& value) {
    return format(
        "public class {} {{ public static void main(String[] a) {{ System.out.println({}); }} }}",
        name, value);
}

}  // namespace

TEST_SUITE_BEGIN("folders");

TEST_CASE_FIXTURE(Folders, "a folder is one program if it has one main, and else what is in it") {
    write(
        "all/ana/main.cpp",
        "#include <cstdio>\n#include \"lib/twice.hpp\"\nint main() { printf(\"%d\", twice(21)); }");
    write("all/ana/lib/twice.hpp", "int twice(int);");
    write("all/ana/lib/twice.cpp", "int twice(int n) { return 2 * n; }");
    write("all/bob/solve.py", "import aid\nprint(aid.twice(21))");
    write("all/bob/aid.py", "def twice(n): return 2 * n");
    write("all/eva.sh", "echo 42");
    output("mkdir all/none");
    for (const auto* paths : {"all", "all/*"}) {
        CHECK(results(1, format("tasks test --cases c -s {}", paths), ".solver, .verdict") ==
              "all/ana AC all/bob AC all/eva.sh AC all/none CE");
    }
    has_verdict("WA", "-s all/ana", {}, "sed -i s/2/3/ all/ana/lib/twice.cpp;");
}

TEST_CASE_FIXTURE(Folders, "students are not merged because only one of them has a main") {
    write("c1/ana.c", right_in_c);
    write("c1/bob.c", "int n; int mian() {}");
    write("c1/cy.c", "");
    CHECK(rows(2, "c1") == "c1/ana.c AC c1/bob.c ERROR c1/cy.c ERROR");
    CHECK(rows(1, "c1/*") == "c1/ana.c AC c1/bob.c CE c1/cy.c CE");
    write("c1/dan.c", right_in_c);
    CHECK(rows(1, "c1") == "c1/ana.c AC c1/bob.c CE c1/cy.c CE c1/dan.c AC");
    write("c2/ana/main.c", right_in_c);
    write("c2/bob/main.c", "int mian() {}");
    CHECK(rows(1, "c2") == "c2/ana AC c2/bob CE");
    write("c3/ana.sh", "echo 42");
    write("c3/bob.c", "");
    CHECK(rows(1, "c3") == "c3/ana.sh AC c3/bob.c CE");
}

TEST_CASE_FIXTURE(Folders, "a name in a comment, a string or a variable is no import") {
    write("all/ana.py", "print(42)");
    for (const auto* bob : {"# Ana are mere\n# import ana\nprint(1)", "ana = 1\nprint(ana)",
                            "'''\nimport ana\n'''\nprint('import ana')"}) {
        write("all/bob.py", bob);
        CHECK(rows(1, "all") == "all/ana.py AC all/bob.py WA");
    }
}

TEST_CASE_FIXTURE(Folders, "sources that use each other are one program, and its main is named") {
    write("a/sol.c", "#include <stdio.h>\nint f(void);\nint main() { printf(\"%d\", f()); }");
    write("a/aid.c", "extern int n; int f(void) { return n; }");
    write("a/n.c", "int n = 42;");
    expect(2, "tasks test --cases c -s a",
           {"a/sol.c AC", "a/aid.c ERROR", "rename sol.c to main.c"});
    expect(0, "mv a/sol.c a/main.c; tasks test --cases c -s a", {},
           {"a is one program, which starts in main.c"});
    write("b/sol.c", "#include <stdio.h>\n#include \"n.c\"\nint main() { printf(\"%d\", n); }");
    write("b/n.c", "int n = 42;");
    write("p/sol.py", "from lib import (\n  a as b,\n  n)\nprint(n.N)");
    write("p/lib/b.py", "");
    write("p/lib/a.py", "import lib.b");
    write("p/lib/n.py", "from .deep import N");
    write("p/lib/deep.py", "N = 42");
    CHECK(rows(0, "b p") == "b AC p AC");
}

TEST_CASE_FIXTURE(Folders, "a classmate's file is never a Python module") {
    write("all/ana.py", "import random\nprint(random.randint(42, 42))");
    write("all/random.py", "import random\nprint(random.randint(0, 0))");
    CHECK(rows(1, "all") == "all/ana.py AC all/random.py WA");
    write("all/bob.py", "import statistics\nprint(statistics.median([42]))");
    write("all/cy.py", "import bob");
    CHECK(rows(1, "all/*") == "all/ana.py AC all/bob.py AC all/cy.py RE all/random.py WA");
}

TEST_CASE_FIXTURE(Folders,
                  "a classmate's file is never a unit or a class" * needs("fpc", "javac")) {
    write("p/ana.pas", "uses math; begin writeln(max(1, 42)) end.");
    write("p/math.pas", "uses math; begin writeln(max(0, 1)) end.");
    CHECK(rows(1, "p") == "p/ana.pas AC p/math.pas WA");
    write("j/ana.java",
          "import java.util.*; class A { public static void main(String[] a) { "
          "System.out.println(2 * new Scanner(System.in).nextInt()); } }");
    write("j/Scanner.java", "class Scanner { oops");
    CHECK(rows(2, "j") == "j/ana.java AC j/Scanner.java ERROR");
    CHECK(rows(1, "j/{ana,Scanner}.java") == "j/ana.java AC j/Scanner.java CE");
}

TEST_CASE_FIXTURE(Folders, "work in no known language is an ERROR row, however it is reached") {
    write("all/ana.sh", "echo 42");
    for (const auto* name : {"cy.cpp.txt", "eva.rb", "fay.zip", "README", "a.md", "a.pdf", "1.in",
                             "1.out", "marks.csv"}) {
        write(format("all/{}", name), "x");
    }
    CHECK(rows(2, "all") ==
          "all/ana.sh AC all/cy.cpp.txt ERROR all/eva.rb ERROR all/fay.zip ERROR");
    write("cy/cy.rb", "puts 42");
    CHECK(rows(2, "cy") == "cy ERROR");
}

TEST_CASE_FIXTURE(Folders, "a package.json above a script does not change it" * needs("node")) {
    write("package.json", R"({"type": "module"})");
    write("all/sol.js", "console.log(require('./lib/n'));");
    write("all/lib/n.js", "module.exports = 42;");
    CHECK(rows(0, "all/sol.js all") == "all/sol.js AC all AC");
}

TEST_CASE_FIXTURE(Folders, "a student's tests are not the program") {
    write_all({"all/ana/hw.py", "all/bob/hw.py", "all/cy/hw.py"}, guarded_python);
    write_all({"all/ana/test_hw.py", "all/bob/test.py", "all/cy/tests/check.py"},
              "import hw\nprint('ok')");
    write("all/dan/prime_test.py", "import prime\nprint(prime.N)");
    write("all/dan/prime.py", "N = 42");
    CHECK(rows(0, "all/*") == "all/ana AC all/bob AC all/cy AC all/dan AC");
    write("two/ana/test/hw.py", guarded_python);
    write("two/bob/main.py", guarded_python);
    CHECK(rows(0, "two") == "two/ana AC two/bob AC");
    write("eva/main.py", "print('Hi, PyCharm')");
    write("eva/test.py", "print(42)");
    CHECK(rows(1, "eva") == "eva/main.py WA eva/test.py AC");
}

TEST_CASE_FIXTURE(Folders, "what tools leave behind is not work") {
    write_all({"all/clion/main.c", "all/code/hw.c", "all/blocks/hw.c"}, right_in_c);
    write("all/pycharm/hw.py", guarded_python);
    write_all({"all/clion/cmake-build-debug/CMakeFiles/3.28/id.c", "all/clion/b/CMakeCache.txt",
               "all/clion/b/gen.c", "all/clion/unfinished.c", "all/code/tempCodeRunnerFile.c",
               "all/code/hw.exe", "all/code/a.exe", "all/code/output/hw.exe", "all/code/run.sh",
               "all/blocks/hw.cbp", "all/blocks/bin/Debug/project.exe", "all/blocks/obj/Debug/hw.o",
               "all/pycharm/venv/bin/activate_this.py", "all/pycharm/env/pyvenv.cfg",
               "all/pycharm/env/lib/pip/__main__.py"},
              "( not a program");
    write("all/bin/hw.sh", "echo 42");
    write_all({"all/venv/a.py", "all/clion/build/CMakeCache.txt", "all/clion/build/x.c"},
              right_in_c);
    for (const auto* paths : {"all", "all/*"}) {
        CHECK(rows(0, paths) == "all/bin AC all/blocks AC all/clion AC all/code AC all/pycharm AC");
    }
}

TEST_CASE_FIXTURE(Folders,
                  "a Java project is built from what its main class uses" * needs("javac")) {
    write("all/ana/Main.java", java_that_prints("Main", "Stack.N"));
    write("all/ana/Stack.java", "class Stack { static int N = 42; }");
    write("all/bob/src/hw/App.java", "package hw; " + java_that_prints("App", "Aid.N"));
    write("all/bob/src/hw/Aid.java", "package hw; class Aid { static int N = 42; }");
    write_all({"all/ana/MainTest.java", "all/ana/Scratch.java", "all/bob/src/hw/Old.java",
               "all/bob/src/module-info.java", "all/bob/bin/hw/App.class"},
              "import org.junit.Test; class {");
    write("all/cy/Main.java", java_that_prints("Main", "Aid.N"));
    write("all/cy/Helpers.java", "class Aid { static int N = 42; }");
    CHECK(rows(0, "all/*") == "all/ana AC all/bob AC all/cy AC");
    write("dan.java", java_that_prints("A", "42").substr(7) + java_that_prints("B", "0").substr(7));
    has_verdict("ERROR", "-s dan.java", {"it could start in the class A or B"});
}

TEST_CASE_FIXTURE(Folders, "a project of Cargo or of Go is one program" * needs("rustc", "go")) {
    write("all/ana/src/main.rs", "mod n; fn main() { println!(\"{}\", n::N); }");
    write("all/ana/src/n.rs", "pub const N: i32 = 42;");
    write_all({"all/ana/Cargo.toml", "all/ana/build.rs", "all/ana/target/debug/build/out.rs"},
              "fn main() {}");
    write("all/bob/main.go", "package main\nfunc main() { show() }");
    write("all/bob/show.go", "package main\nimport \"fmt\"\nfunc show() { fmt.Println(42) }");
    write("all/bob/show_test.go", "package main\nimport \"testing\"");
    CHECK(rows(0, "all/*") == "all/ana AC all/bob AC");
}

TEST_CASE_FIXTURE(Folders, "a solution that another imports is judged too") {
    write("sols/fast.py", "def twice(n): return 2 * n\nif __name__ == '__main__':\n    print(0)");
    write("sols/brute.py", "from fast import twice\nimport lib.n\nprint(twice(lib.n.N))");
    write("sols/lib/n.py", "import sys\nsys.setrecursionlimit(9999)\nN = 21");
    CHECK(rows(1, "sols") == "sols/brute.py AC sols/fast.py WA");
    expect(1, "tasks test --cases c -s sols", {}, {"brute.py uses fast.py, which is judged too"});
    CHECK(rows(0, "$(mv sols/brute.py sols/main.py; echo sols)") == "sols AC");
}

TEST_CASE_FIXTURE(Folders, "each of several programs is linked with the sources of its headers") {
    write_all({"ana/a.c", "ana/b.c"}, c_that_calls_f);
    write("ana/f.h", "int f(void);");
    write("ana/f.c", "int f(void) { return 42; }");
    CHECK(rows(0, "ana") == "ana/a.c AC ana/b.c AC");
    has_verdict("WA", "-s ana/a.c", {}, "sed -i s/42/43/ ana/f.c;");
    write("bob/sol.c", c_that_calls_f);
    write("bob/f.h", "int f(void);");
    write("bob/rest.c", "#include \"f.h\"\nint f(void) { return 42; }");
    CHECK(rows(0, "bob") == "bob AC");
}

TEST_SUITE_END();
