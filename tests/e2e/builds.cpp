// The compile cache, and the user's table of languages.
#include "config.hpp"
#include "support/one_case.hpp"

namespace {

Skip needs_ulimit_v() {
    return skip_if(host::config::sanitized, "a sanitized tasks cannot start under ulimit -v");
}

/// It has a C source that includes a header.
struct Building : OneCase {
    Building() {
        write("src/sol.c",
              "#include <stdio.h>\n#include \"lib/n.h\"\nint main() { printf(\"%d\", N); }\n");
        write("src/lib/n.h", "#define N 42\n");
    }

    /// "AC, compiled" or "AC, cached".
    [[nodiscard]] std::string judged(const std::string& before = "",
                                     const std::string& path = "src/sol.c") const {
        const Ran ran =
            run(format("{}\ntasks -v test --cases c -s {} --json - | jq -j '.results[0].verdict'",
                       before, path));
        return ran.out + (contains(ran.err, "compiling: ") ? ", compiled" : ", cached");
    }

    void configure(const std::string& text) const {
        write("../home/.config/tasks/languages.ini", text);
    }
};

}  // namespace

TEST_SUITE_BEGIN("builds");

TEST_CASE_FIXTURE(Building, "a change to a source or a header rebuilds, and nothing else does") {
    CHECK(judged() == "AC, compiled");
    CHECK(judged() == "AC, cached");
    CHECK(judged("touch src/sol.c src/lib/n.h") == "AC, cached");
    CHECK(
        judged("cp -p src/lib/n.h old; sed s/42/43/ old > src/lib/n.h; touch -r old src/lib/n.h") ==
        "WA, compiled");
    CHECK(judged("sed -i 's/, N/, N - 1/' src/sol.c") == "AC, compiled");
    CHECK(judged("echo oops >> src/sol.c") == "CE, compiled");
    CHECK(judged() == "CE, cached");
    CHECK(output("find src -type f | sort") == "src/lib/n.h\nsrc/sol.c\n");
}

TEST_CASE_FIXTURE(Building, "a header that appears rebuilds") {
    write("src/lib/n.h",
          "#if __has_include(\"debug.h\")\n#define N 0\n#else\n#define N 42\n#endif\n");
    CHECK(judged() == "AC, compiled");
    CHECK(judged("touch src/lib/debug.h") == "WA, compiled");
    CHECK(judged("echo '#include <later.h>' > src/lib/n.h; mkdir inc; export CPATH=$PWD/inc") ==
          "CE, compiled");
    CHECK(judged("echo '#define N 42' > inc/later.h; export CPATH=$PWD/inc") == "AC, compiled");
    CHECK(judged("echo '#define N 43' > inc/later.h; export CPATH=$PWD/inc") == "WA, compiled");
}

TEST_CASE_FIXTURE(Building, "a header that appears in an earlier folder of the search rebuilds") {
    write("src/lib/n.h",
          "#include <my/m.h>\n#if __has_include(<more.h>)\n#define N 42\n#else\n#define N "
          "M\n#endif\n");
    write("late/my/m.h", "#define M 42\n");
    const std::string search = "export CPATH=early:late";
    CHECK(judged(search) == "AC, compiled");
    CHECK(judged(search) == "AC, cached");
    write("early/my/m.h", "#define M 43\n");
    CHECK(judged(search) == "WA, compiled");
    write("late/more.h", "");
    CHECK(judged(search) == "AC, compiled");
    write("late/stdio.h", "#error\n");
    CHECK(judged(search) == "CE, compiled");
}

TEST_CASE_FIXTURE(Building, "a relative folder starts where it was typed or written") {
    write("src/lib/n.h", "#include <m.h>\n");
    write("m.h", "#define N 42\n");
    CHECK(judged("export C_INCLUDE_PATH=.") == "AC, compiled");
    write("../home/.config/tasks/m.h", "#define N 43\n");
    for (const auto* flag : {"-I .", "-I../tasks", "-isystem ."}) {
        configure(format("[c]\ncompile = gcc {} {{sources}} -o {{exe}}\n", flag));
        CHECK(judged() == "WA, compiled");
    }
}

