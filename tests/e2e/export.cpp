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
namespace {
// A secret.
void generate(tasks::Random& random, int, tasks::Writer& out) { out.line(random.integer(0, most)); }
}
void solve(tasks::Reader& in, tasks::Writer& out) {
    int sum = 0;
    in.records(in.integer("n", 1, most_items()), {{"a", 0, most}}, [&](int a) { sum += a; });
    out.line(sum);
}
TASKS_PLUGIN(.id = "sum", .solvers = {{"fast", solve}}, .generator = {generate, 1, 1}))");
    expect(0, R"sh(tasks export ./sum --files -o one.cpp
        grep -q 'a comment that stays' one.cpp
        grep -q 'A secret' one.cpp && exit 1
        g++ -std=c++20 -Wall -Wextra -Werror one.cpp -o one
        { echo 300000; seq 300000 | sed 's/.*/3/'; } > sum.in
        ./one; cat sum.out)sh",
           {"900000"});
    refuses(1, "printf '1\\n12\\n' > sum.in; ./one", {"expected a, found '12'"});
    refuses(1, "rm sum.in; ./one", {"sum.in: No such file or directory"});
    refuses(2, "tasks export ./sum -o sum/sum.hpp", {"a source of the plugin"});
    refuses(2, "tasks export ./sum -o sum/samples/1.in", {"part of a sample"});
    refuses(2, "echo 'int main() {}' > mine.cpp; tasks export ./sum -o mine.cpp",
            {"mine.cpp is a program or its source"});
    refuses(2, "tasks export ./sum --solver fats", {"did you mean 'fast'?"});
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
    write("root/statement/figure.svg", "<svg/>\n");
    write("root/attachments/tool.py", "pass\n");
    expect(0, "tasks export ./root --kattis out/root", {}, {"tiny is left out"});
    CHECK(output("cd out/root/submissions; echo */*") ==
          "accepted/exact-2.sh accepted/exact.cpp partially_accepted/two.sh\n");
    CHECK(read("out/root/problem_statement/problem.en.tex") ==
          "\\problemname{a: \"b\" 5\\% \\#1}\n\n"
          "\\begin{verbatim}\n\\end {verbatim} $x\n\\end{verbatim}\n");
    output("ls out/root/problem_statement/figure.svg out/root/attachments/tool.py");
    CHECK(output("readlink out/root/data/secret/1-small/*.in") == "../../sample/1.in\n");
    expect(0, "tasks info out/root", {R"(a: "b" 5% #1)", "1.50 s"});
    refuses(2, "tasks export ./root --domjudge root.zip", {"cannot hold the partial credit"});

    output(
        "rm root/attachments/*; tasks export ./root --kattis out/root; test ! -e "
        "out/root/attachments");
    refuses(2, "tasks export ./root --kattis root", {"is no earlier export"});
    refuses(2, "touch out/root/.mine; tasks export ./root --kattis out/root",
            {".mine was changed or added by hand"});
    refuses(
        2, "rm out/root/.mine; echo 2 > out/root/.timelimit; tasks export ./root --kattis out/root",
        {".timelimit was changed"});

    output("tasks test out/root --time-limit 1 --solver partially_accepted/two.sh --json r.json");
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
    write("root/submissions/wrong_answer/two.sh", "echo 1; read -r a; [ $a = yes ] || echo 2\n");
    write("root/submissions/submissions.yaml",
          "wrong_answer/two.sh:\n  small: {permitted: [AC]}\n  large/*: {required: [WA]}");
    write("root/samples/a.in", "1\n");
    write("root/samples/a.interaction", ">1\n<yes\n");
    expect(0, "tasks export ./root --kattis root1 --pass-fail", {}, {"its solutions suggest 1 s"});
    expect(0, "cat root1/problem.yaml root1/data/sample/1.interaction",
           {"validation: custom interactive", "<yes"});
    CHECK_FALSE(contains(read("root1/problem.yaml"), "type:"));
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

    output("rm -r root/samples");
    write("root/submissions/accepted/zero.sh", "echo 0\n");
    refuses(1, "tasks export ./root --domjudge root1.zip", {"accepted/zero.sh is not as declared"});
    write("root/shown.h", "#include <stdio.h>\n#define SHOW(n) puts(n == 4 ? \"2\" : \"9\")\n");
    write("root/submissions/accepted/shows.c",
          "#include \"../../shown.h\"\nint main() { int n; scanf(\"%d\", &n); SHOW(n); }\n");
    output(
        "rm root/submissions/accepted/zero.sh; for again in 1 2; do tasks export ./root --domjudge "
        "root1.zip; done");
    expect(0,
           "python3 -m zipfile -e root1.zip z; cat z/problem.yaml z/data/secret/2*/testdata.yaml",
           {"validator_flags: case_sensitive float_tolerance 1e-06", "accept_score: 70"});
    write("near.sh", "read -r n; [ \"$n\" = 4 ] && echo 2.0000001 || echo 9.1\n");
    CHECK(results(1, "tasks test root1.zip -s near.sh") == "AC WA");
}

TEST_CASE_FIXTURE(Exporting, "an exported solver reads and writes as the plugin does") {
    write_root_plugin(R"(#include <tasks/gen/trees.hpp>
struct Shape {  // so the generators' helpers cannot be left out
    int corners;
    auto draw(tasks::Random& random) const { return tasks::gen::tree(random, corners); }
};
void solve(tasks::Reader& in, tasks::Writer& out) {
    const Shape shape{in.integer("n", 0, 99'999)};
    in.records(shape.corners, {{"a", -9, 9}, {"b", 0, ~0ULL}}, [&](int a, unsigned long long b) { out.line(a, b); });
    const auto first = in.word("first", 1, 200'000, "ab");
    out.line(in.integer<__int128_t>("wide"), true, 'c', std::vector{1, 2});
    const double x = in.real("x");
    out.line(x, tasks::Fixed{x, 2}, tasks::text("is ", 0.5));
    out.lines(in.grid("cells", 2, 2, ".#"));
    out.line(in.line("a line"), first.size(), first.substr(0, 2));
    if (!in.at_end()) out << in.rest();
})",
                      R"(.solvers = {{"main", solve}})");
    output(
        R"sh(tasks export ./root -o one.cpp; g++ -std=c++20 -O1 -fsanitize=undefined -fno-sanitize-recover one.cpp -o one
        rest=' +1e-3\r\n.#\r\n#.\r\n\r\n  two words \r\n\r\n a\r\n'
        printf "\xEF\xBB\xBF1\r\n-09 +18446744073709551615\r\nab -170141183460469231731687303715884105728$rest" > 1.in
        { echo 30000; seq 30000 | sed 's/^/-3 /'; seq 150000 | sed 's/.*/b/' | tr -d '\n'; printf " -12$rest"; } > 2.in
        for input in 1.in 2.in; do
            tasks -q run ./root < $input > plugin.out
            cat $input | ./one | cmp - plugin.out
        done)sh");
    for (const std::string bad : {"", "1 10 1", "1 1 -1", "1 1 18446744073709551616", "1 1x 1",
                                  "0 abc", "0 a 1 nan", "0 a 1 1 .# ..."}) {
        expect(1, format("echo {} | ./one", bad), {}, {"expected"});
    }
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
    CHECK(read("puzzle.cpp").size() < 32'768);
}

TEST_SUITE_END();
