// Several solutions at once: scores, the table, and the mark sheet.
#include "support/one_case.hpp"

namespace {

struct Marking : Shell {
    Marking() {
        output("mkdir c; for n in {1..6}; do echo $n | tee c/$n.in > c/$n.out; done");
        write("right.sh", "cat");
        write("odd.sh", "read n; echo $((n | 1))");
        write("points", "1 10\n[13].in 20\n[2-5].in 30\n6 15\n");
    }

    [[nodiscard]] std::string totals(const std::string& command) const {
        return output(
            format("({} --json - || true) | jq -j '[.solutions[] | .verdict, .score, .max_score] | "
                   "join(\" \")'",
                   command));
    }
};

}  // namespace

TEST_SUITE_BEGIN("marks");

TEST_CASE_FIXTURE(Marking, "cases weigh the same, or a group pays only if all its cases pass") {
    CHECK(totals("tasks test --cases c -s right.sh odd.sh") == "AC 100 100 WA 50 100");
    CHECK(totals("tasks test --cases c -s right.sh odd.sh --points points") == "AC 75 75 WA 30 75");
    CHECK(results(1, "tasks test --cases c -s odd.sh --points points", ".group, .score")
              .starts_with("1 1 [2-5].in 0 [13].in 1"));
    expect(1, "tasks test --cases c -s odd.sh --points points", {"score 30 of 75"});
    refuses(2, "echo 7 1 >> points; tasks test --cases c -s odd.sh --points points",
            {"points:5: '7' matches no case"});
}

TEST_CASE_FIXTURE(Marking, "a checker's partial score counts, and a group pays its least") {
    write("check.sh", "echo 0.$(cat $1)");
    const std::string test =
        "tasks test --cases c -s right.sh --checker check.sh --checker-protocol cms";
    CHECK(totals(test) == "WA 35 100");
    CHECK(totals(test + " --points points") == "WA 18 75");
}

TEST_CASE_FIXTURE(Marking, "shards add up to the totals and the mark sheet of one run") {
    const std::string test =
        "tasks test --cases c -s right.sh odd.sh --command 'echo 6' --points points";
    output(
        format("{0} --marks one.csv || true; for k in 4 3 2 1; do {0} --shard $k/4 --json $k.json "
               "|| true; done",
               test));
    CHECK(totals("tasks report [4321].json --marks all.csv") == totals(test));
    CHECK(read("all.csv") == read("one.csv"));
    expect(1, "tasks report [1234].json", {"odd.sh WA 30 .W.W.W"});
}

TEST_CASE_FIXTURE(Marking,
                  "two students' shards do not add up, though their commands read the same") {
    output(R"sh(for who in right odd; do cp $who.sh sol.sh; for k in 1 2; do
        tasks test --cases c -s sol.sh --shard $k/2 --json $who$k.json || true; done; done)sh");
    CHECK(totals("tasks report right?.json odd?.json") == "AC 100 100 WA 50 100");
    expect(1, "tasks report right1.json odd2.json", {"sol.sh (run 1)", "sol.sh (run 2)"},
           {"missing shard"});
}

TEST_CASE_FIXTURE(Marking,
                  "shards give one run's marks with --fail-fast, and one compiler message") {
    write("bad.sh", "if");
    for (const std::string options : {"--fail-fast", ""}) {
        const auto test = format("tasks test --cases c -s odd.sh bad.sh {}", options);
        output(format("for k in 1 2 3; do {} --shard $k/3 --json $k.json || true; done", test));
        CHECK(results(1, "tasks report 2.json 3.json 1.json", ".verdict, .stderr") ==
              results(1, test, ".verdict, .stderr"));
    }
}

TEST_CASE_FIXTURE(Marking, "shards that were judged by different rules do not add up") {
    const std::string test = "tasks test --cases c -s right.sh";
    output(test + " --shard 1/2 --json 1.json");
    for (const auto* rule : {"--time-limit 3", "--memory-limit 99", "--exact", "--tolerance 0.1"}) {
        output(format("{} {} --shard 2/2 --json 2.json", test, rule));
        expect(1, "tasks report 1.json 2.json", {},
               {"missing shard", "same cases, solutions, limits"});
    }
}

TEST_CASE_FIXTURE(Marking, "shards do not add up if a case or the checker was edited between") {
    write("check.sh", "cmp $2 $3\n");
    const std::string test = "tasks test --cases c -s right.sh --checker check.sh";
    for (const auto* edit : {"echo 7 | tee c/1.in > c/1.out", "echo true >> check.sh"}) {
        output(format("{0} --shard 1/2 --json 1.json; {1}; {0} --shard 2/2 --json 2.json", test,
                      edit));
        expect(1, "tasks report 1.json 2.json", {}, {"missing shard"});
    }
    expect(0, format("sed -i 's/$/\\r/' c/*; {} --shard 1/2 --json 1.json; tasks report [12].json",
                     test));
}

TEST_CASE_FIXTURE(Marking, "a workbook is not replaced by a sheet that it could not open") {
    write("class.XLSX", "PK");
    refuses(2, "tasks test --cases c -s right.sh --marks class.XLSX", {"name a .csv file"});
    CHECK(read("class.XLSX") == "PK");
}

