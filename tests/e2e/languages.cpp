// Source files in each language, as students write and name them.
#include "support/one_case.hpp"

namespace {

struct Sources : OneCase {
    /// Each file is a right solution, and does not compile once it is spoilt.
    void judges(const std::string& name, const std::string& text) const {
        write(name, text);
        has_verdict("AC", format("-s '{}'", name), {}, format("chmod +x '{}';", name));
        // Before an include, it would rule out the precompiled header, which costs seconds.
        const std::string nonsense = "( not a program\n";
        write(name, text.starts_with("#include") ? text + nonsense : nonsense + text);
        has_verdict("CE", format("-s '{}'", name));
    }
};

constexpr auto twice_in_cpp = R"(#include <bits/stdc++.h>
int main() { long long n; std::cin >> n; std::cout << 2 * n; }
)";
constexpr auto twice_in_c = R"(#include <math.h>
#include <stdio.h>
int main() { int class; scanf("%d", &class); printf("%.0f", 2 * sqrt(class * class)); }
)";
constexpr auto twice_in_pascal = "var n: longint;\r\nbegin readln(n); writeln(2 * n) end.\r\n";

std::string twice_in_java(const std::string& start) {
    return start +
           " { public static void main(String... a) { System.out.println(2 * new "
           "java.util.Scanner(System.in).nextInt()); } }";
}

}  // namespace

TEST_SUITE_BEGIN("languages");

TEST_CASE_FIXTURE(Sources, "one command marks a class" * needs("javac", "fpc", "rustc")) {
    output("for n in 2 3 4; do echo $n > c/$n.in; echo $((2 * n)) > c/$n.out; done");
    write("class/a b.c", twice_in_c);
    write("class/b.cpp", "int main() { return }");
    write("class/c.py", "n = int(input())\nwhile n == 3: pass\nprint(2 * n)");
    write("class/d.java", twice_in_java("public class Dan"));
    write("class/e.pas", "var n: longint; begin readln(n); writeln(n + 2) end.");
    write("class/f.rs", "fn main() { println!(\"42\"); }");
    write("points", "1 10\n[23].in 30\n4 60\n");
    expect(1, "tasks test --cases c -s class/* --points points --time-limit 1 --marks marks.csv",
           {"class/a b.c AC 100 ....", "class/b.cpp CE 0 CCCC", "class/c.py TLE 70 ..T.",
            "class/d.java AC 100", "class/e.pas WA 0 W.WW", "class/f.rs WA 10 .WWW",
            "b.cpp:1:21: error:", "java: javac"});
    CHECK(output("cut -d, -f4 marks.csv | xargs; ls class | wc -l") ==
          "score 100 0 70 100 0 10\n6\n");
}

TEST_CASE_FIXTURE(Sources, "C and C++, by their extensions") {
    judges("my sol.c", twice_in_c);
    for (const auto* name : {"sol.C", "SOL.CPP", "sol.c++"}) judges(name, twice_in_cpp);
}

TEST_CASE_FIXTURE(Sources, "what comes before bits/stdc++.h means what it does with no cache") {
    // This compiler refuses a precompiled header that does not fit. Its bits/stdc++.h has only the
    // headers that matter here, since the whole one takes seconds to compile.
    write("lib/bits/stdc++.h",
          "#include <cassert>\n#include <cstdio>\n#include <iostream>\n#include <vector>\n");
    script("bin/g++", format(R"(exec /usr/bin/g++ -Werror=invalid-pch -isystem {} "$@")",
                             path("lib").native()));
    const std::string with_that_compiler = "PATH=$PWD/bin:$PATH";
    write("sol.cpp", twice_in_cpp);
    expect(0, with_that_compiler + " tasks -v test --cases c -s sol.cpp", {}, {"-include"});
    write("sol.cpp",
          "#define NDEBUG\n#include <bits/stdc++.h>\n#include <cassert>\n"
          "int main() { assert(false); puts(\"42\"); }");
    has_verdict("AC", "-s sol.cpp", {}, with_that_compiler);
    write("sol.cpp",
          "#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>\nint main() { std::vector<int> v(1); "
          "v.reserve(9); return v[1] * 0; }");
    has_verdict("RE", "-s sol.cpp", {"SIGABRT"}, with_that_compiler);
}

