// One solver, input and limit get one verdict, whichever command runs them.
#include <array>
#include <future>
#include <regex>

#include "config.hpp"
#include "support/shell.hpp"

namespace {

/// The first group of the first match, or nothing.
std::string captured(const std::string& text, const char* pattern) {
    std::smatch match;
    std::regex_search(text, match, std::regex(pattern));
    return match[1];
}

std::string verdict_of_run(const Ran& ran) {
    for (const auto& [words, verdict] : {std::pair{"exceeded the time limit", "TLE"},
                                         {"exceeded the memory limit", "MLE"},
                                         {"was killed by", "RE"},
                                         {"error: c/1.in:", "INVALID"}}) {
        if (contains(ran.err, words)) return verdict;
    }
    return ran.out == "1\n" ? "AC" : "";
}

std::string verdict_of_row(const Ran& ran) { return captured(ran.out, R"(^(\w+)\n$)"); }

std::string verdict_of_stress(const Ran& ran) {
    // A pass counts only if it met the input that the other commands are given.
    const bool passed =
        ran.out.starts_with("20 cases passed") && contains(ran.out, "largest size 4,");
    return passed ? "AC" : captured(ran.out, R"(^(\w+): )");
}

std::string verdict_of_check(const Ran& ran) {
    const auto verdict = captured(ran.out, R"(main\s+gets\s+(\w+)\s+on)");
    const bool passed = !captured(ran.out, "(pass) +solvers meet their limits").empty();
    return verdict.empty() && passed ? "AC" : verdict;
}

struct Asking {
    const char* name;
    const char* script;
    std::string (*verdict)(const Ran&);
};

constexpr auto askings = std::to_array<Asking>({
    {"run", "tasks run $id -i c/1.in $limits", verdict_of_run},
    {"test", "row test", verdict_of_row},
    {"stress", "tasks stress $id --seed 1 --iterations 20 $limits", verdict_of_stress},
    {"bench", "row bench --runs 1", verdict_of_row},
    // Beside a program, the solver is timed as a whole process.
    {"bench --command", "row bench --runs 1 --command 'echo 1'", verdict_of_row},
    {"check", "tasks check $id", verdict_of_check},
});

constexpr auto row_function = R"sh(row() {
    tasks "$@" $id --solver main --cases c $limits --json - |
        jq -r '.results[] | select(.solver == "main") | .verdict'
})sh";

/// What each command says of one plugin.
std::vector<Ran> ask_all(const std::string& id) {
    const Shell shell;
    // `check` has no limit options, so the others are given the limits that the plugin declares.
    const auto limits = shell.output(format(R"sh(plugin borderline {0}
        mkdir c; tasks gen {0} --seed 3 > c/1.in; echo 1 > c/1.out
        tasks info {0} --json | jq -j '"--time-limit \(.time_limit_s)s",
            " --memory-limit \(.memory_limit_bytes / 1024)K"')sh",
                                            id));
    const auto start =
        format("set -o pipefail; id={}; limits='{}'\n{}\n", id, limits, row_function);
    std::vector<Ran> answers(askings.size());
    for (std::size_t i = 0; i < askings.size(); ++i) {
        answers[i] = shell.run(start + askings[i].script);
    }
    return answers;
}

void check_all(const std::string& verdict, const std::string& id, const std::vector<Ran>& answers) {
    const auto right = format("{}, exit {}", verdict, verdict == "AC" ? 0 : 1);
    for (std::size_t i = 0; i < askings.size(); ++i) {
        const Ran& ran = answers[i];
        const auto got = format("{}, exit {}", askings[i].verdict(ran), ran.code);
        CHECK_MESSAGE(got == right,
                      format("{} on {}\nout: {}\nerr: {}", askings[i].name, id, ran.out, ran.err));
    }
}

/// `habit` is one of those in fixtures/borderline.cpp. Its two plugins run at once, to save time.
void all_give(const std::string& verdict, const std::string& habit) {
    const std::string stateless = habit + "-stateless";
    auto answers = std::async(std::launch::async, ask_all, stateless);
    check_all(verdict, habit, ask_all(habit));
    check_all(verdict, stateless, answers.get());
}

}  // namespace

TEST_SUITE_BEGIN("agreement");

TEST_CASE("every command gives the same verdict") {
    for (const auto& [verdict, habit] : {std::pair{"AC", "behaves"},
                                         {"TLE", "works"},
                                         {"MLE", "hoards"},
                                         {"RE", "crashes"},
                                         {"INVALID", "refuses"}}) {
        all_give(verdict, habit);
    }
}

TEST_CASE("work in a global's constructor counts toward the time limit") {
    all_give("TLE", "precomputes");
}

TEST_CASE("a solver is not charged for the memory of its input" *
          skip_if(host::config::sanitized, "a sanitized worker is too large")) {
    all_give("AC", "reads");
}

TEST_CASE("the time limit is on CPU time, not wall time") { all_give("AC", "naps"); }

TEST_CASE_FIXTURE(Shell, "one ERROR row is exit 2") {
    output("plugin malformed load-crash; plugin borderline behaves");
    output("mkdir c; tasks gen behaves > c/1.in; echo 1 > c/1.out");
    for (const auto* command : {"test", "bench --runs 1"}) {
        const auto judge = format(
            "rm -f r.json; tasks {} load-crash behaves --solver main --cases c --json r.json",
            command);
        expect(2, judge);
        CHECK(output("jq -r '.results[].verdict' r.json") == "ERROR\nAC\n");
        INFO("saved by ", std::string(command));
        expect(2, "tasks report r.json", {"ERROR"});
    }
}

TEST_CASE_FIXTURE(Shell, "past the reference, solvers are held to one another and to the limits") {
    output("plugin rivals sound overflows overflows-first quadratic");
    const auto commands = [](const std::string& id) {
        return Fragments{format("tasks stress {} --seed 1 --iterations 200", id),
                         "tasks check " + id, format("tasks bench {} --size 1000 --runs 1", id)};
    };
    for (const auto& command : commands("sound")) expect(0, command);
    for (const auto& command : commands("overflows")) expect(1, command, {"WA", "other"});
    for (const auto& command : commands("overflows-first")) expect(1, command, {"WA"});
    for (const auto& command : commands("quadratic")) expect(1, command, {"TLE", "other", "nines"});
    expect(1, "tasks stress overflows --solver other --seed 1 --generator nines",
           {"size 501", "Right answer (main)"});
}

TEST_SUITE_END();
