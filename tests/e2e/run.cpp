#include "config.hpp"
#include "support/shell.hpp"

TEST_SUITE_BEGIN("run");

TEST_CASE_FIXTURE(Shell, "run prints the answer alone, and logs one line") {
    const Ran ran = expect(0, "tasks run cifre13 < $SOURCE/plugins/cifre13/samples/1.in", {},
                           {"cifre13: solve", "total", "peak memory"});
    CHECK(ran.out == "23\n");
    CHECK(ran.err.find('\n') == ran.err.size() - 1);
    CHECK(expect(0, "tasks -q run cifre13 --sample 1; tasks run cifre13 --sample 1 -q").err == "");
    expect(0, "tasks run cifre13 --sample 1 -v", {}, {"loading", "cifre13.so"});
}

TEST_CASE_FIXTURE(Shell, "the host and its plugins load only the C library, for a quick start" *
                             skip_if(host::config::sanitized, "the sanitizers are libraries")) {
    CHECK(
        output(
            "readelf -d $BUILD/host/tasks $BUILD/plugins/*.so | grep -o '\\[lib.*\\]' | sort -u") ==
        "[libc.so.6]\n[libm.so.6]\n");
}

TEST_CASE_FIXTURE(Shell, "the host is hardened as a distribution would have it" *
                             skip_if(host::config::sanitized, "the sanitized build is not PIE")) {
    const auto headers =
        expect(0, "readelf -W --program-headers --dynamic --dyn-syms $BUILD/host/tasks",
               {"Position-Independent", "GNU_RELRO", "BIND_NOW", "__stack_chk_fail"})
            .out;
    CHECK_FALSE(contains(headers, " RWE "));
}

TEST_CASE_FIXTURE(Shell, "every solver gives every sample's answer, forked or not") {
    output(R"sh(for input in "$SOURCE"/plugins/*/samples/*.in; do
        id=$(basename "${input%/samples/*}")
        for options in '--solver fast' '--solver reference' --in-process; do
            tasks run "$id" $options -i "$input" | cmp - "${input%.in}.out"
        done
    done)sh");
}

TEST_CASE_FIXTURE(Shell, "input as people save it gives the same answer") {
    for (const auto* saved : {"10 10 2\r\n4 2 3\r\n6 4 6\r\n", "10 10 2\r4 2 3\r6 4 6\r",
                              "10 10 2\r\n4 2 3\r6 4 6\n", "\uFEFF10 10 2\n4 2 3\n6 4 6\n",
                              "10\t10\t2  \n4\t2 3 \n6 4 6", "\n\n10 10 2\n\n4 2 3\n6 4 6\n\n",
                              "10 10 2\r\n4 2 3\r\n6 4 6\r\n\x1A", "10 10 2\n4 2 3\n6 4 6\x1A"}) {
        write("in", saved);
        CHECK(output("tasks run cifre13 < in; tasks run cifre13 --solver reference -i in;"
                     "tasks run cifre13 --raw-input < in") == "23\n23\n23\n");
    }
    write("in", "\uFEFF2 \r##\t\r\n#.\r\r\n#.\r..\r\x1A");
    CHECK(output("tasks run puzzle < in") == "2\n");
}

TEST_CASE_FIXTURE(Shell, "a large input gives the same answer and error however it comes") {
    output(R"(tasks gen cifre13 --seed 1 > in; sed 's/$/\r/; 1s/^/\xEF\xBB\xBF/' in > saved
              (echo title; cat in) > titled; (cat in; echo ' x') > bad; (cat saved; echo ' x') > saved-bad)");
    const std::string answer = output("plain-cifre13 < in");
    for (const auto* script :
         {"tasks run cifre13 -i in", "tasks run cifre13 --in-process < in",
          "tasks run cifre13 < saved", "cat saved | tasks run cifre13",
          "(read -r; tasks run cifre13) < titled", "(tasks run cifre13; cat) < in"}) {
        CHECK(output(script) == answer);
    }
    for (const auto* file : {"bad", "saved-bad"}) {
        refuses(1, format("tasks run cifre13 < {}", file), {"<stdin>:100002:2"});
    }
}

TEST_CASE_FIXTURE(Shell, "an input that changes during a run is an error, and not the solver's") {
    refuses(2, R"sh(plugin misfit; printf '21%300000s' '' > in
        tasks run misfit -i in --solver sleep & host=$!
        eventually pgrep -P $host > /dev/null; : > in; kill $(pgrep -P $host); wait $host)sh",
            {"in changed during the run"});
}