TEST_CASE_FIXTURE(Building, "a compiler that the machine fails is an ERROR, and is not cached") {
    // The compiler's own file stays the same, so only a failure that was not cached can pass later.
    script("bin/gcc", format(". {}\nexec /usr/bin/gcc \"$@\"", path("fault").native()));
    const std::string wrapped = "PATH=$PWD/bin:$PATH";
    for (const auto* fault :
         {"kill -KILL $$", "no-such-tool || exit", "echo 'licence expired' >&2; exit 1",
          "echo 'gcc: fatal error: Killed signal terminated program cc1' >&2; exit 1",
          "echo 'sol.c:3:1: fatal error: No space left on device' >&2; exit 1"}) {
        write("fault", fault);
        has_verdict("ERROR", "-s src/sol.c", {}, wrapped);
    }
    write("fault", "");
    CHECK(judged(wrapped) == "AC, compiled");
    has_verdict("ERROR", "-s src/sol.c", {}, "ulimit -f 200;");
    CHECK(judged() == "AC, compiled");
    CHECK(judged("echo '#error No space left on device' >> src/sol.c") == "CE, compiled");
}

TEST_CASE_FIXTURE(Building, "a limit on memory does not hide a true CE" * needs_ulimit_v()) {
    CHECK(judged("echo 'int f(); int main() { f(); }' > src/sol.c; ulimit -v 4000000") ==
          "CE, compiled");
}

TEST_CASE_FIXTURE(Building, "a full disk is not a compile error" * needs_mounts()) {
    expect(2, R"(mkdir small; unshare -rm sh -c 'mount -t tmpfs -o size=200k none small
        TMPDIR=$PWD/small tasks test --cases c -s src/sol.c')",
           {"ERROR", "No space left"});
    CHECK(judged() == "AC, compiled");
}

TEST_CASE_FIXTURE(Building,
                  "javac with too little memory is an ERROR" * needs("javac") * needs_ulimit_v()) {
    write("A.java", "class A { public static void main(String[] a) { System.out.print(42); } }");
    has_verdict("ERROR", "-s A.java", {}, "ulimit -v 1000000;");
    CHECK(judged("", "A.java") == "AC, compiled");
    has_verdict("ERROR", "-s A.java", {}, "ulimit -v 1000000;");
}

TEST_CASE_FIXTURE(Building, "a change to a flag or to the compiler rebuilds") {
    write("src/lib/n.h", "#ifndef N\n#define N 42\n#endif\n");
    const std::string wrapped = "PATH=$PWD/bin:$PATH";
    script("bin/gcc", "exec /usr/bin/gcc \"$@\"");
    CHECK(judged() == "AC, compiled");
    CHECK(judged(wrapped) == "AC, compiled");
    script("bin/gcc", "exec /usr/bin/gcc -DN=1 \"$@\"");
    CHECK(judged(wrapped) == "WA, compiled");
    CHECK(judged() == "AC, cached");
    configure("[c]\ncompile = gcc -DN=2 {sources} -o {exe}\n");
    CHECK(judged() == "WA, compiled");
}

TEST_CASE_FIXTURE(Building, "the cache may be shared, deleted, damaged or unwritable") {
    output(
        "for i in 1 2 3 4; do tasks test --cases c -s src/sol.c & done; for i in 1 2 3 4; do wait "
        "-n; done");
    CHECK(judged() == "AC, cached");
    CHECK(judged("find ~/.cache/tasks -type f -exec truncate -s 9 {} +") == "AC, compiled");
    CHECK(judged("export XDG_CACHE_HOME=/dev/null/none") == "AC, compiled");
    script("wipe", "rm -rf ~/.cache/tasks; echo ok >&2");
    expect(0,
           "cp c/1.in c/2.in; cp c/1.out c/2.out; tasks test --cases c -j1 -s src/sol.c --checker "
           "./wipe --unconfined",
           {"2 of 2 accepted"});
}

TEST_CASE_FIXTURE(Building, "Ctrl-C while compiling leaves nothing behind") {
    script("bin/gcc", "echo half > out/main; exec sleep 61.5");
    expect(130, R"sh(PATH=$PWD/bin:$PATH tasks test --cases c -s src/sol.c & host=$!
        eventually pgrep -fx 'sleep 61.5'; kill -INT $host; wait $host)sh");
    CHECK(output("find ~ -name main") == "");
}

