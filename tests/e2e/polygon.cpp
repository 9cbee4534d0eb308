// Polygon packages.
#include "support/packages.hpp"

namespace {

/// The parts of problem.xml are members, for a test to change before it calls `save`.
struct PolygonEcho : PackageShell {
    std::string judging;
    std::string tests =
        R"(<test method="manual" sample="true"/><test cmd="gen 2"/><test cmd="gen 3"/>)";
    std::string groups;
    std::string resources;
    std::string assets;
    std::string solutions;

    PolygonEcho() {
        put("tests/01", "1");
        put("files/gen.sh", "echo $1");
        put("files/check.sh",
            "cmp -s $2 $3 && exit 0; echo wrong answer $(cat $2) for $(cat $3) >&2; exit 1");
        add_solution("main", "main.sh", "cat");
        save();
    }

    void add_solution(const std::string& tag, const std::string& name, const std::string& text,
                      const std::string& type = "bash", const std::string& extra_tags = "") {
        put("solutions/" + name, text);
        solutions += format(R"(<solution tag="{}"><source path="solutions/{}" type="{}"/>
<extra-tags>{}</extra-tags></solution>)",
                            tag, name, type, extra_tags);
    }

    void save() const {
        put("problem.xml", format(R"(<problem short-name="echo">
<judging {}><testset name="tests">
<time-limit>500</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern>
<answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests>{}</tests>
<groups>{}</groups>
</testset></judging>
<files><resources>{}</resources>
<executables><executable><source path="files/gen.sh"/></executable></executables></files>
<assets><checker type="testlib"><source path="files/check.sh"/></checker>{}
<solutions>{}</solutions></assets>
</problem>)",
                                  judging, tests, groups, resources, assets, solutions));
    }

    /// What the checker says of a solution that prints x, which shows every answer.
    [[nodiscard]] std::string answers() const {
        return results(1, "tasks test ./p --command 'echo x' --all-cases",
                       R"(.message | sub(".* for "; ""))");
    }

    void add_subtasks(const std::string& second) {
        tests = R"(<test group="a" points="30"/><test cmd="gen 2" group="a"/>
<test cmd="gen 3" group="b" points="20"/><test cmd="gen 4" group="b" points="50"/>)";
        groups = format(R"(<group name="a" points="30" points-policy="complete-group"/>
<group name="b" points-policy="each-test">{}</group>)",
                        second);
        save();
    }

    [[nodiscard]] std::string scores_if_wrong_on(const std::string& pattern) const {
        write("mine.sh", wrong_on(pattern));
        return scores(1, "tasks test ./p -s mine.sh");
    }
};

}  // namespace

TEST_SUITE_BEGIN("polygon");

TEST_CASE_FIXTURE(PolygonEcho, "missing inputs and answers are made, outside the package") {
    CHECK(results(0, "tasks test ./p", ".case, .verdict") == "tests/01 AC tests/02 AC tests/03 AC");
    CHECK(answers() == "1 2 3");
    CHECK(output("ls p/tests") == "01\n");
    CHECK(grades(0, "tasks test ./p", ".problem, .margin.limit_s") == "echo 0.5");
}

TEST_CASE_FIXTURE(PolygonEcho, "cases are made again only when what makes them changes") {
    put("files/gen.sh", "echo $RANDOM$RANDOM$RANDOM");
    const std::string first = answers();
    CHECK(answers() == first);
    put("files/gen.sh", "echo ${1}0");
    CHECK(answers() == "1 20 30");
    put("solutions/main.sh", "read n; echo $((n + 1))");
    CHECK(answers() == "2 21 31");
}

TEST_CASE_FIXTURE(PolygonEcho, "a full package's own files are used, whatever their line ends") {
    put("files/gen.sh", "exit 1");
    output(R"sh(for n in 1 2 3; do printf "${n}0\r\n" | tee p/tests/0$n > p/tests/0$n.a; done)sh");
    put("files/valid.sh", R"sh(read n; [[ $n =~ ^[0-9]+$ ]] || exit 3)sh");
    put("solutions/main.sh", "read n; echo $((n))");
    assets = R"(<validators><validator><source path="files/valid.sh"/></validator></validators>)";
    save();
    CHECK(results(0, "tasks test ./p") == "AC AC AC");
    expect(0, "tasks validate ./p 2>&1", {"3 of 3 inputs valid"});
}

