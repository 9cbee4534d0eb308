// A source runs as on a judge: with nothing of the user's but its own files and its toolchain.
#include "process/confine/landlock.hpp"
#include "support/one_case.hpp"
#include "support/packages.hpp"

namespace {

Skip needs_confinement() { return skip_if(!host::has_landlock(), "this kernel has no Landlock"); }

/// Debian's own, since root's may be closed to another user.
constexpr auto with_system_python = "PATH=$BUILD/host:/usr/bin:/bin; ";

struct Sealed : OneCase {
    /// As root and as another user, the script has to fail, but succeed with --unconfined.
    void is_denied(const std::string& act) const {
        write("class/eve.sh",
              format("cd {}; if ({}) > /dev/null 2>&1; then echo did; else echo 42; fi",
                     path().native(), act));
        for (const auto* user : {"", "as_user"}) {
            has_verdict("AC", "-s class/eve.sh", {}, user);
            has_verdict("WA", "-s class/eve.sh --unconfined", {"found 'did'"}, user);
        }
    }
};

}  // namespace

TEST_SUITE_BEGIN("sealed");

TEST_CASE_FIXTURE(Sealed, "a source cannot read a copy of the answers" * needs_confinement() *
                              needs("git")) {
    output(R"sh(mkdir class; tar cf c.tar c
        git init -q; git add c; git -c user.name=coach -c user.email=coach@example.org commit -qm cases)sh");
    is_denied("tar xOf c.tar c/1.out");
    is_denied("git -c safe.directory=$PWD cat-file blob HEAD:c/1.out || cat .git/index");
}

TEST_CASE_FIXTURE(Sealed,
                  "a source cannot read a classmate's work or the coach's" * needs_confinement()) {
    output("mkdir class; echo 'echo 42' | tee class/ana.sh ~/solution.sh > model.sh");
    for (const auto* file : {"class/ana.sh", "model.sh", "~/solution.sh"}) {
        is_denied(format("bash {}", file));
    }
    script("class/handed-in", format("sh {} || echo denied", path("model.sh").native()));
    has_verdict("WA", "-s class/handed-in", {"found 'denied'"});
}

TEST_CASE_FIXTURE(Sealed,
                  "a source gets none of the user's variables, and a command all but the locale") {
    script("show.sh", "echo ${TOKEN-none}/$LC_ALL/${LC_NUMERIC-none}/${ONLINE_JUDGE-none}");
    const std::string set = "TOKEN=secret LC_ALL=ro_RO.UTF-8 LC_NUMERIC=de_DE.UTF-8";
    has_verdict("WA", "-s show.sh", {"found 'none/C.UTF-8/none/1'"}, set);
    has_verdict("WA", "-s show.sh --unconfined", {"found 'none/C.UTF-8/none/1'"}, set);
    has_verdict("WA", "--command ./show.sh", {"found 'secret/C.UTF-8/none/none'"}, set);
}

TEST_CASE_FIXTURE(Sealed, "a source cannot read the variables of tasks" * needs_confinement()) {
    output("mkdir class");
    is_denied("grep -q HOME= /proc/$PPID/environ");
}

TEST_CASE_FIXTURE(Sealed, "Java writes a decimal point in any locale" * needs("javac")) {
    output("echo 1.5 > c/1.in; echo 3.00 > c/1.out");
    write("Main.java", R"(class Main { public static void main(String[] words) {
        System.out.printf("%.2f", 2 * new java.util.Scanner(System.in).nextDouble()); } })");
    // That option has the effect of a German desktop on a machine with no such locale installed.
    has_verdict("AC", "-s Main.java", {},
                "LC_ALL=de_DE.UTF-8 JAVA_TOOL_OPTIONS=-Duser.language=de");
}

TEST_CASE_FIXTURE(Sealed,
                  "a toolchain in the home folder works, even from there" * needs_confinement()) {
    output(std::string(with_system_python) + R"sh(
        python3 -m venv --without-pip ~/venv
        echo 'def twice(n): return 2 * n' > "$(echo ~/venv/lib/*/site-packages)/doubling.py"
        mkdir -p ~/.pyenv/{shims,versions}; cp -a ~/venv ~/.pyenv/versions/3
        printf '#!/bin/sh\nexec ~/.pyenv/versions/3/bin/python3 "$@"\n' > ~/.pyenv/shims/python3
        chmod +x ~/.pyenv/shims/python3
        cp -r c ~; cp ~/c/1.in ~/c/2.in; cp ~/c/1.out ~/c/2.out; echo 42 > ~/notes
        echo 'import doubling; print(doubling.twice(int(input())))' > ~/sol.py
        echo 'import os; print(open(os.environ["HOME"] + "/notes").read())' > ~/eve.py
        install -D /dev/stdin "$(tasks paths languages)" <<< $'[python]\nrun = python3 -B {original}')sh");
    for (const auto* user : {"", "as_user"}) {
        for (const auto* toolchain : {"venv/bin", ".pyenv/shims"}) {
            const auto test = format("{}PATH=~/{}:$PATH; cd; {} tasks test -j1 --cases c -s",
                                     with_system_python, toolchain, user);
            expect(0, test + " sol.py", {"2 of 2 accepted"});
            expect(1, test + " eve.py", {"Permission denied"});
        }
    }
}

