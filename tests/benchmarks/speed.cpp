#include <charconv>
#include <functional>
#include <tasks/reader.hpp>

#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "benchmarks/comparisons.hpp"
#include "benchmarks/parts.hpp"
#include "places.hpp"
#include "plugin/scan.hpp"

namespace {

using namespace host;
using Words = std::vector<std::string>;

std::string plain(const std::string& id) { return built("tests/fixtures/plain-" + id); }

void compare_runs(const Sandbox& box, Comparisons& comparisons) {
    const auto compare_run = [&](const std::string& name, double target, int rounds,
                                 const std::string& id, const fs::path& input) {
        must_run(box,
                 format("cmp <(tasks run {0} < '{1}') <(plain-{0} < '{1}')", id, input.native()));
        comparisons.compare(name, target, rounds, tasks_process({"run", id}, input),
                            process({plain(id)}, input));
    };
    for (const std::string id : {"puzzle", "othello", "cifre13"}) {
        compare_run(format("run {}, sample / plain program", id), 0.75, 1000, id,
                    fs::path(places::source) / "plugins" / id / "samples/1.in");
    }
    compare_run("run cifre13, largest / plain program", 4, 200, "cifre13", box.path("largest.in"));
}

[[gnu::noinline]] long long sum_with_from_chars(std::string_view text) {
    long long sum = 0;
    for (const char* at = text.begin(); at < text.end(); ++at) {
        int value = 0;
        at = std::from_chars(at, text.end(), value).ptr;
        sum += value;
    }
    return sum;
}

[[gnu::noinline]] long long sum_with_reader(std::string_view text, Scanner scanner) {
    tasks::Reader in(text, scanner);
    long long sum = in.integer("N", 1, 1000) + in.integer("M", 1, 1000);
    const int count = in.integer("C", 1, 100'000);
    in.records(count, {{"t", 0, 9}, {"lin", 1, 1000}, {"col", 1, 1000}},
               [&](int t, int lin, int col) { sum += t + lin + col; });
    in.expect_end();
    return sum + count;
}

void compare_readers(const Sandbox& box, Comparisons& comparisons) {
    const std::string text = box.read("largest.in");
    const long long right = sum_with_from_chars(text);
    const auto checked = [&](const std::function<long long()>& sum) -> Work {
        return [=] {
            if (sum() != right) throw Error("the readers disagree");
        };
    };
    const Work theirs = checked([&] { return sum_with_from_chars(text); });
    if (const Scanner vector = vector_scanner()) {
        comparisons.compare("reader, vector path / from_chars", 2.5, 300,
                            checked([&] { return sum_with_reader(text, vector); }), theirs);
    }
    comparisons.compare("reader, portable path / from_chars", 1.2, 300,
                        checked([&] { return sum_with_reader(text, scan_portably); }), theirs);
}

void compare_solvers(const Sandbox& box, Comparisons& comparisons) {
    for (const auto& [id, size, target] :
         {std::tuple{"puzzle", 10, 10}, {"cifre13", 100'000, 3}, {"othello", 60, 2}}) {
        const auto rows =
            bench_rows(box, format("{} --generator random --size {} --runs 60", id, size));
        comparisons.add(format("{} fast / reference", id), target, rows[0]["times"],
                        rows[1]["times"]);
    }
}

void compare_batches(const Sandbox& box, Comparisons& comparisons) {
    must_run(box,
             "mkdir cases; for i in {1..1000}; do\n"
             "tasks gen cifre13 --seed $i --size 10 > cases/$i.in; plain-cifre13 < cases/$i.in > "
             "cases/$i.out; done");
    const auto shell = [&](const std::string& script) {
        return process({"bash", "-ec", script, box.path(), plain("")});
    };
    const Work loop =
        shell(R"(for f in "$0"/cases/*.in; do "$1"cifre13 < "$f" | cmp -s - "${f%.in}.out"; done)");
    const auto test = [&](const char* jobs) {
        return tasks_process({"test", "cifre13", "--cases", box.path("cases"), jobs});
    };
    comparisons.compare("test -j1, 1,000 cases / shell loop", 5, 9, test("-j1"), loop);
    box.write("sol.cpp",
              "#define PLANTED_BUG false\n" +
                  read_file(fs::path(places::source) / "tests/fixtures/plain/cifre13.cpp"));
    comparisons.compare(
        "test -j1 -s sol.cpp, 1,000 cases / shell loop", 5, 9,
        with_cache(box, {"test", "--cases", box.path("cases"), "-j1", "-s", box.path("sol.cpp")}),
        loop);
    const auto test_program = [&](const char* option) {
        return tasks_process(
            {"test", "--cases", box.path("cases"), "-j1", "--command", plain("cifre13"), option});
    };
    comparisons.compare("test --command, confined / --unconfined", 0.91, 9, test_program("-q"),
                        test_program("--unconfined"));
    comparisons.compare("test -j2 / -j1", 1.6, 25, test("-j2"), test("-j1"));
    comparisons.compare(
        "stress puzzle, 200 cases / shell loop", 100, 9,
        tasks_process(
            {"stress", "puzzle", "--generator=random", "--size", "4", "--iterations", "100000"}),
        shell(
            R"(cd "$0"; for i in {1..200}; do "$1"generator $i > in; "$1"puzzle < in > a; "$1"puzzle < in > b; cmp -s a b; done)"),
        500);
}

/// Both sides get the same interpreter, and one core.
void compare_three_files(const Sandbox& box, Comparisons& comparisons) {
    box.write("gen.py",
              "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(1, 10)\n"
              "print(n)\nprint(*[random.randint(1, 100) for _ in range(n)])\n");
    box.write("brute.py", "input()\nprint(sum(map(int, input().split())))\n");
    box.write("sum.cpp",
              "#include <iostream>\nint main() { int n, a, s = 0; std::cin >> n;\n"
              "while (std::cin >> a) s += a; std::cout << s << '\\n'; }\n");
    must_run(box, "g++ -O2 sum.cpp -o sum");
    for (const std::string python : {"pypy3", "python3"}) {
        box.write(python + "/tasks/languages.ini",
                  format("[python]\nrun = /usr/bin/{} -B {{original}}\n", python));
        const auto on_one_core = [&](const std::string& script) {
            return process({"taskset", "-c", "0", "bash", "-ec", "cd \"$0\"; " + script, box.path(),
                            python, built("host/tasks")});
        };
        comparisons.compare(
            format("stress, three files, 20 cases / shell loop, {}", python), 8, 6,
            on_one_core(
                R"(XDG_CONFIG_HOME=$PWD/$1 XDG_CACHE_HOME=$PWD/cache "$2" stress -s sum.cpp --reference brute.py --generator gen.py --iterations 500)"),
            on_one_core(
                R"(for i in {1..20}; do /usr/bin/$1 gen.py $i > in; ./sum < in > a; /usr/bin/$1 brute.py < in > b; cmp -s a b; done)"),
            25);
    }
}

void compare_compiling(const Sandbox& box, Comparisons& comparisons) {
    const std::string source =
        read_file(fs::path(places::source) / "tests/fixtures/plain/othello.cpp");
    int edits = 0;
    const auto after_an_edit = [&](const Work& work) -> Work {
        return [&, work] {
            box.write(
                "sol.cpp",
                format("#include <bits/stdc++.h>\n#define PLANTED_BUG false\n{}int edit = {};\n",
                       source, ++edits));
            work();
        };
    };
    comparisons.compare(
        "edit, compile and judge / g++ -O2 alone", 2.5, 9,
        after_an_edit(with_cache(box, {"test", "othello", "--samples", "-s", box.path("sol.cpp")})),
        after_an_edit(process({"g++", "-O2", box.path("sol.cpp"), "-o", box.path("sol")})));
}

/// The tutorial's plugin as it ends: each block of C++ takes the place of the last declaration.
std::string tutorial_plugin() {
    const std::string page = read_file(fs::path(places::source) / "docs/tutorial.md");
    constexpr std::string_view fence = "```cpp\n";
    std::string source;
    for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        source.resize(std::min(source.size(), source.find("TASKS_PLUGIN")));
        source += page.substr(at, page.find("```", at) - at);
    }
    return source;
}

/// Ours should take under 0.7 s.
void compare_plugin_edits(const Sandbox& box, Comparisons& comparisons) {
    must_run(box,
             "tasks new ten; tasks new pair; cd pair; rm samples/*\n"
             "echo 2 9 1 2 > samples/1.in; echo 0 0 > samples/1.out");
    box.write("pair/plugin.cpp", tutorial_plugin());
    for (const auto& [id, name] : {std::pair{"ten", "ten-line"}, {"pair", "tutorial's"}}) {
        const std::string file = format("{}/plugin.cpp", id);
        const std::string source = box.read(file);
        const fs::path build = box.path(id) / "build";
        must_run(box, format("meson setup {0}/build {0}", id));
        int edits = 0;
        const auto after_an_edit = [&](const Work& work) -> Work {
            return [&, work] {
                box.write(file, format("{}int edit = {};\n", source, ++edits));
                work();
            };
        };
        comparisons.compare(
            format("edit and test the {} plugin / Meson", name), 1.7, 9,
            after_an_edit(with_cache(box, {"test", box.path(id)})),
            after_an_edit(process({"bash", "-ec", R"(ninja -C "$0"; "$1" test "$0"/*.so)", build,
                                   built("host/tasks")})));
    }
}

void compare_catalogs(const Sandbox& box, Comparisons& comparisons) {
    must_run(box,
             "mkdir few many; cp \"$BUILD\"/plugins/*.so few; ln few/* many\n"
             "for i in {1..997}; do ln few/othello.so many/other-$i.so; done");
    const auto run = [&](const char* folder) {
        return tasks_process({"run", "puzzle", "--plugin-dir", box.path(folder)},
                             fs::path(places::source) / "plugins/puzzle/samples/1.in");
    };
    comparisons.compare("run with 1,000 plugins / with 3", 0.95, 1000, run("many"), run("few"));
}

}  // namespace

void measure_speed() {
    const Sandbox box;
    must_run(box, "tasks gen cifre13 --seed 1 > largest.in");
    Comparisons comparisons;
    for (const auto compare :
         {compare_runs, compare_readers, compare_solvers, compare_batches, compare_three_files,
          compare_compiling, compare_plugin_edits, compare_catalogs}) {
        compare(box, comparisons);
    }
    comparisons.show();
}
