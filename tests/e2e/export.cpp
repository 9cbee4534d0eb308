// Each export compiles twice, so one plugin serves many checks.
#include "support/shell.hpp"

namespace {

struct Exporting : Shell {
    Exporting() { warm_cache(); }

    /// The problem is to print a number's square root. `fields` end its declaration.
    void write_root_plugin(const std::string& code, const std::string& fields) const {
        write("root/plugin.cpp", R"(#include <cmath>
#include <tasks/plugin.hpp>
void validate(tasks::Reader& in, std::string_view group) {
    in.integer("n", 1, group == "small" ? 9 : 99);
}
void generate(tasks::Random&, int n, tasks::Writer& out) { out.line(n); }
)" + code + "\nTASKS_PLUGIN(.id = \"root\", " +
                                     fields + ")\n");
    }

    static constexpr auto planned = R"(.validate = validate, .generator = {generate, 1, 99},
        .plan = {{"small", 30, {{"random", 4}}}, {"large", 70, {{"random", 81}}}})";
};

}  // namespace

TEST_SUITE_BEGIN("export");

TEST_CASE_FIXTURE(Exporting,
                  "a plugin of several files becomes one program that reads named files") {
    write("sum/samples/1.in", "2\n3 4\n");
    write("sum/samples/1.out", "7\n");
    write("sum/sum.hpp", "#pragma once\nint most_items();  // a comment that stays\n");
    write("sum/most.cpp",
          "#include \"sum.hpp\"\nstatic int most = 999'999;\nint most_items() { return most; }\n");
    write("sum/plugin.cpp", R"(#include <tasks/plugin.hpp>
#include "sum.hpp"
static int most = 9;
void solve(tasks::Reader& in, tasks::Writer& out) {
    int sum = 0;
    in.records(in.integer("n", 1, most_items()), {{"a", 0, most}}, [&](int a) { sum += a; });
    out.line(sum);
}
TASKS_PLUGIN(.id = "sum", .solvers = {{"fast", solve}}))");
    expect(0, R"sh(tasks export ./sum --files -o one.cpp
        grep -q 'a comment that stays' one.cpp
        g++ -std=c++20 -Wall -Wextra -Werror one.cpp -o one
        { echo 300000; seq 300000 | sed 's/.*/3/'; } > sum.in
        ./one; cat sum.out)sh",
           {"900000"});
    refuses(1, "printf '1\\n12\\n' > sum.in; ./one", {"line 2: a must be from 0 to 9, found 12"});
    refuses(1, "rm sum.in; ./one", {"sum.in: No such file or directory"});
    refuses(2, "tasks export ./sum -o sum/sum.hpp", {"a source of the plugin"});
    refuses(2, "tasks export ./sum -o sum/samples/1.in", {"part of a sample"});
    refuses(2, "echo 'int main() {}' > mine.cpp; tasks export ./sum -o mine.cpp",
            {"mine.cpp is a program or its source"});
    refuses(2, "tasks export ./sum --solver fats", {"did you mean 'fast'?"});
    refuses(2, "tasks export mine.cpp", {"is not a plugin's source"});
    output("tasks export ./sum --files -o one.cpp; tasks export ./sum --files | cmp one.cpp");
}

TEST_CASE_FIXTURE(Exporting, "a package has the plan, the checker's credit and the solutions") {
    write("root/submissions/wrong_answer/two.sh", "echo 2");
    write("root/submissions/accepted/exact.sh", "read -r n; [ \"$n\" = 4 ] && echo 2 || echo 9\n");
    write_root_plugin(R"(
void exact(tasks::Reader& in, tasks::Writer& out) { out.line(int(std::sqrt(in.integer("n")))); }
tasks::Credit check(tasks::Reader&, tasks::Reader& output, tasks::Reader& answer) {
    const int error = output.integer("the root", 1, 99) - answer.integer("the root");
    return error == 0 ? tasks::Credit{} : tasks::Credit{0.5, "nearly"};
})",
                      format(R"(.title = "a: \"b\" 5% #1", .statement = "\\end{{verbatim}} $x",
        .time_limit_ms = 1500, .solvers = {{{{"exact", exact}}, {{"tiny", exact, "", 9}}}},
        .samples = {{{{"4", "2"}}}}, {}, .check = check)",
                             planned));
    output("tasks export ./root --kattis out/root");
    CHECK(output("cd out/root/submissions; echo */*") ==
          "accepted/exact-plugin.cpp accepted/exact.sh slow/tiny.cpp wrong_answer/two.sh\n");
    CHECK(read("out/root/statement/problem.en.tex") ==
          "\\problemname{a: \"b\" 5\\% \\#1}\n\n"
          "\\begin{verbatim}\n\\end {verbatim} $x\n\\end{verbatim}\n");
    CHECK(output("readlink out/root/data/secret/1-small/*.in") == "../../sample/1.in\n");
    expect(0, "tasks info out/root", {R"(a: "b" 5% #1)", "1.50 s"});
    refuses(2, "tasks export ./root --kattis out/root", {"exists already"});

    output("tasks test out/root --solver wrong_answer/two.sh --json r.json");
    CHECK(output("jq -c '.solutions[0] | {score, as_expected}' r.json") ==
          "{\"score\":65,\"as_expected\":true}\n");
    output("g++ -std=c++20 out/root/input_validators/validator.cpp -o valid");
    expect(42, "echo 81 | ./valid --group large");
    refuses(43, "echo 81 | ./valid --group small", {"n must be from 1 to 9"});
    expect(43, "echo ' 4' | ./valid --group small");
}

