#include "support/shell.hpp"

namespace {

struct Saved : Shell {
    Saved() { output("cp $SOURCE/tests/data/format-1.json saved.json"); }

    /// Writes the saved results, changed by a jq program, to `name`.
    void edit(const std::string& name, const std::string& program) const {
        output(format("jq '{}' saved.json > {}", program, name));
    }
};

}  // namespace

TEST_SUITE_BEGIN("report");

TEST_CASE_FIXTURE(Saved, "a file saved in format 1 opens, whole") {
    expect(1, "tasks report saved.json --json again.json",
           {"3 of 4 accepted; 1 WA", "disagrees, size 50 (1,000 inputs, 6 runs)", "brute SKIPPED",
            "fast one call 21.0 µs", "6.34 µs 6.42 µs 1.01× ±2% cannot tell",
            "paced main 1 to 20 0.99 n"});
    CHECK(output("jq -S '.format = 1 | del(.solutions, (.results[] | .parameters, .score, "
                 ".group))' again.json") == output("jq -S . saved.json"));
}

TEST_CASE_FIXTURE(Saved, "a damaged or newer file is refused") {
    refuses(2, "head -c 900 saved.json > cut.json; tasks report cut.json",
            {"cut.json:", "not valid JSON"});
    refuses(2, "iconv -t UTF-16 saved.json | tasks report -", {"save it as UTF-8"});
    for (const auto& [program, message] :
         {std::pair{".format = 3", "format 3, newer than this tasks reads"},
          {"[]", "'format' is missing"},
          {"del(.results[0].case)", "'case' is missing"},
          {".results[0].run = 9", "there is no run 9"},
          {".results[0].verdict = \"OK\"", "'OK' is not a known verdict"},
          {"(.results[].times | arrays) = []", "'times' must hold positive"}}) {
        edit("bad.json", program);
        refuses(2, "tasks report bad.json", {"bad.json", message});
    }
    refuses(2, "tasks report saved.json saved.json", {"repeats results"});
    refuses(2, "cp saved.json other.json; tasks report --html other.json saved.json",
            {"holds saved results"});
}

TEST_CASE_FIXTURE(Saved, "a regression has to be both significant and large") {
    const std::string timed = ".results |= map(select(.times and (.against | not)))";
    edit("before.json", timed + " | .results[].times = [range(20) | 1 + . / 1000]");
    const auto compare = [&](int code, const std::string& times, const Fragments& out,
                             const Fragments& err = {}) {
        edit("after.json", format("{} | .results[].times = [range(20) | {}]", timed, times));
        expect(code, "tasks report after.json --baseline before.json --max-regression 5", out, err);
    };
    compare(1, "1.25 + . / 1000", {"REGRESSION"}, {"slowed down by more than 5%"});
    compare(0, "1.03 + . / 1000", {"slower"});
    compare(0, "0.3 + . / 10", {"cannot tell"});
    compare(0, "0.5 + . / 1000", {"faster"});
}

TEST_CASE_FIXTURE(Saved, "a baseline says how it differs, and unlike times are not divided") {
    edit("other.json",
         R"(.runs[].machine.name = "elsewhere" | (.results[].input_hash | strings) = "0")");
    expect(1, "tasks report saved.json --baseline other.json",
           {"another machine: elsewhere", "on other inputs"});
    edit("other.json", R"((.results[].time_kind | strings) = "process")");
    CHECK_FALSE(contains(
        expect(1, "tasks report saved.json --baseline other.json", {"another kind of time"}).out,
        "after/before"));
}

TEST_CASE_FIXTURE(Shell, "shards run by GNU parallel join up, and a missing one is named") {
    output("mkdir c; for i in {1..7}; do echo $i | tee c/$i.in > c/$i.out; done");
    for (const std::string command : {"test", "bench --runs 1"}) {
        output(format(
            "seq 3 | parallel -j1 tasks {} --cases c --command cat --shard {{}}/3 --json {{}}.json",
            command));
        CHECK(output("tasks report {3,1,2}.json --json - | jq -c '[.results[].case[:1]] | add'") ==
              "\"1234567\"\n");
        expect(1, "tasks report 1.json 3.json", {}, {"missing shard 2/3"});
    }
}