TEST_CASE_FIXTURE(Sources, "--sanitize fails a case on either report, and shows the line") {
    const auto finds = [&](const std::string& line, const std::string& fault) {
        write("sol.cpp", format("#include <cstdio>\n#include <vector>\nint main(int n, char**) "
                                "{{\n  {}\n  puts(\"42\");\n}}",
                                line));
        has_verdict(fault.empty() ? "AC" : "RE", "-s sol.cpp --sanitize",
                    fault.empty() ? Fragments() : Fragments{fault, "at sol.cpp:4: " + line});
    };
    finds("new int[99];", "");
    // Volatile, or a recent UBSan would know the size and report it first.
    finds(R"(fprintf(stderr, "%9999d\n", n); int* volatile p = new int[n]; fputc(p[n], stderr);)",
          "heap-buffer-overflow");
    finds("fputc(2147483647 + n, stderr);", "signed integer overflow");
    finds("fputc(std::vector<int>(n)[n], stderr);", "an assertion failed");
}

TEST_CASE_FIXTURE(Sources, "run, stress, bench and --checker take a source too") {
    write("sol.py", "import sys\nprint('thinking', file=sys.stderr)\nprint(2 * int(input()))");
    CHECK(expect(0, "tasks run sol.py < c/1.in", {}, {"thinking", "solve", "peak memory"}).out ==
          "42\n");
    refuses(1, "tasks run ./sol.py", {"EOFError", "exited with code 1"});
    refuses(1, "echo 'int x = ;' > bad.c; tasks run bad.c",
            {"bad.c:1:9: error:", "does not compile"});
    write("files.sh", "read n < files.in; echo $((2 * n)) > files.out");
    CHECK(output("cp c/1.in files.in; tasks run files.sh --files; cat files.out") == "42\n");

    write("check.c",
          "#include <stdio.h>\nint main(int n, char** v) { return fgetc(fopen(v[3], \"r\")) != "
          "v[1][0]; }");
    has_verdict("AC", "-s sol.py --checker 'check.c 4'");
    has_verdict("WA", "-s sol.py --checker 'check.c 5'");
    has_verdict("ERROR", "-s sol.py --checker bad.c", {"the checker cannot be built"});

    write("zero.sh", "echo 0");
    output("cp $(type -P plain-othello) right");
    expect(1, "tasks stress othello -s ./right zero.sh bad.c --iterations 9",
           {"right 9 cases passed", "tasks stress othello -s zero.sh --seed", "bad.c CE:"});
    CHECK(results(1, "tasks bench --cases c -s sol.py bad.c --runs 1") == "AC CE");
}

TEST_CASE_FIXTURE(Sources, "Python runs under python3, and a TLE suggests PyPy") {
    judges("sol.PY", "print(2 * int(input()))\r\n");
    write("sol.py", "import sys\nprint(42 * (sys.implementation.name == 'cpython'))");
    has_verdict("AC", "-s sol.py --memory-limit 32M", {"(python: python3)"});
    write("sol.py", "while True: pass");
    has_verdict("TLE", "-s sol.py --time-limit 0.2", {"PyPy may be faster"});
}

TEST_CASE_FIXTURE(Sources, "the time that a version manager's shim takes is not the solution's") {
    script("manager/shims/python3", R"(THROUGH_SHIM=1 exec /usr/bin/python3 "$@")");
    write("sol.py", "import os\nprint(42 * ('THROUGH_SHIM' not in os.environ))");
    has_verdict("AC", "-s sol.py", {}, "PATH=$PWD/manager/shims:$PATH");
}

TEST_CASE_FIXTURE(Sources, "Python reads a Latin-1 comment, whatever its coding line says") {
    write("sol.py", "# -*- coding: UTF-8 -*-\n# \xe2\nprint(42)");
    has_verdict("AC", "-s sol.py");
    write("sol.py", "# coding=cp1251\nprint(42 * ('\xe2' == '\\u0432'))");
    has_verdict("AC", "-s sol.py");
}

