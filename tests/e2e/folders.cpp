// Folders of solutions: which are one program, and which stand for what is in them.
#include "support/one_case.hpp"

namespace {

struct Folders : OneCase {
    /// Each solution's name and verdict.
    [[nodiscard]] std::string rows(int code, const std::string& paths) const {
        return results(code, "tasks test --cases c -s " + paths, ".solver, .verdict");
    }
};

constexpr auto right_in_c = "#include <stdio.h>\nint main() { puts(\"42\"); }";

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
    CHECK(rows(1, "c1") == "c1/ana.c AC c1/bob.c CE c1/cy.c CE");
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
    expect(0, "tasks test --cases c -s a", {}, {"a is one program, which starts in sol.c"});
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
    CHECK(rows(1, "j") == "j/ana.java AC j/Scanner.java CE");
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

TEST_SUITE_END();
