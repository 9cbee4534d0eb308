// Building plugins against an installation that has been moved, as a third party would.
#include <algorithm>

#include "support/shell.hpp"

namespace {

struct Installed : Shell {
    Installed() {
        output(R"sh(DESTDIR=$HOME/staged meson install -C "$BUILD" --no-rebuild
            mv "$(dirname "$(find ~/staged -type d -name bin)")" ~/moved)sh");
    }

    /// The script, in a shell that knows only the installation.
    static std::string there(const std::string& script) {
        return "PATH=~/moved/bin:$PATH; export PKG_CONFIG_PATH=$(tasks paths pkgconfig)\n" + script;
    }

    /// Follows the commands that `tasks new` prints, and then uses the plugin.
    void follow_template(const std::string& options) const {
        expect(0,
               there(format(R"sh(rm -rf mine
            tasks new mine {} > steps; (source <(tail -n +2 steps))
            tasks bench ./mine --runs 1)sh",
                            options)),
               {"0 failed, 0 warnings", "median"}, {"solve"});
    }
};

constexpr auto build_line =
    "-std=c++20 -O2 -shared plugin.cpp -o mine.so $(pkg-config --cflags --libs tasks-sdk)";

}  // namespace

TEST_SUITE_BEGIN("sdk");

TEST_CASE_FIXTURE(Installed, "a moved installation has its plugins, manual and completions") {
    expect(0, there("tasks test --samples; find ~/moved -type f"),
           {"12 of 12 accepted", "man1/tasks.1", "bash-completion/completions/tasks",
            "site-functions/_tasks", "tasks.fish"},
           {"puzzle is " + path("../home/moved/").lexically_normal().native()});
    output(there("test -e \"$(pkg-config --variable plugindir tasks-sdk)/puzzle.so\""));
}

TEST_CASE_FIXTURE(Installed, "a moved installation finds its own package reader") {
    write("p/problem.yaml", "name: Echo\n");
    write("p/data/secret/1.in", "1\n");
    write("p/data/secret/1.ans", "1\n");
    expect(0, there("tasks info ./p"), {"p: Echo"});
    refuses(2, there("find ~/moved -name tasks-package -delete; tasks info ./p"),
            {"tasks-package"});
}

TEST_CASE_FIXTURE(Installed, "the C++ and C templates go from new to bench") {
    for (const auto* options : {"", "--full", "--lang c", "--lang c --full"}) {
        follow_template(options);
    }
}

TEST_CASE_FIXTURE(Installed, "the Rust templates go from new to bench" * needs("rustc")) {
    for (const auto* options : {"--lang rust", "--lang rust --full"}) follow_template(options);
    expect(0, there("tasks test ./mine --solver fast"), {"score 100 of 100"});
    CHECK(output(there("tasks -q gen ./mine --generator last --size 1")) == "1\n9\n");
    expect(1, there("echo 1001 | tasks validate ./mine --group small 2>&1"),
           {"n must be from 1 to 1000"});
}

TEST_CASE_FIXTURE(Installed, "a project's one absolute path is in a file that git leaves out") {
    for (const auto& [language, source] : {std::pair{"c", "plugin.c"}, {"c++", "plugin.cpp"}}) {
        const std::string made = format("tasks new mine --full --lang {} > /dev/null", language);
        CHECK(output(there(format("rm -rf mine; {}; grep -rlF $HOME mine", made))) ==
              "mine/compile_flags.txt\n");
        CHECK(output("cd mine; git init -q; git ls-files -oi --exclude-standard") ==
              "compile_flags.txt\n");
        // The command that .gitignore gives makes the same file, with which clang finds the SDK.
        output(there(format(R"sh(cd mine; mv compile_flags.txt first
            eval "$(sed -n 's/^#   //p' .gitignore)"; cmp first compile_flags.txt
            clang-19 @compile_flags.txt -E {} > /dev/null)sh",
                            source)));
    }
    CHECK(output(there("tasks new rusty --lang rust > /dev/null; cat rusty/.gitignore\n"
                       "! grep -rlF $HOME rusty")) == "/target/\n");
}