TEST_CASE_FIXTURE(Shell, "bad input is refused by file, line and column, and replaces nothing") {
    struct Bad {
        const char* problem;
        std::string text;
        const char* message;
    };
    write("out", "precious");
    for (const auto& [problem, text, message] : std::vector<Bad>{
             {"cifre13", "", "in:1:1: expected N, an integer from 1 to 1000, found the end"},
             {"cifre13", "5 5 2\n1 1 1\n2 2",
              "in:3:4: expected col, an integer from 1 to 1000, found the end"},
             {"cifre13", "5 5 1\n1 1 1\n7\n", "in:3:1: expected nothing more, found '7'"},
             {"cifre13", "5 5 1\r1 1001 1\r", "in:2:3: lin must be from 1 to 1000, found 1001"},
             {"cifre13", "5 5 1\r\n1 1 18446744073709551617",
              "in:2:5: col must be from 1 to 1000, found 18446744073709551617"},
             {"cifre13", "5 12x 1", "in:1:3: expected M, an integer from 1 to 1000, found '12x'"},
             {"puzzle", "2\n##\n#\n##\n##\n", "in:3:1: row 2 of A must have 2 characters, found 1"},
             {"puzzle", "2\n##\n##\n###\n##\n",
              "in:4:1: row 1 of B must have 2 characters, found 3"},
             {"othello", "2\n3 5\n1 1\n", "in:3:1: move 2 (1 1) is illegal: O traps no disc there"},
             {"othello", "1\n4 4\n", "in:2:1: move 1 (4 4) is illegal: that square is taken"},
             {"puzzle",
              {"\xFF\xFE"
               "1\0\n\0",
               6},
              "save it as UTF-8"},
             {"puzzle", {"1\0\n\0", 4}, "save it as UTF-8"},
         }) {
        write("in", text);
        refuses(1, format("tasks run {} -i in -o out", problem), {message});
        refuses(1, format("tasks run {} -i in --solver reference", problem), {message});
    }
    CHECK(output("ls -A; cat out") == "in\nout\nprecious");
}

TEST_CASE_FIXTURE(Shell, "an input past the size limit is refused") {
    refuses(1, "truncate -s 257M big; tasks run puzzle -i big",
            {"big is larger than the size limit of 256 MiB"});
    refuses(1, "tasks run puzzle < /dev/zero", {"size limit of 256 MiB"});
}

TEST_CASE_FIXTURE(Shell, "--files reads and writes the problem's own files") {
    refuses(2, "tasks run cifre13 --files", {"cannot read cifre13.in"});
    CHECK(output("cp $SOURCE/plugins/cifre13/samples/1.in cifre13.in; tasks run cifre13 --files") ==
          "");
    CHECK(read("cifre13.out") == "23\n");
}

TEST_CASE_FIXTURE(Shell, "an output keeps its mode, and links and pipes work as with >") {
    CHECK(output(R"sh(touch real; chmod 600 real; ln -s real link
        tasks run cifre13 --sample 1 -o link; test -L link; stat -c %a real; cat real
        mkfifo pipe; cat pipe & tasks run cifre13 --sample 1 -o pipe; wait
        tasks run cifre13 --sample 1 -o - | cat)sh") == "600\n23\n23\n23\n");
}

TEST_CASE_FIXTURE(Shell, "a write that fails, or would destroy the input, is exit 2") {
    refuses(2, "tasks run cifre13 --sample 1 > /dev/full", {"No space left"});
    refuses(2, "tasks run cifre13 --sample 1 -o /dev/full", {"/dev/full", "No space left"});
    refuses(2, "tasks run cifre13 --sample 1 >&-", {"cannot write to standard output"});
    refuses(2, "tasks run cifre13 --sample 1 -o missing/out", {"missing/out"});
    refuses(2, "echo 0 > in; tasks run othello -i in -o in", {"in is the input too"});
    refuses(2, "(ulimit -f 4; tasks explain othello --sample 2 --svg in)", {"File too large"});
    CHECK(output("ls -A; cat in") == "in\n0\n");
}

TEST_CASE_FIXTURE(Shell, "on a terminal, run says that it is waiting") {
    expect(0, "echo 0 | NO_COLOR=1 script -qec 'tasks run othello' /dev/null",
           {"waiting for input"});
    CHECK_FALSE(contains(expect(0, "echo 0 | tasks run othello").err, "waiting"));
}

TEST_CASE_FIXTURE(Shell, "run has limits only when given them") {
    output("plugin misfit");
    refuses(1, "tasks run misfit --sample 1 --solver spin --time-limit 100ms",
            {"time limit of 100 ms"});
    refuses(1, "tasks run misfit --sample 1 --solver use-200 --memory-limit 99M",
            {"memory limit of 99 MiB"});
    CHECK(output("tasks run misfit --sample 1 --solver recurse") == "42\n");
}

TEST_CASE_FIXTURE(Shell, "a signal leaves no process and no half-written file") {
    output("plugin misfit; echo 21 > in; echo old > out");
    for (const auto& [signal, number] :
         {std::pair{"INT", 2}, {"TERM", 15}, {"HUP", 1}, {"KILL", 9}}) {
        expect(128 + number, format(R"sh(tasks run misfit -i in -o out --solver sleep & host=$!
            eventually pgrep -P $host; kill -{} $host; wait $host)sh",
                                    signal));
        CHECK(leftovers().empty());
    }
    CHECK(output("ls -A; cat out") == "in\nout\nold\n");
}

TEST_CASE_FIXTURE(Shell, "run says so if a source writes its answer to a file that is not kept") {
    write("sum.sh", "echo 4 > sum.out");
    refuses(1, "tasks run sum.sh < /dev/null", {"printed nothing", "try --files"});
}

TEST_SUITE_END();
