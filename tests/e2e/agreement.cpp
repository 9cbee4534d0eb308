// One solution, input and limit get one verdict, whichever command runs them.
#include <array>
#include <future>
#include <regex>

#include "base/text/text.hpp"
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
                                         {"exceeded the output size limit", "OLE"},
                                         {"was killed by", "RE"},
                                         {"exited with code", "RE"},
                                         {"does not compile", "CE"},
                                         {"did not write", "WA"},
                                         {"error: c/1.in:", "INVALID"}}) {
        if (contains(ran.err, words)) return verdict;
    }
    if (ran.out.empty()) return "";
    return ran.out == "1\n" ? "AC" : "WA";
}

std::string verdict_of_row(const Ran& ran) { return captured(ran.out, R"(^(\w+)\n$)"); }

std::string verdict_of_stress(const Ran& ran) {
    return ran.out.starts_with("3 cases passed") ? "AC" : captured(ran.out, R"(^(\w+): )");
}

std::string verdict_of_plugin_stress(const Ran& ran) {
    // A pass counts only if it met the input that the other commands are given.
    const bool passed =
        ran.out.starts_with("20 cases passed") && contains(ran.out, "largest size 4,");
    return passed ? "AC" : verdict_of_stress(ran);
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

void check_answer(const std::string& verdict, const Asking& asking, const Ran& ran) {
    const auto right = format("{}, exit {}", verdict, verdict == "AC" ? 0 : 1);
    const auto got = format("{}, exit {}", asking.verdict(ran), ran.code);
    CHECK_MESSAGE(got == right, format("{}\nout: {}\nerr: {}", asking.name, ran.out, ran.err));
}

constexpr auto askings = std::to_array<Asking>({
    {"run", "tasks run $id -i c/1.in $limits", verdict_of_run},
    {"test", "row test", verdict_of_row},
    {"stress", "tasks stress $id --seed 1 --iterations 20 $limits", verdict_of_plugin_stress},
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
    INFO("the plugin: ", id);
    for (std::size_t i = 0; i < askings.size(); ++i) check_answer(verdict, askings[i], answers[i]);
}

/// `habit` is one of those in fixtures/borderline.cpp. Its two plugins run at once, to save time.
void all_give(const std::string& verdict, const std::string& habit) {
    const std::string stateless = habit + "-stateless";
    auto answers = std::async(std::launch::async, ask_all, stateless);
    check_all(verdict, habit, ask_all(habit));
    check_all(verdict, stateless, answers.get());
}

// These two have the habit that their input names. The answer is always 1. Each uses the streams,
// or sol.in and sol.out if USES_FILES is replaced by 1.
constexpr auto habits_in_c = R"(#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char habit[20], memory[48 << 20];
int is(const char* name) { return strcmp(habit, name) == 0; }
int main(void) {
    if (USES_FILES) freopen("sol.in", "r", stdin);
    scanf("%s", habit);
    if (is("forgets")) return 0;
    if (USES_FILES) freopen("sol.out", "w", stdout);
    if (is("works")) for (;;) {}
    if (is("hoards")) memset(memory, 1, sizeof memory);
    if (is("floods")) {
        fseek(stdout, 256 << 20, SEEK_SET);  // a short cut, if it is a file
        for (int i = 0; i < 300; ++i) fwrite(memory, 1, 1 << 20, stdout);
    }
    if (is("crashes")) abort();
    puts(is("errs") ? "2" : "1");
    return is("fails");
})";
constexpr auto habits_in_python = R"(import os, sys
if USES_FILES: sys.stdin = open('sol.in')
habit = input().split()[0]
if habit == 'forgets': sys.exit()
if USES_FILES: sys.stdout = open('sol.out', 'w')
while habit == 'works': pass
if habit == 'hoards': memory = b'x' * (48 << 20)
if habit == 'crashes': os.abort()
print(2 if habit == 'errs' else 1)
if habit == 'fails': raise ValueError
)";

