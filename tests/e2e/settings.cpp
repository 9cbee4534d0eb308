// tasks.toml: which files are read, which wins, and what they may say.
#include <unistd.h>

#include "support/shell.hpp"

namespace {

/// `near.sh` is off by a hundredth, so its verdict shows which tolerance was taken.
struct NearAnswer : Shell {
    NearAnswer() {
        output(R"sh(mkdir -p work/sum/tests; cd work
            echo 1 > sum/tests/1.in; echo 1 > sum/tests/1.out; echo 'echo 1.01' > near.sh)sh");
    }
    [[nodiscard]] std::string verdict(const std::string& options = "") const {
        return output(format(
            "cd work; tasks -q test ./sum -s near.sh {} --json - | jq -j '.results[].verdict' || :",
            options));
    }
};

}  // namespace

TEST_SUITE_BEGIN("settings");

TEST_CASE_FIXTURE(NearAnswer,
                  "the command line wins, then the cases, the problem and the nearest") {
    CHECK(verdict() == "WA");
    write("tasks.toml", "tolerance = 0.1\n");
    CHECK(verdict() == "AC");
    write("work/tasks.toml", "time-limit = 5\n");  // only the nearest is read
    CHECK(verdict() == "WA");
    write("work/tasks.toml", "exact = true\n");
    write("work/sum/tasks.toml", "\xEF\xBB\xBF# from Windows\r\ntolerance = '1e-1'\r\n");
    CHECK(verdict() == "AC");
    CHECK(verdict("--exact") == "WA");
    write("work/sum/tests/tasks.toml", "tolerance = 1e-6\n");
    CHECK(verdict() == "WA");
    CHECK(verdict("--tolerance 0.5") == "AC");
    expect(1, "cd work; tasks -v test ./sum -s near.sh", {"0 of 1 accepted; 1 WA ("},
           {"from sum/tests/tasks.toml", "from sum/tasks.toml", "from tasks.toml"});
}

TEST_CASE_FIXTURE(NearAnswer, "false undoes a weaker file's flag") {
    output("cd work/sum/tests; cp 1.in 2.in; cp 1.out 2.out");
    write("work/tasks.toml", "fail-fast = true\n");
    CHECK(verdict() == "WASKIPPED");
    write("work/sum/tasks.toml", "fail-fast = false\n");
    CHECK(verdict() == "WAWA");
}

TEST_CASE_FIXTURE(NearAnswer, "paths start at the file's folder") {
    output(R"sh(cd work; mkdir -p 'my tools' deep/er
        echo 'exit $(cat "$1")' > 'my tools/check.sh'; echo 0 > code)sh");
    write("work/tasks.toml", R"(cases = "sum/tests"
        solution = ["near.sh"]
        checker = "'my tools/check.sh' code")");
    expect(0, "cd work/deep/er; echo 1 > code; tasks test", {"../../near.sh", "1 of 1 accepted"});
}

TEST_CASE_FIXTURE(NearAnswer, "each problem of a collection has its own settings and points") {
    output("cd work; cp -r sum loose; echo '* 7' > sum/points; echo '* 9' > loose/points");
    write("work/sum/tasks.toml", "points = 'points'");
    write("work/loose/tasks.toml", "points = 'points'\ntolerance = 0.1");
    expect(1, "tasks test ./work -s work/near.sh --json saved.json; ",
           {"loose, out of 9 work/near.sh AC 9", "sum, out of 7 work/near.sh WA 0"});
    expect(1, "tasks report saved.json", {"loose, out of 9", "sum, out of 7"});
    write("work/sum/tasks.toml", "tolerance = 7");
    CHECK(results(2, "tasks test ./work -s work/near.sh", "[.problem, .verdict]") ==
          R"(["sum","ERROR"] ["loose","AC"])");
}

TEST_CASE_FIXTURE(NearAnswer, "a mistake is named, with its line") {
    for (const auto& [line, said] : std::vector<std::pair<std::string, std::string>>{
             {"time_limit = 2", "there is no option 'time_limit'; did you mean 'time-limit'?"},
             {"time-limit = 2s", R"(a line is like time-limit = "2s")"},
             {"time-limit = 'soon'", "--time-limit must be a duration"},
             {"time-limit = [1, 2]", "--time-limit can be given only once"},
             {"time-limit = true", "time-limit takes a T"},
             {"fail-fast = 'yes'", "fail-fast takes true or false"},
             {"tolerance = 0.1", "tolerance excludes exact"},
             {"[test]", "the file has no sections"},
             {"flags = 'aid.cpp'", "with no source among them"},
             {"unconfined = true", "--unconfined can be given only on the command line"},
             {"plugin-dir = '.'", "--plugin-dir can be given only"},
             {"json = 'x'", "--json can be given only"},
             {"output = 'x'", "--output can be given only"},
             {"save = 'x'", "--save can be given only"}}) {
        write("work/tasks.toml", "exact = true\n" + line);
        refuses(2, "cd work; tasks test ./sum -s near.sh", {"tasks.toml:2:", said});
    }
    output("cd work; tasks paths; tasks list; tasks test --help");
    write("work/tasks.toml", "iterations = 3");  // it is for stress
    CHECK(verdict() == "WA");
    refuses(2, "cd work; tasks test ./sum -s near.sh --json tasks.toml", {"holds settings"});
}

TEST_CASE_FIXTURE(NearAnswer, "a file among the solutions is not read") {
    output("cd work; mkdir -p class/ana/hw; cp near.sh class/ana/hw.sh");
    write("work/class/tasks.toml", "tolerance = 0.1");
    write("work/class/ana/hw/tasks.toml", "tolerance = 0.1");
    expect(1, "cd work/class; tasks test --cases ../sum -s .", {"WA"}, {"so it is not read"});
    expect(1, "cd work; tasks test class/ana/hw.sh --cases sum", {"WA"});
}

TEST_CASE_FIXTURE(NearAnswer, "another user's file is refused" *
                                  skip_if(geteuid() != 0, "only root can give a file away")) {
    write("work/tasks.toml", "tolerance = 0.1");
    refuses(2, "cd work; chown 65534 tasks.toml; tasks test ./sum -s near.sh",
            {"tasks.toml belongs to another user"});
}

TEST_CASE_FIXTURE(Shell,
                  "a limit is credited to the file, and a checker beside the cases is no stray") {
    write("A/1.in", "1\n");
    write("A/check.sh", "exit 0\n");
    write("A/tasks.toml", "time-limit = '50ms'\nchecker = 'check.sh'\n");
    write("A.sh", "while :; do :; done\n");
    const Ran ran = expect(1, "tasks test A.sh", {"(set by tasks.toml)"});
    CHECK_FALSE(contains(ran.out + ran.err, "not used"));
    expect(1, "tasks test A.sh --time-limit 60ms", {"(set by --time-limit)"});
}

TEST_SUITE_END();