TEST_CASE_FIXTURE(Sources, "PyPy runs a script whose first line names it" * needs("pypy3")) {
    write("sol.py", "import sys\nprint(42 * (sys.implementation.name == 'pypy'))");
    has_verdict("AC", "-s sol.py", {"(python: pypy3)"},
                "mkdir -p x/tasks; printf '[python]\\nversion = pypy3' > x/tasks/languages.ini; "
                "XDG_CONFIG_HOME=$PWD/x");
    has_verdict("AC", "-s sol.py", {"(python: pypy3)"}, "sed -i '1i #!/usr/bin/env pypy3' sol.py;");
    expect(1,
           "mkdir bin; ln -s /usr/bin/python3 bin; PATH=bin:$BUILD/host tasks test --cases c -s "
           "sol.py",
           {"(python: python3)"}, {"pypy3 is not installed, so python3 runs in its place"});
    write("sol.py", "#!/usr/bin/pypy3\nwhile True: pass");
    CHECK_FALSE(contains(expect(1, "tasks test --cases c -s sol.py --time-limit 0.2").out, "PyPy"));
    write("sol.py",
          "#!pypy3\nlive = [[0] * 999 for _ in range(3000)]\nfor i in range(200000): live[i % "
          "3000] = [i] * "
          "999\nprint(42)");
    has_verdict("AC", "-s sol.py --memory-limit 128");
}

TEST_CASE_FIXTURE(Sources, "Python 2 runs where it is installed, and is an ERROR elsewhere") {
    write("a.py", "#!/usr/bin/python2.7\nprint 42");
    write("b.py2", "print 42");
    const std::string only_bin = "PATH=$PWD/bin:$BUILD/host";
    has_verdict("ERROR", "-s a.py", {"python2 needs python2 or", "get Python 2.7 from"}, only_bin);
    script("bin/python2", "echo 'no version is chosen' >&2; exit 127");
    has_verdict("ERROR", "-s b.py2", {"no version is chosen; get Python 2.7 from"}, only_bin);
    script("bin/python2", "echo 42");
    has_verdict("AC", "-s a.py", {"(python: python2)"}, only_bin);
}

TEST_CASE_FIXTURE(Sources, "a source that builds only as older C or C++ is built so") {
    const auto builds_as = [&](const std::string& standard, const std::string& name,
                               const std::string& text) {
        write(name, text);
        expect(0, "tasks test --cases c -s " + name, {"-std=gnu" + standard.substr(1)},
               {format("{} is built as {},", name, standard)});
    };
    builds_as(
        "c++17", "a.cpp",
        "#include <iostream>\nchar s[9];\nint main() { std::cin >> s + 1; std::cout << 42; }");
    builds_as("c++14", "b.cpp",
              "#include <array>\n#include <cstdio>\nusing namespace std;\nint data = 42;\n"
              "int main() { auto n = data; printf(\"%d\", n); }");
    builds_as("c89", "c.c",
              "#include <stdio.h>\nint restrict = 42;\nint main() { printf(\"%d\", restrict); "
              "return 0; }");
}

TEST_CASE_FIXTURE(Sources, "a source that is wrong in every standard is not tried in them all") {
    write("sol.cpp", "int main() { for (auto c : \"\") oops; }");
    const Ran ran = expect(1, "tasks -v test --cases c -s sol.cpp", {"was not declared"});
    CHECK_FALSE(contains(ran.err, "-std=gnu++14"));
}

TEST_CASE_FIXTURE(Sources, "ONLINE_JUDGE is defined" * needs("javac", "rustc", "fpc")) {
    write("s/a.java",
          "class A { public static void main(String[] a) { if "
          "(System.getProperty(\"ONLINE_JUDGE\") != null) System.out.println(42); } }");
    write("s/b.rs", R"(#[cfg(ONLINE_JUDGE)]
        fn main() { if option_env!("ONLINE_JUDGE").is_some() { println!("42"); } })");
    write("s/c.pas", "begin {$ifdef ONLINE_JUDGE} writeln(42) {$endif} end.");
    CHECK(results(0, "tasks test --cases c -s s/*") == "AC AC AC");
}

TEST_CASE_FIXTURE(Sources, "a .dpr is Delphi" * needs("fpc")) {
    write("sol.DPR",
          "{$APPTYPE CONSOLE} function f(n: integer): integer; begin result := n + n end;\n"
          "begin writeln(f(20000) - 39958) end.");
    has_verdict("AC", "-s sol.DPR", {"(pascal: fpc -Mdelphi)"});
}

TEST_CASE_FIXTURE(Sources, "Java, whatever the file and the class are called" * needs("javac")) {
    judges("ana pop.JAVA",
           "\uFEFF" + twice_in_java("package ro.ana; class Aid {} public class Solution"));
    write("bob.java", twice_in_java("class Twice"));
    write(
        "eva.java",
        "public class Main { public static void main(String[] a) { System.out.println(Aid.N); } }");
    write("Aid.java", "class Aid { static int N = 42; }");
    CHECK(results(0, "tasks test --cases c -s bob.java eva.java") == "AC AC");
    has_verdict("WA", "-s eva.java", {}, "sed -i s/42/43/ Aid.java;");
    has_verdict("CE", "-s Aid.java", {"no class has the method"});
}