TEST_CASE_FIXTURE(Sealed, "an interpreter that cannot be reached is no fault of the source" *
                              needs_confinement()) {
    output(R"sh(mkdir ~/bin ~/hidden; cp "$(type -P bash)" ~/hidden/bash
        printf '#!/bin/sh\nexec ~/hidden/bash "$@"\n' > ~/bin/bash; chmod +x ~/bin/bash
        echo 'echo 42' > sol.sh)sh");
    has_verdict("ERROR", "-s sol.sh", {"interpreter"}, "PATH=~/bin:$PATH");
    has_verdict("AC", "-s sol.sh --unconfined", {}, "PATH=~/bin:$PATH");
}

TEST_CASE_FIXTURE(Sealed, "a source has temporary files, semaphores and its own modules") {
    write("sol.c", R"(#include <stdio.h>
        int main() { int n; FILE* f = tmpfile(); fputs("42", f); rewind(f);
                     fscanf(f, "%d", &n); printf("%d", n); })");
    has_verdict("AC", "-s sol.c");
    has_verdict("AC", "-s sol.c --sanitize");
    write("doubling.py", "def twice(n): return 2 * n");
    write("sol.py", R"(import doubling, multiprocessing
if __name__ == "__main__":
    with multiprocessing.Pool(2) as pool: print(*pool.map(doubling.twice, [int(input())]))
)");
    has_verdict("AC", "-s sol.py");
}

TEST_CASE_FIXTURE(KattisShell,
                  "marks do not depend on the locale, the environment, -j or the cache") {
    describe("name: Echo");
    add_cases({"secret/1", "secret/2", "secret/3"});
    submit("accepted/a.c",
           "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n); }");
    submit("accepted/b.py",
           "import os\nprint(os.environ.get('DEBUG', input()), 'ș'.encode()[:0].decode())");
    submit("accepted/c.sh", "read n; [ $(printf %.1f 1) = 1.0 ] && echo $n");
    submit("wrong_answer/d.sh", wrong_on("2"));
    output("cp -r p/data/secret tests; mkdir class; cp p/submissions/*/* class");
    const auto marks = [&](const std::string& before, const std::string& options) {
        return output(format(R"sh(for what in ./p '--cases tests -s class/*'; do
            {} tasks -q test $what {} --marks - || (($? == 1)); done)sh",
                             before, options));
    };
    const std::string cold = marks("", "-j1");
    CHECK(contains(cold, "\"class/b.py\",AC,100,"));
    CHECK(contains(cold, "\"class/d.sh\",WA,66.67,"));
    CHECK(contains(cold, "\"accepted/c.sh\",AC,100,"));
    CHECK(marks("", "-j2") == cold);
    CHECK(marks(R"(env -i PATH="$PATH" TMPDIR="$TMPDIR")", "-j2") == cold);
    CHECK(marks("LC_ALL=de_DE.UTF-8 LANGUAGE=de TZ=Asia/Tokyo DEBUG=1 PYTHONIOENCODING=ascii "
                "PYTHONINSPECT=1 BASH_ENV=/dev/stdin CROWD=$(printf %0100000d 0)",
                "-j1") == cold);
}

TEST_CASE_FIXTURE(Sealed, "a link in a student's folder leads nowhere" * needs_confinement()) {
    output("mkdir eve; echo 42 > notes; ln -s ../notes eve/data.txt");
    write("eve/main.py", "print(open(__file__[:-7] + 'data.txt').read())");
    has_verdict("RE", "-s eve", {"a source reads only its own files"});
    has_verdict("AC", "-s eve", {}, "rm eve/data.txt; cp notes eve/data.txt;");
}

TEST_CASE_FIXTURE(Sealed, "an executable has its interpreter, and the libraries beside it") {
    output(R"sh(mkdir -p ~/tools/bin; cp "$(type -P bash)" ~/tools/bin/mysh
        printf '#!/usr/bin/env mysh\necho 42\n' > handed-in; chmod +x handed-in
        echo 'int answer() { return 42; }' | gcc -shared -xc - -o libanswer.so
        echo 'int answer(); int main() { __builtin_printf("%d", answer()); }' |
            gcc -xc - -o linked -L. -lanswer -Wl,-rpath,'$ORIGIN')sh");
    has_verdict("AC", "-s handed-in", {}, "PATH=~/tools/bin:$PATH");
    has_verdict("AC", "-s linked");
}

TEST_CASE_FIXTURE(KattisShell, "a source cannot include a package's own solution") {
    describe("name: Echo");
    add_cases({"secret/1"});
    submit("accepted/a.c", "int main() { __builtin_puts(\"1\"); }");
    write("eve.c", "#include \"p/submissions/accepted/a.c\"\n");
    expect(1, "tasks test ./p -s eve.c", {"CE", "it includes a.c, which is the problem's own"});
    expect(0, "tasks test ./p -s p/submissions/accepted/a.c");
}

TEST_CASE_FIXTURE(KattisShell, "a package's name stays text in the headings of a page") {
    describe(format("{}type: scoring", new_format));
    add_cases({"secret/a/1"});
    put("data/secret/a/test_group.yaml", "max_score: 100");
    submit("accepted/a.sh", "cat");
    output("mv p 'a<i>b'; tasks test './a<i>b' --html page.html --markdown page.md");
    for (const auto* page : {"page.html", "page.md"}) {
        CHECK(contains(read(page), "Scores by group in a&lt;i&gt;b"));
        CHECK_FALSE(contains(read(page), "<i>"));
    }
}

TEST_SUITE_END();
