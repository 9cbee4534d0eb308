#include <csignal>
#include <cstdio>

#include "base/files/read_file.hpp"
#include "base/shell_words.hpp"
#include "benchmarks/parts.hpp"

namespace {

using namespace host;

void compare_collections(const Sandbox& box, Comparisons& comparisons) {
    must_run(box, R"sh(tasks new model; mkdir -p days/lib; cd days
        echo 'flags = "-I lib"' > tasks.toml
        printf '#pragma once\n#include <map>\nusing Counts = std::map<int, int>;\n' > lib/shared.hpp
        for n in {1..50}; do
            sed "s/\"model\"/\"day$n\"/; /^#include/a #include <shared.hpp>" ../model/plugin.cpp > day$n.cpp
            cp -r ../model/samples day$n
        done
        XDG_CACHE_HOME=$PWD/../cache XDG_DATA_HOME=$PWD/../data tasks install .)sh");
    Words installed{"test", "--plugin-dir", box.path("data/tasks/plugins")};
    for (int day = 1; day <= 50; ++day) installed.push_back(format("day{}", day));
    comparisons.compare("test 50 unchanged sources / the same, installed", 0.5, 30,
                        with_cache(box, {"test", box.path("days")}), with_cache(box, installed));
}

/// From the write to the end of the run that follows.
void compare_watching(const Sandbox& box, Comparisons& comparisons) {
    must_run(box, "cp -r \"$SOURCE\"/plugins/othello/samples A");
    const std::string source =
        read_file(fs::path(places::source) / "tests/fixtures/plain/othello.cpp");
    int edits = 0;
    const auto save = [&](const char* name) {
        box.write(name,
                  format("#include <bits/stdc++.h>\n#define PLANTED_BUG false\n{}int edit = {};\n",
                         source, ++edits));
    };
    save("A.cpp");
    const std::string command =
        format("cd {}; echo $$; XDG_CACHE_HOME=$PWD/cache exec {} test A.cpp --watch 2>&1",
               shell_quote(box.path().native()), shell_quote(built("host/tasks")));
    const std::unique_ptr<FILE, int (*)(FILE*)> said(popen(command.c_str(), "r"),
                                                     pclose);  // NOLINT(cert-env33-c)
    const auto next_line = [&] {
        std::array<char, 4096> line{};
        if (!std::fgets(line.data(), line.size(), said.get())) throw Error("the watcher ended");
        return std::string(line.data());
    };
    const pid_t watcher = std::stoi(next_line());
    const auto await_verdict = [&] {
        while (!mentions(next_line(), " accepted (")) {
        }
    };
    await_verdict();
    comparisons.compare(
        "a save under --watch / g++ -O2 alone", 3, 15,
        [&] {
            save("A.cpp");
            await_verdict();
        },
        [&] {
            save("B.cpp");
            run_process({"g++", "-O2", box.path("B.cpp"), "-o", box.path("B")});
        });
    kill(watcher, SIGTERM);
}

/// Each student has three solutions in Python, which take a few hundredths of a second on each of
/// ten cases.
void compare_marking(const Sandbox& box, Comparisons& comparisons) {
    must_run(box, R"sh(for problem in a b c; do
            mkdir -p homework/$problem
            for n in {1..10}; do echo $n | tee homework/$problem/$n.in > homework/$problem/$n.out; done
            for student in {1..300}; do
                mkdir -p large/$student
                echo "sum(range(2_000_000 + $student)); print(input())" > large/$student/$problem.py
            done
        done
        mkdir small; cp -r large/{1..30} small)sh");
    const auto mark = [&](const char* students, const Words& more = {}) {
        return with_cache(
            box, Words{"test", box.path("homework"), "--class", box.path(students)} + more);
    };
    mark("small")();
    comparisons.compare("a class of 30 again / with --fresh", 25, 4, mark("small"),
                        mark("small", {"--fresh"}));
    const Words quick{"--fresh", "--cases", box.path("homework/a/1.in")};
    const auto mark_one_case = [&](const char* students) {
        return with_cache(box, Words{"test", "--class", box.path(students)} + quick);
    };
    must_run(box, "rm {small,large}/*/[bc].py");
    comparisons.compare("a class of 300, for each student / one of 30", 0.9, 3,
                        mark_one_case("large"), mark_one_case("small"), 10);
}

void compare_dialogues(const Sandbox& box, Comparisons& comparisons) {
    box.write("judge.c", R"(#include <stdio.h>
        int main(void) {
            for (int i = 0, reply; i < 50000; ++i) {
                printf("%d\n", i), fflush(stdout);
                if (scanf("%d", &reply) != 1 || reply != i) return 1;
            }
        })");
    box.write("echo.c", R"(#include <stdio.h>
        int main(void) { for (int n; scanf("%d", &n) == 1;) printf("%d\n", n), fflush(stdout); })");
    must_run(box, "cc -O2 judge.c -o judge; cc -O2 echo.c -o echo; mkfifo back");
    comparisons.compare("a dialogue of 50,000 turns / pipes on one core", 0.9, 15,
                        tasks_process({"test", "-j1", "--command", box.path("echo"), "--interactor",
                                       box.path("judge")}),
                        process({"taskset", "-c", "0", "sh", "-c",
                                 "cd \"$0\"; ./judge < back | ./echo > back", box.path()}));
}

void compare_java(const Sandbox& box, Comparisons& comparisons) {
    box.write("java/Main.java", R"(public class Main {
        public static void main(String[] words) { System.out.println(new java.util.Scanner(System.in).nextInt()); }
    })");
    must_run(box,
             "cd java; javac -d . Main.java; mkdir cases; for n in {1..40}; do echo $n | tee "
             "cases/$n.in > cases/$n.out; done");
    comparisons.compare(
        "test -j1 on 40 small cases in Java / a shell loop", 1.5, 3,
        with_cache(box, {"test", "-j1", "--cases", box.path("java/cases"), "-s",
                         box.path("java/Main.java")}),
        process({"sh", "-c",
                 "cd \"$0\"; for f in cases/*.in; do java Main < $f | cmp - ${f%.in}.out; done",
                 box.path("java")}));
}

}  // namespace

void measure_workflows() {
    const Sandbox box;
    fs::create_directory(box.path("empty"));
    fs::current_path(box.path("empty"));  // with no PROBLEM, `test` takes this folder's
    Comparisons comparisons;
    compare_watching(box, comparisons);
    compare_collections(box, comparisons);
    compare_marking(box, comparisons);
    compare_dialogues(box, comparisons);
    compare_java(box, comparisons);
    comparisons.show();
    fs::current_path("/");
}