TEST_CASE_FIXTURE(PolygonEcho, "a generator may write several files, or take quoted words") {
    put("files/gen.sh", "echo 20 > 2; echo 30 > 03; echo $# $1");
    tests = R"(<test/><test cmd="gen" from-file="2"/><test cmd="gen" from-file="3"/>
<test cmd="gen &quot;a b&quot; c"/>)";
    save();
    CHECK(answers() == "1 20 30 2 a b");
}

TEST_CASE_FIXTURE(PolygonEcho, "a generator that fails is blamed, and not the solution") {
    put("files/gen.sh", "echo out of range >&2; exit 3");
    expect(2, "tasks test ./p", {"its generator", "out of range"});
}

TEST_CASE_FIXTURE(PolygonEcho, "a solution's tag declares its result") {
    add_solution("wrong-answer", "wa.sh", wrong_on("3"));
    add_solution("rejected", "crash.sh", "exit 1");
    add_solution("time-limit-exceeded", "slow.sh", "while :; do :; done");
    add_solution("time-limit-exceeded-or-accepted", "either.sh", "cat");
    add_solution("do-not-run", "never.sh", "exit 1");
    save();
    CHECK(grades(0, "tasks test ./p", ".verdict, .as_expected") ==
          "AC true, WA true, RE true, TLE true, AC true");
    put("solutions/slow.sh", "cat");
    put("solutions/either.sh", "echo 0");
    expect(1, "tasks test ./p",
           {"no case gets TLE (the tag time-limit-exceeded)", "3 of 5 solutions as declared"});
}

TEST_CASE_FIXTURE(PolygonEcho, "a group pays for each test, or only when it is complete") {
    add_subtasks("");
    CHECK(scores(0, "tasks test ./p") == "total 100 (a: 30, b: 70)");
    CHECK(scores_if_wrong_on("2") == "total 70 (a: 0, b: 70)");
    CHECK(scores_if_wrong_on("3") == "total 80 (a: 30, b: 50)");
}

TEST_CASE_FIXTURE(PolygonEcho, "a group pays only if those that it depends on pass") {
    add_subtasks(R"(<dependencies><dependency group="a"/></dependencies>)");
    CHECK(scores_if_wrong_on("2") == "total 0 (a: 0, b: 0)");
    CHECK(scores_if_wrong_on("4") == "total 50 (a: 30, b: 20)");
    add_subtasks(R"(<dependencies><dependency group="b"/></dependencies>)");
    is_refused({"the dependencies form a cycle"});
}

TEST_CASE_FIXTURE(PolygonEcho, "a checker's points are a test's score, or a percentage of it") {
    put("files/check.sh", "[ $(cat $1) = 4 ] || exit 0; echo points 10 >&2; exit 7");
    add_subtasks("");
    CHECK(scores(1, "tasks test ./p --command cat") == "total 60 (a: 30, b: 30)");
    judging = R"(treat-points-from-checker-as-percent="true")";
    save();
    CHECK(scores(1, "tasks test ./p --command cat") == "total 55 (a: 30, b: 25)");
}

TEST_CASE_FIXTURE(PolygonEcho, "a validator is told the testset and the group") {
    put("files/valid.sh",
        R"sh([ "$*" = "--testset tests --group a" ] || { echo "$*" >&2; exit 3; })sh");
    assets = R"(<validators><validator><source path="files/valid.sh"/></validator></validators>)";
    add_subtasks("");
    expect(1, "tasks validate ./p 2>&1", {"--testset tests --group b", "2 of 4 inputs valid"});
}

TEST_CASE_FIXTURE(PolygonEcho, "the checker judges the log of an interactor that accepts") {
    put("files/talk.sh", R"sh(cat $1; read reply; [ "$reply" ] || exit 1; echo $reply > $2)sh");
    put("solutions/main.sh", "read n; echo $((2 * n))");
    assets = R"(<interactor><source path="files/talk.sh"/></interactor>)";
    save();
    CHECK(results(0, "tasks test ./p") == "AC AC AC");
    CHECK(answers() == "2 4 6");
    CHECK(results(1, "tasks test ./p --command true") == "WA SKIPPED SKIPPED");
}

TEST_CASE_FIXTURE(PolygonEcho, "a Polygon solution may have to use named files") {
    judging = R"(input-file="a.in" output-file="a.out")";
    put("solutions/main.sh", "cp a.in a.out");
    add_solution("rejected", "streams.sh", "cat");
    save();
    CHECK(grades(0, "tasks test ./p", ".verdict") == "AC, WA");
}