constexpr auto source_askings = std::to_array<Asking>({
    // `run` judges no answer, so the script does.
    {"run", "answer=$(solve) || exit; echo $answer; [ \"$answer\" = 1 ]", verdict_of_run},
    {"test", "row test --cases c", verdict_of_row},
    {"stress",
     "tasks stress $options --reference right.sh --iterations 3 "
     "--generator \"printf '$habit %020d' {seed}\"",
     verdict_of_stress},
    {"bench", "row bench --runs 1 --cases c", verdict_of_row},
    {"bench --reference", "row bench --runs 1 --cases unanswered --reference right.sh",
     verdict_of_row},
});

constexpr auto source_functions = R"sh(set -o pipefail; options="-s $source $files $limit"
row() { tasks "$@" $options --json - | jq -r '.results[].verdict'; }
solve() {
    if [[ -z $files ]]; then tasks run $source $limit -i c/1.in; return; fi
    rm -f sol.out; cp c/1.in sol.in; tasks run $source $limit --files && cat sol.out
})sh";

class OneSource : public Shell {
public:
    /// `files` are the options that name sol.in and sol.out, if any.
    OneSource(std::string name, const std::string& text, std::string files)
        : name_(std::move(name)), files_(std::move(files)) {
        write(name_, host::replace_all(text, "USES_FILES", files_.empty() ? "0" : "1"));
        write("right.sh", files_.empty() ? "echo 1" : "echo 1 > sol.out");
        write("c/1.out", "1\n");
        // Not PyPy, which is slow to start and would exceed the small memory limit by itself.
        write("languages.ini", "[python]\nrun = /usr/bin/python3 -B {original}\n");
        output(R"sh(install -D languages.ini "$(tasks paths languages)")sh");
    }

    void agrees_on_each_habit() const {
        all_give("AC", "behaves");
        all_give("WA", "errs");
        all_give("WA", "forgets");
        all_give("TLE", "works", "--time-limit 100ms");
        all_give("MLE", "hoards", "--memory-limit 32M");
        if (name_.ends_with(".c")) all_give("OLE", "floods");  // Python takes seconds over it
        all_give("RE", "crashes");
        all_give("RE", "fails");
        write(name_, "( not a program\n");
        all_give("CE", "behaves");
    }

private:
    void all_give(const std::string& verdict, const std::string& habit,
                  const std::string& limit = "") const {
        for (const auto* input : {"c/1.in", "unanswered/1.in"}) write(input, habit + " 0\n");
        const auto start =
            format("source={} files='{}' habit={} limit='{}'\n", name_, files_, habit, limit);
        INFO(start);
        for (const Asking& asking : source_askings) {
            check_answer(verdict, asking,
                         run(format("{}{}\n{}", start, source_functions, asking.script)));
        }
    }

    std::string name_;
    std::string files_;
};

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

TEST_CASE("every command gives a source the same verdict") {
    OneSource("sol.c", habits_in_c, "").agrees_on_each_habit();
    OneSource("sol.py", habits_in_python, "").agrees_on_each_habit();
}

TEST_CASE("every command gives the same verdict to a source that uses named files") {
    OneSource("sol.c", habits_in_c, "--files-as sol").agrees_on_each_habit();
    OneSource("sol.py", habits_in_python, "--input-file sol.in --output-file sol.out")
        .agrees_on_each_habit();
}

TEST_CASE_FIXTURE(Shell, "a reference that writes its answer to another file is blamed") {
    write("sol.sh", "echo 1 > sol.out");
    write("astray.sh", "echo 1 > other.out");
    write("unanswered/1.in", "1\n");
    for (const auto* command : {"stress --generator echo", "bench --runs 1 --generator echo",
                                "bench --runs 1 --cases unanswered"}) {
        const Ran ran = expect(
            2,
            format("tasks {} -s sol.sh --reference astray.sh --output-file sol.out 2>&1", command),
            {"astray.sh", "wrote no answer file"});
        CHECK_MESSAGE(find_whole(ran.out, "WA") == std::string::npos, ran.out);
    }
}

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