TEST_CASE_FIXTURE(Building, "a compiler is limited, and cannot be used to read an answer") {
    write("zero.c", "#include \"/dev/zero\"\n");
    has_verdict("CE", "-s zero.c", {"the compiler exceeded the memory limit of 2 GiB"});
    write("src/lib/n.h", "enum { N =\n#include \"../../c/1.out\"\n};\n");
    has_verdict("CE", "-s src/sol.c", {"it includes a file of the case 1.in"});
}

TEST_CASE_FIXTURE(Building, "a missing compiler is an ERROR that names its package") {
    has_verdict("ERROR", "-s src/sol.c",
                {"c needs gcc, which is not installed; on Debian, install gcc"},
                "PATH=$BUILD/host");
    configure("[python]\ncompile =\nrun = no-such|cat {original}\n");
    write("sol.py", "42");
    has_verdict("AC", "-s sol.py", {"(python: cat)"});
}

TEST_CASE_FIXTURE(Building, "a user's table adds a language, and its mistakes are named") {
    write("sol.TXT", "42");
    configure(
        "\uFEFF# mine\r\n[Text]\r\nextensions = txt\r\ncompile = cp {main} {out}/x\r\nrun = cat "
        "{out}/x\r\n");
    has_verdict("AC", "-s sol.TXT");
    for (const auto* list : {R"(".txt")", "['.text', '.txt']", "*.text;*.txt  # mine"}) {
        configure(format("[text]\rextensions = {}\rrun = \"cat {{original}}\"\r", list));
        has_verdict("AC", "-s sol.TXT");
    }
    for (const auto& [text, message] :
         {std::pair{"[c]\ncompiel = x",
                    "[c] compiel: there is no such key; did you mean 'compile'?"},
          {"[c]\nrun = 'x", "[c] run:"},
          {"[c]\nextensions = .c.txt", "'.c.txt' is not an extension"},
          {"[cc:old]\nversion = x", "there is no language cc"},
          {"\n[c\n", "languages.ini:2:"},
          {"run = x", "has to follow a line such as [c++]"},
          {"[d]\nrun = x", "needs the keys extensions and run"}}) {
        configure(text);
        refuses(2, "tasks test --cases c -s src/sol.c", {message});
    }
}

TEST_CASE_FIXTURE(Building, "a report replaces no source and no included file") {
    write("src/lib/n.h", "#include \"table\"\n");
    write("src/lib/table", "#define N 42\n");
    refuses(2, "tasks test --cases c -s src/sol.c --json src/sol.c", {"is about to be run"});
    refuses(2, "tasks test --cases c -s src/sol.c --json src/lib/table",
            {"is about to be compiled"});
    refuses(2, "tasks run src/sol.c -i c/1.in -o src/lib/table", {"is about to be compiled"});
}

TEST_CASE_FIXTURE(Building, "with no static libraries, as on Fedora, a source is still accepted") {
    write("bin/gcc", R"sh(#!/bin/sh
case " $* " in *" -static "*) echo 'cannot find -lc' >&2; exit 1;; esac
case $1 in -print-file-name=*) echo "${1#*=}"; exit;; esac
exec /usr/bin/gcc "$@"
)sh");
    CHECK(judged("chmod +x bin/gcc; PATH=$PWD/bin:$PATH") == "AC, compiled");
}

TEST_CASE_FIXTURE(Building, "a compiler behind a launcher still links statically") {
    configure("[c]\ncompile = env gcc {sources} -o {exe}\n");
    expect(0, "tasks -v test --cases c -s src/sol.c", {}, {"-static"});
}

TEST_CASE_FIXTURE(Building, "a compiler is not given another toolchain's linker") {
    write("bin/gcc", R"sh(#!/bin/sh
case " $* " in *" -fuse-ld="*) echo 'ld.gold: unknown option' >&2; exit 1;; esac
exec /usr/bin/gcc "$@"
)sh");
    CHECK(judged("chmod +x bin/gcc; PATH=$PWD/bin:$PATH") == "AC, compiled");
}

TEST_SUITE_END();