TEST_CASE_FIXTURE(Exporting, "an interactive package talks to its own ported solver") {
    write_root_plugin(
        R"(#include <tasks/streams.hpp>
void guess(std::istream& in, std::ostream& out) {
    std::string reply;
    for (int root = 1; out << root << std::endl, in >> reply; ++root) {
        if (reply == "yes") std::exit(0);
    }
}
void interact(tasks::Reader& input, tasks::Reader& from, tasks::Writer& to) {
    const int n = input.integer("n");
    while (std::pow(from.integer("a guess", 1, 9), 2) != n) to.line("no");
    to.line("yes");
})",
        format(R"(.solvers = {{{{"guess", guess}}}}, {}, .interact = interact)", planned));
    write("root/submissions/wrong_answer/two.sh", "echo 2\n");
    write("root/submissions/submissions.yaml",
          "wrong_answer/two.sh:\n  small: {permitted: [AC]}\n  large/*: {required: [WA]}");
    output("tasks export ./root --kattis root1 --pass-fail");
    expect(0, "cat root1/problem.yaml", {"type: [pass-fail, interactive]"});
    expect(0, "tasks test ./root1 --json r.json");
    CHECK(output("jq -r .solutions[].verdict r.json") == "AC\nWA\n");
    refuses(2, "tasks export ./root --files", {"is interactive"});
}

TEST_CASE_FIXTURE(Exporting, "a package keeps a tolerance, and is written whole or not at all") {
    const auto* const solver =
        R"(void solve(tasks::Reader& in, tasks::Writer& out) { out.line(std::sqrt(in.integer("n"))); })";
    write_root_plugin(
        solver, format(R"(.solvers = {{{{"main", solve}}}}, {}, .tolerance = 1e-6)", planned));
    write("root/samples/1.in", "04\n");
    write("root/samples/1.out", "2\n");
    refuses(1, "tasks export ./root --kattis root1", {"validate --strict"});
    CHECK(output("ls -A") == "root\n");

    output("rm -r root/samples; tasks export ./root --kattis root1");
    write("near.sh", "read -r n; [ \"$n\" = 4 ] && echo 2.0000001 || echo 9.1\n");
    CHECK(results(1, "tasks test ./root1 -s near.sh") == "AC WA");
}

TEST_CASE_FIXTURE(Exporting, "a large plugin that includes the whole SDK is squeezed, or refused") {
    const std::string headers = output(
        R"sh(cd "$SOURCE/sdk/include"; printf '#include <%s>\n' tasks/*.hpp tasks/gen/*.hpp)sh");
    const auto write_with_table = [&](std::size_t bytes) {
        write_root_plugin(format("{}// {}\nconst char* Zz = \"{}\";\n"
                                 "void solve(tasks::Reader& in, tasks::Writer& out) {{ "
                                 "out << Zz[in.integer(\"n\")]; out << in.rest(); }}",
                                 headers, std::string(20'000, 'c'), std::string(bytes, '2')),
                          R"(.solvers = {{"main", solve}}, .samples = {{"4", "2"}})");
    };
    write_with_table(22 * std::size_t{1024});
    output("tasks export ./root -o one.cpp; g++ -std=c++20 one.cpp -o one");
    CHECK(read("one.cpp").size() < 65'536);
    // `rest()` must give what it gives under the host, which turns CRLF into LF.
    CHECK(output(R"(printf '4\r\n\r\n a' | ./one)") == "2\n\n a");
    write_with_table(60'000);
    refuses(2, "tasks export ./root", {"does not fit in 64 KiB"});
}

TEST_CASE_FIXTURE(Exporting, "what cannot become one file or a package is refused with its cause") {
    write("p/plugin.cpp", R"(#include <tasks/plugin.hpp>
#include "one.hpp"
int other();
void solve(tasks::Reader&, tasks::Writer& out) { out.line(limit + other()); }
TASKS_PLUGIN(.id = "p", .solvers = {{"main", solve}}))");
    write("p/one.hpp", "constexpr int limit = 1;\n");
    write("p/two.hpp", "constexpr int limit = 2;\n");
    write("p/other.cpp",
          "#include <tasks/abi.h>\n#include \"two.hpp\"\nint other() { return limit; }\n");
    refuses(2, "tasks export ./p -o p.cpp",
            {"does not build as one file", "redefinition", "limit"});
    refuses(2, "tasks export ./p --kattis package", {"has no plan"});
    CHECK(output("ls -A") == "p\n");
}

TEST_CASE_FIXTURE(Exporting, "a solver that fails a sample is not exported") {
    write_root_plugin(
        "void solve(tasks::Reader& in, tasks::Writer& out) { out.line(in.word(\"n\")); }",
        format(R"(.solvers = {{{{"main", solve}}}}, .samples = {{{{"4\n", "2\n"}}}}, {})",
               planned));
    refuses(1, "tasks export ./root -o root.cpp", {"main gets WA on sample 1"});
    refuses(1, "tasks export ./root --kattis package", {"main gets WA on sample 1"});
    CHECK(output("ls") == "root\n");
}

TEST_CASE_FIXTURE(Exporting, "the largest bundled problem fits in a file that passes its plan") {
    expect(0, "tasks export $SOURCE/plugins/puzzle -o puzzle.cpp; tasks test puzzle -s puzzle.cpp",
           {"score 100 of 100"});
    CHECK(read("puzzle.cpp").size() < 65'536);
}

TEST_SUITE_END();