TEST_CASE_FIXTURE(Shell, "a template installs with Meson, which notices a new sample") {
    for (const auto* language : {"c", "c++"}) {
        expect(0,
               format("rm -rf mine; tasks new mine --lang {}; cd mine; meson setup build\n"
                      "meson install -C build; tasks test mine",
                      language),
               {"2 of 2 accepted"}, {"/home/.local/share/tasks/plugins/mine.so"});
    }
    expect(1, "cd mine; echo 1 5 > samples/3.in; echo 6 > samples/3.out; meson test -C build",
           {"main gets WA on sample 3"});
    refuses(2, "tasks new mine", {"mine exists already"});
    refuses(2, "tasks new My.Problem", {"cannot be an id"});
}

TEST_CASE_FIXTURE(Installed, "one line builds a plugin with g++, or with clang++ and libc++") {
    for (const auto* compiler : {"g++", "clang++-19 -stdlib=libc++"}) {
        expect(1,
               there(format("rm -rf mine; tasks new mine --full; cd mine\n"
                            "{} {}; tasks check ./mine.so; echo 1 x | tasks run ./mine.so",
                            compiler, build_line)),
               {"0 failed, 0 warnings"}, {"<stdin>:1:3: expected a"});
    }
}

TEST_CASE_FIXTURE(Installed, "the CMake package builds a plugin that exports its entry alone") {
    write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.18)
project(mine CXX)
find_package(tasks-sdk 99 QUIET)
if(tasks-sdk_FOUND)
  message(FATAL_ERROR "it passed for a later version")
endif()
find_package(tasks-sdk 0.1 REQUIRED)
tasks_add_plugin(mine mine/plugin.cpp SAMPLES mine/samples)
)");
    expect(0,
           there("tasks new mine; cmake -B build -DCMAKE_PREFIX_PATH=$(tasks paths cmake)\n"
                 "cmake --build build; tasks check build/mine.so"),
           {"pass exports nothing else", "pass every solver passes the samples"});
}

TEST_CASE_FIXTURE(Installed, "contest code ports with its habits intact") {
    write("plugin.cpp", R"(#include <bits/stdc++.h>
#include <tasks/streams.hpp>
using namespace std;
int step, err, error;
int depth(int n) { volatile char frame[256] = {}; return n ? depth(n - 1) + step + frame[0] : 0; }
void solve(istream& cin, ostream& cout) {
    cin >> step >> err;
    cout << depth(err) + error << endl;
    exit(0);
}
TASKS_PLUGIN(.id = "mine", .solvers = {{"main", solve}})
)");
    CHECK(output(there(format("g++ {}; echo 2 500000 unread | tasks run ./mine.so", build_line))) ==
          "1000000\n");
}

TEST_CASE_FIXTURE(Shell, "the SDK's precompiled header and object serve every project") {
    warm_cache();
    CHECK(output(R"sh(tasks new mine > /dev/null; tasks -v info ./mine 2>&1 |
        sed -n 's|^compiling: .* -c .*/\([^/ ]*\) -o .*|\1|p')sh") == "plugin.cpp\n");
}

TEST_CASE_FIXTURE(Shell, "a misuse of the SDK gets a short error that says what is wanted") {
    for (const auto& [code, message] :
         {std::pair{R"x(int solve(); TASKS_PLUGIN(.id = "x", .solvers = {{"main", solve}}))x",
                    "tasks: a solver is void("},
          {"void f(tasks::Reader& in) { in.integer(\"n\", 1, 1e9); }",
           "write 1'000'000'000, not 1e9"},
          {"void f(tasks::Writer& out) { out.line(std::pair(1, 2)); }", "tasks: a Writer takes"}}) {
        write("plugin.cpp", format("#include <tasks/plugin.hpp>\n{}\n", code));
        const Ran ran = expect(
            1, "g++ -std=c++20 -fsyntax-only -I$(tasks paths include) plugin.cpp", {}, {message});
        CHECK_MESSAGE(std::ranges::count(ran.err, '\n') < 30, ran.err);
    }
}

TEST_CASE_FIXTURE(Shell, "the C headers compile as C99 and as C++, pedantically") {
    for (const auto* compiler : {"gcc -xc -std=c99", "clang-19 -xc -std=c99",
                                 "g++ -xc++ -std=c++11", "clang++-19 -xc++ -std=c++20"}) {
        output(
            format("echo '#include <tasks/samples.h>' | {} -pedantic-errors -Wall -Wextra -Werror "
                   "-fsyntax-only -I$(tasks paths include) -",
                   compiler));
    }
}

TEST_SUITE_END();