TEST_CASE_FIXTURE(Shell, "names stay text in every form") {
    for (const auto* name : {"<script>", "=1+1", "a|b\",\x1b[2J\xFF"}) {
        for (const auto* ending : {".in", ".out"}) write(format("c/{}{}", name, ending), "1");
    }
    for (const std::string command : {"test", "bench --runs 1"}) {
        const auto terminal =
            output(format("tasks {} --cases c --command cat --json r.json --csv r.csv "
                          "--markdown r.md --html r.html --junit r.xml",
                          command));
        for (const auto& form : {terminal, read("r.json"), read("r.csv"), read("r.md"),
                                 read("r.html"), read("r.xml")}) {
            CHECK_FALSE(contains(form, "\x1b"));
            CHECK_FALSE(contains(form, "\xFF"));
        }
        CHECK_FALSE(contains(read("r.html") + read("r.md"), "<script>"));
        CHECK(contains(read("r.html"), "&lt;script&gt;"));
        CHECK(contains(read("r.md"), "a\\|b"));
        CHECK(output(R"sh(python3 -c 'import csv, json, xml.etree.ElementTree as xml
rows = list(csv.DictReader(open("r.csv")))
print(rows[1]["case"], rows[2]["verdict"], json.load(open("r.json"))["results"][1]["case"],
      xml.parse("r.xml").find(".//testcase").get("name"))')sh") ==
              "'=1+1.in AC =1+1.in <script>.in\n");
    }
}

TEST_CASE_FIXTURE(Shell,
                  "a failed run is still saved, with the documented keys and JUnit's counts") {
    expect(1,
           "plugin flawed wrong-sample; tasks test wrong-sample othello --samples --json r.json "
           "--junit r.xml");
    CHECK(output("jq -c '.format, (.results[0] | [.problem, .solver, .case, .verdict, .wall_s > 0, "
                 ".cpu_s >= 0, .memory_bytes > 0])' r.json") ==
          "2\n[\"wrong-sample\",\"fast\",\"sample 1\",\"WA\",true,true,true]\n");
    CHECK(contains(read("r.xml"), R"(tests="6" failures="2" errors="0")"));
}

TEST_CASE_FIXTURE(Shell, "two programs of one name are kept apart, each with its total") {
    expect(1,
           "for n in 0 1; do echo echo $n > sol; tasks test othello --samples --command 'sh sol' "
           "--json "
           "$n.json || true; done; tasks report 0.json 1.json",
           {"sh sol (run 1): 0 of 2 accepted", "sh sol (run 2): 1 of 2 accepted"});
}

TEST_CASE_FIXTURE(Saved, "a page tells machines apart, and names none") {
    edit("two.json", R"(.runs[].machine.name = "secret-a" | .runs[1].machine.name = "secret-b")");
    edit("old.json", R"(.runs[].machine.name = "secret-c")");
    expect(1, "tasks report two.json --baseline old.json --html r.html --markdown r.md");
    for (const auto& page : {read("r.html"), read("r.md")}) {
        CHECK_FALSE(contains(page, "secret"));
        CHECK(contains(page, "machine 1: "));
        CHECK(contains(page, "machine 2: "));
        CHECK(contains(page, "The baseline comes from another machine"));
    }
}

TEST_CASE_FIXTURE(Shell, "JUnit has a failure's reason as its text, and no name twice") {
    output(R"sh(for folder in a b c; do
        mkdir $folder; echo 1 | tee $folder/1.in > $folder/1.out
        tasks test --cases $folder --command "sh -c 'echo 2; echo \<why\> >&2'" --json $folder.json || true
    done; jq '.results[0].case = "1.in (2)"' b.json > d.json)sh");
    expect(1, "tasks report a.json d.json c.json --junit r.xml");
    CHECK(output(R"sh(python3 -c 'import xml.etree.ElementTree as xml
tree = xml.parse("r.xml")
print(*(test.get("name") for test in tree.iter("testcase")), tree.find(".//failure").text, sep="|")')sh") ==
          "1.in|1.in (2)|1.in (3)|WA: line 1, column 1: expected '1', found '2'\n\n<why>\n\n");
}

TEST_CASE_FIXTURE(
    Saved, "hyperfine's form has the timed rows alone, with the keys that its scripts read") {
    expect(1, "tasks report saved.json --json all.json --hyperfine timed.json");
    CHECK(output("jq '.results | length' all.json") == output("jq '.results | length' saved.json"));
    CHECK(output("jq -S .results timed.json") ==
          output("jq -S '.results | map(select(.times) | {command, mean, stddev, median, min, max, "
                 "times, parameters} | del(.parameters | nulls))' all.json"));
    CHECK(output("tasks bench othello --generator random --solver fast --size 3 --size 5 --runs 1 "
                 "--hyperfine - | "
                 "jq -c '[.results[].parameters]'") == "[{\"size\":\"3\"},{\"size\":\"5\"}]\n");
}

TEST_CASE_FIXTURE(Shell, "CSV has a byte-order mark only when a spreadsheet needs one") {
    const std::string test = "tasks test --cases c --command cat --csv -";
    CHECK(output("mkdir c; touch c/1.{in,out}; " + test).starts_with("problem,"));
    CHECK(output("touch c/тест.{in,out}; " + test).starts_with("\uFEFFproblem,"));
}

TEST_CASE_FIXTURE(Saved, "a time that is not known is never 0") {
    edit("null.json", ".results[] |= (.wall_s = null | .cpu_s = null)");
    const Ran ran =
        expect(1, "tasks report null.json --json r.json --csv r.csv --junit r.xml --html r.html");
    CHECK(output("jq -c '[.results[] | .wall_s, .cpu_s] | unique' r.json") == "[null]\n");
    CHECK(output(R"sh(python3 -c 'import csv
print({row["wall_s"] + row["cpu_s"] for row in csv.DictReader(open("r.csv"))})')sh") == "{''}\n");
    CHECK_FALSE(contains(read("r.xml"), " time="));
    CHECK(find_whole(ran.out + read("r.html"), "0 ns") == std::string::npos);
}

TEST_SUITE_END();
