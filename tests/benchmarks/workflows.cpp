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

}  // namespace

void measure_workflows() {
    const Sandbox box;
    Comparisons comparisons;
    compare_watching(box, comparisons);
    compare_collections(box, comparisons);
    comparisons.show();
}