TEST_CASE_FIXTURE(Marking, "--fail-fast skips the same cases however many run at once") {
    for (const auto* jobs : {"-j1", "-j6"}) {
        CHECK(results(1, format("tasks test --cases c -s odd.sh right.sh --fail-fast {}", jobs)) ==
              "AC WA SKIPPED SKIPPED SKIPPED SKIPPED AC AC AC AC AC AC");
    }
    expect(1, "tasks test --cases c -s odd.sh right.sh --fail-fast --json r.json");
    expect(1, "tasks report r.json --marks -", {"WA,,100,1,6", "AC,100,100,6,6"});
}

TEST_CASE_FIXTURE(Marking, "a file that cannot be judged keeps its row, with no mark") {
    expect(2,
           "touch =essay.docx lib.h; tasks test --cases c -s right.sh =essay.docx lib.h "
           "$FIXTURES/trivial --marks m.csv",
           {"=essay.docx ERROR", "no language has the extension '.docx'"});
    CHECK(output("cut -d, -f3,4 m.csv | xargs") == "verdict,score AC,100 ERROR, WA,0\n");
    CHECK(contains(read("m.csv"), "\"'=essay.docx\""));
    refuses(2, "tasks test -s right.sh othello", {"a PROBLEM goes before --solution"});
}

TEST_CASE_FIXTURE(Marking, "the table fits the terminal, and many passes are folded") {
    output("for n in {7..120}; do echo $n | tee c/$n.in > c/$n.out; done");
    write("table", expect(1, "COLUMNS=80 tasks test --cases c -s right.sh odd.sh --html r.html",
                          {"odd.sh WA 50 " + std::string(30, 'W'), "4 to a mark", "odd.sh WA 2.in"})
                       .out);
    CHECK(std::stoi(output("wc -L < table")) <= 80);
    CHECK(output("grep -o '<button class' r.html | wc -l; grep -c '<div popover' r.html") ==
          "240\n240\n");
    CHECK_FALSE(contains(output("tasks test --cases c -s right.sh"), ".in"));
    CHECK(output("tasks test --cases c -s right.sh -v | grep -c ' AC '") == "120\n");
}

TEST_CASE_FIXTURE(Shell, "what was not judged in full has no mark") {
    output("mkdir t; for i in 1 2; do echo $i > t/$i.in; echo $i > t/$i.out; done");
    const std::string test = "tasks test --cases t --command cat ";
    output(test + "--shard 1/2 --json 1.json; " + test + "--shard 2/2 --json 2.json");
    expect(0, "tasks report 1.json 2.json --marks -", {"AC,100,100,2,2"});
    expect(1, "tasks report 1.json --marks -", {"AC,,100,1,1"}, {"missing shard 2/2"});
    output("rm t/2.out");
    expect(1, test + "--marks -", {"UNCHECKED,,100,1,2"});
}

TEST_CASE_FIXTURE(Shell, "the scale of a checker's points is stated, and never guessed") {
    output("mkdir t; echo 1 > t/1.in; echo 1 > t/1.out; echo '1 100' > points.txt");
    write("check.sh", "echo points $(cat $2) >&2; exit 7");
    const std::string test = "tasks test --cases t --checker check.sh --command ";
    expect(1, test + "'echo 1' --points points.txt", {"score 1 of 100"});
    expect(1, test + "'echo 99' --points points.txt", {"score 99 of 100"});
    expect(0, test + "'echo 100' --points points.txt", {"score 100 of 100"});
    expect(2, test + "'echo 99'", {"where 0 to 1 was expected", "--points"});
}

TEST_CASE_FIXTURE(Shell, "the sheet, the JSON and the page name the file that a folder starts in") {
    output(R"sh(mkdir -p t class/ana; echo 1 > t/1.in; echo 1 > t/1.out
        echo 'print(1)' > class/ana/hw.py; echo 'echo 1' > class/bob.sh
        tasks test --cases t -s class/* --json saved.json
        tasks report saved.json --marks marks.csv --html page.html --json merged.json)sh");
    CHECK(contains(read("marks.csv"),
                   "cases,start_file\n\"\",\"class/ana\",AC,100,100,1,1,\"hw.py\"\n"));
    CHECK(output("jq -c '[.solutions[].start_file]' merged.json") == "[\"hw.py\",null]\n");
    CHECK(contains(read("page.html"), "class/ana (hw.py)"));
}

TEST_CASE_FIXTURE(Shell, "a Kattis validator's score is out of the points that a case is given") {
    output("mkdir t; echo 1 > t/1.in; echo 1 > t/1.out; echo '1 10' > points.txt");
    write("check.sh", "cat > $3/score.txt; exit 42");
    const std::string test =
        "tasks test --cases t --points points.txt --checker check.sh --checker-protocol kattis ";
    expect(0, test + "--command 'echo 10'", {"score 10 of 10"});
    expect(1, test + "--command 'echo 1'", {"score 1 of 10"});
    expect(2, test + "--command 'echo 11'", {"where 0 to 10 was expected"});
}

TEST_SUITE_END();