TEST_CASE_FIXTURE(Sources, "Pascal, with a unit beside it" * needs("fpc")) {
    judges("my sol.PAS", twice_in_pascal);
    write("aid.pas", "unit Aid; interface const n = 42; implementation end.");
    write("sol.pas", "uses AID; begin writeln(n) end.");
    has_verdict("AC", "-s sol.pas");
    has_verdict("WA", "-s sol.pas", {}, "sed -i s/42/43/ aid.pas;");
}

TEST_CASE_FIXTURE(Sources, "Rust, with a module beside it" * needs("rustc")) {
    write("aid.rs", "pub const N: i32 = 42;");
    judges("my sol.1.rs", "fn main() { println!(\"42\"); }");
    write("sol.rs", "mod aid; fn main() { println!(\"{}\", aid::N); }");
    has_verdict("AC", "-s sol.rs");
    has_verdict("WA", "-s sol.rs", {}, "sed -i s/42/43/ aid.rs;");
}

TEST_CASE_FIXTURE(Sources, "Go" * needs("go")) {
    judges("my sol.GO",
           "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * "
           "n) }\n");
}

TEST_CASE_FIXTURE(Sources, "Go, with files for and against the tag ONLINE_JUDGE" * needs("go")) {
    write("g/main.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(n) }\n");
    write("g/judge.go", "//go:build ONLINE_JUDGE\npackage main\nconst n = 42\n");
    write("g/local.go", "//go:build !ONLINE_JUDGE\npackage main\nconst n = 0\n");
    has_verdict("AC", "-s g");
}

TEST_CASE_FIXTURE(Sources, "Kotlin" * needs("kotlinc")) {
    judges("sol.kt", "fun main() { println(2 * readLine()!!.toInt()) }\n");
}

TEST_CASE_FIXTURE(Sources, "JavaScript and shell" * needs("node")) {
    judges("sol.js",
           "const deep = n => n && deep(n - 1) + 1;\nconsole.log(deep(200000) - 200000 + 2 * "
           "require('fs').readFileSync(0, 'utf8'));");
    judges("sol.sh", "read n\r\necho $((2 * n))\r\n");
}

TEST_CASE_FIXTURE(Sources, "Java with a package beside it, and not in UTF-8" * needs("javac")) {
    write("sol.java",
          "import lib.U; import more.*; // \xe2\nclass S { public static void "
          "main(String[] a) { System.out.println(U.N + V.N); } }");
    write("lib/U.java", "package lib; /* \xe2 */ public class U { public static int N = 40; }");
    write("more/V.java", "package more; public class V { public static int N = 2; }");
    has_verdict("AC", "-s sol.java");
}

TEST_CASE_FIXTURE(Sources, "Pascal's includes, and its first real error" * needs("fpc")) {
    write("src/sol.pas", "{$I lib/v.inc} {$include '../w.inc'} begin writeln(v + w) end.");
    write("src/lib/v.inc", "const v = 40;");
    write("w.inc", "const w = 2;");
    has_verdict("AC", "-s src/sol.pas");
    write("bad.pas", "begin writeln(1) writeln(2) end.");
    CHECK(contains(results(1, "tasks test --cases c -s bad.pas", ".detail"), "Syntax error"));
}

TEST_CASE_FIXTURE(Sources, "Go, under a name that it keeps for tests" * needs("go")) {
    write("sum_test.go", "package main // \xe2\nimport \"fmt\"\nfunc main() { fmt.Println(42) }\n");
    has_verdict("AC", "-s sum_test.go");
}

TEST_CASE_FIXTURE(Sources, "a report never replaces a file of points, but an answer may") {
    write("sol.sh", "echo 1 10");
    write("teste.txt", "# by hand\n1 10\r\n");
    refuses(2, "tasks test --cases c -s sol.sh --marks teste.txt", {"is a file of points"});
    CHECK(read("teste.txt") == "# by hand\n1 10\r\n");
    output("for i in 1 2; do tasks run sol.sh -i c/1.in -o c/1.out; done");
    output(
        "for i in 1 2; do tasks test --cases c -s sol.sh --points teste.txt --marks m.txt; done");
}

TEST_SUITE_END();