TEST_CASE_FIXTURE(PolygonEcho, "a Polygon grader is built with shipped solutions and yours") {
    put("files/grader.c", R"(#include <stdio.h>
int solve(int);
int main(void) { int n; return scanf("%d", &n) != 1 || printf("%d\n", solve(n)) < 0; })");
    resources = R"(<file path="files/grader.c" for-types="c.*">
<assets><asset name="solution"/></assets></file>)";
    add_solution("accepted", "same.c", "int solve(int n) { return n; }", "c.gcc");
    save();
    CHECK(grades(0, "tasks test ./p", ".verdict") == "AC, AC");
    write("mine.c", "int solve(int n) { return n % 3; }");
    CHECK(results(1, "tasks test ./p -s mine.c") == "AC AC WA");
}

TEST_CASE_FIXTURE(PolygonEcho,
                  "an unsupported or damaged problem.xml is named by line and element") {
    for (const auto& [edit, reason] :
         {std::pair{R"(s/<judging/& run-count="2"/)", "problem.xml:2: <judging>: run-count"},
          {"s/>500</>soon</", "problem.xml:3: <time-limit>: expected a number"},
          {"s/gen 2/lost 2/", "problem.xml:6: <test>: cmd: there is no executable called 'lost'"},
          {"s/testlib/other/", "only testlib's checkers are supported"},
          {"s,files/check,../check,", "'../check.sh' is not a path within the package"},
          {"s,</tests>,</test>,", "problem.xml:6:"}}) {
        save();
        output(format("sed -i '{}' p/problem.xml", edit));
        is_refused({reason});
    }
}

TEST_CASE_FIXTURE(PolygonEcho, "XML entities are never expanded") {
    write("limit", "500");
    std::string entities =
        format(R"(<!ENTITY file SYSTEM "{}"><!ENTITY e0 "1">)", path("limit").native());
    for (int i = 1; i < 50; ++i) entities += format(R"(<!ENTITY e{0} "&e{1};&e{1};">)", i, i - 1);
    for (const auto* name : {"e49", "file"}) {
        save();
        put("problem.xml", format("<!DOCTYPE problem [{}]>{}", entities, read("p/problem.xml")));
        refuses(
            2,
            format(R"(sed -i 's/>500</>\&{};</' p/problem.xml; timeout 20 tasks test ./p)", name),
            {"problem.xml:3: <time-limit>"});
    }
}

TEST_CASE_FIXTURE(PolygonEcho, "an extra tag declares the result on one group") {
    add_solution("accepted", "part.sh", wrong_on("4"), "bash",
                 R"(<extra-tag group="b" tag="wrong-answer"/>)");
    add_solution("rejected", "any.sh", wrong_on("4"), "bash",
                 R"(<extra-tag group="a" tag="accepted"/>)");
    add_subtasks("");
    expect(0, "tasks test ./p", {"3 of 3 solutions as declared"});
    put("solutions/part.sh", "cat");
    put("solutions/any.sh", wrong_on("2"));
    expect(1, "tasks test ./p",
           {"no case gets WA (the tag wrong-answer of group b)", "(the tag accepted of group a)"});
}

TEST_CASE_FIXTURE(PolygonEcho, "a Polygon group with points and no tests is refused") {
    add_subtasks(R"(</group><group name="c" points="5" points-policy="complete-group">)");
    is_refused({"the group 'c' has points, but no tests"});
}

TEST_CASE_FIXTURE(PolygonEcho,
                  "a source's type gives its language and version" * needs("fpc", "pypy3")) {
    add_solution("accepted", "a.txt", R"(#include <cstdio>
static_assert(__cplusplus == 201703);
int main() { std::printf("%c\n", std::getchar()); })",
                 "cpp.msys2-mingw64-9-g++17");
    add_solution("accepted", "b.pas",
                 "function f(n: integer): integer; begin result := n * 40000 end;\n"
                 "var n: integer; begin read(n); writeln(f(n) div 40000) end.",
                 "pas.fpc");
    add_solution("accepted", "c.py", "import __pypy__\nprint(input())", "python.pypy3-64");
    tests = "<test/>";
    save();
    output("sed -i 's/>500</>5000</' p/problem.xml");
    CHECK(grades(0, "tasks test ./p", ".verdict") == "AC, AC, AC, AC");
}

TEST_SUITE_END();
