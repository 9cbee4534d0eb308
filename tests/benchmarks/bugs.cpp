#include <algorithm>
#include <sstream>

#include "base/shell_words.hpp"
#include "base/system/terminal.hpp"
#include "base/text/units.hpp"
#include "benchmarks/bugs/catalogue.hpp"
#include "benchmarks/parts.hpp"
#include "stats/summary.hpp"

namespace {

using namespace host;

struct BugOptions {
    std::string only;  ///< part of a bug's name
    int seeds = 10;
    Words forms{"plugin", "gen.py", "reads", "package"};
    std::string tasks = "tasks";
    bool verbose = false;
};

BugOptions parse_bug_options(const Words& words) {
    BugOptions options;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::string& name = *word;
        const std::string value = name == "--verbose" || word + 1 == words.end() ? "" : *++word;
        if (name == "--verbose") {
            options.verbose = true;
        } else if (name == "--only" && !value.empty()) {
            options.only = value;
        } else if (name == "--seeds" && parse_number(value) >= 1) {
            options.seeds = std::stoi(value);
        } else if (name == "--form" && std::ranges::count(options.forms, value) > 0) {
            options.forms = {value};
        } else if (name == "--tasks" && !value.empty()) {
            options.tasks = shell_quote(fs::absolute(value).native());
        } else {
            throw Error(
                "usage: bugs [--only NAME] [--seeds N] [--form plugin|gen.py|reads|package] "
                "[--tasks PATH] [--verbose]");
        }
    }
    return options;
}

/// One run of `tasks stress`.
struct BugSearch {
    int code = 0;  ///< 1 for a failure found, and 2 for an error
    double seconds = 0;
    std::optional<double> shrinking_seconds{};
    std::string input{};
    std::string log{};
};

struct BugTally {
    int runs = 0;
    int found = 0;
    int with_minimum = 0;  ///< of those found
    int near_minimum = 0;
    std::vector<double> shrinking_seconds;  ///< of those with a minimum
    std::vector<double> seconds;

    void add(const BugSearch& search, std::optional<bool> is_near) {
        ++runs;
        found += search.code == 1;
        seconds.push_back(search.seconds);
        if (!is_near) return;
        ++with_minimum;
        near_minimum += *is_near;
        if (search.shrinking_seconds) shrinking_seconds.push_back(*search.shrinking_seconds);
    }
};

std::string median_or_dash(const std::vector<double>& seconds) {
    return seconds.empty() ? "-" : format("{:.2f}", stats::median(seconds).value);
}

std::string share_against(int part, int whole, int target) {
    if (whole == 0) return "-";
    return format("{} of {}, {:.1f}% (target {}%){}", part, whole, 100.0 * part / whole, target,
                  100 * part < target * whole ? " MISSED" : "");
}

bugs::Number items_in(const bugs::Problem& problem, const std::string& input) {
    std::istringstream in(input);
    return problem.format.count_items(in);
}

bool shows_bug(const bugs::Problem& problem, std::string_view bug, const std::string& input) {
    std::istringstream for_solution(input);
    std::istringstream for_right(input);
    return problem.solve(for_solution, bug) != problem.solve(for_right, "");
}

class BugBenchmark {
public:
    explicit BugBenchmark(BugOptions options) : options_(std::move(options)) {
        for (auto problem : bugs::all_problems()) {
            std::erase_if(problem.bugs, [&](const bugs::Bug& bug) {
                return bug.name.find(options_.only) == std::string::npos;
            });
            for (const auto& [name, smallest] : problem.bugs) {
                if (!smallest.empty() && !shows_bug(problem, name, smallest)) {
                    throw Error("the smallest input of {} does not show that bug", name);
                }
            }
            if (!problem.bugs.empty()) problems_.push_back(problem);
        }
        if (problems_.empty()) throw Error("no bug has '{}' in its name", options_.only);
    }

    void run() const {
        std::string totals;
        print_row({"bug", "form", "found", "shrunk", "shrinking, s", "whole, s"});
        for (const auto& form : options_.forms) {
            BugTally total;
            for (const auto& problem : problems_) {
                for (const auto& bug : problem.bugs) {
                    // Variations of a small sample stay small.
                    if (form != "package" || !bug.smallest.empty()) {
                        measure(problem, bug, form, total);
                    }
                }
            }
            const bool is_slow = !total.shrinking_seconds.empty() &&
                                 stats::median(total.shrinking_seconds).value >= 1;
            totals += format(
                "\n{}\n  found: {}\n  within one item: {}\n  median shrinking: {} s (target 1 "
                "s){}\n",
                form, share_against(total.found, total.runs, 95),
                share_against(total.near_minimum, total.with_minimum, 90),
                median_or_dash(total.shrinking_seconds), is_slow ? " MISSED" : "");
        }
        print(totals + "\n");
        for (const auto& form : options_.forms) count_false_alarms(form);
    }

private:
    // Rows come one at a time, since the whole takes minutes.
    static void print_row(const Words& cells) {
        print(format("{:<25}{:<8}{:>7}{:>8}{:>14}{:>10}\n", cells[0], cells[1], cells[2], cells[3],
                     cells[4], cells[5]));
    }

    void measure(const bugs::Problem& problem, const bugs::Bug& bug, const std::string& form,
                 BugTally& total) const {
        BugTally tally;
        std::string notes;
        for (int seed = 1; seed <= options_.seeds; ++seed) {
            const auto search = stress(problem, bug.name, form, format("--seed {}", seed));
            std::optional<bool> is_near;
            if (search.code > 1) notes += format("  seed {}: an error\n{}", seed, search.log);
            if (search.code == 1 && !bug.smallest.empty()) {
                if (!shows_bug(problem, bug.name, search.input)) {
                    notes += format("  seed {}: a false alarm\n{}", seed, search.log);
                    for (auto* each : {&tally, &total}) each->add({.seconds = search.seconds}, {});
                    continue;
                }
                const auto items = items_in(problem, search.input);
                const auto minimum = items_in(problem, bug.smallest);
                if (items < minimum) throw Error("{} also fails on {}", bug.name, search.input);
                is_near = items <= minimum + 1;
                if (options_.verbose && !*is_near) {
                    notes += format("  seed {}: {} items, not {}\n{}", seed, items, minimum,
                                    excerpt(search.input, 30, "    "));
                }
            }
            for (auto* each : {&tally, &total}) each->add(search, is_near);
        }
        print_row({bug.name, form, format("{}/{}", tally.found, tally.runs),
                   bug.smallest.empty() ? "-" : format("{}/{}", tally.near_minimum, tally.found),
                   median_or_dash(tally.shrinking_seconds), median_or_dash(tally.seconds)});
        print(notes);
    }

    void count_false_alarms(const std::string& form) const {
        int alarms = 0;
        for (const auto& problem : problems_) {
            const auto search = stress(problem, problem.name, form, "--seed 1 --duration 1s");
            if (search.code == 0) continue;
            ++alarms;
            print(format("{} exits with {}\n{}", problem.name, search.code, search.log));
        }
        print(format("{}: false alarms on {} of {} right solutions{}\n", form, alarms,
                     problems_.size(), alarms > 0 ? " MISSED" : ""));
    }

    /// A package's only case is a small sample, which `name` passes.
    void write_package(const bugs::Problem& problem, const std::string& name) const {
        const std::string script = format(R"sh(cp -n "$BUILD/tests/planted.so" {0}.so
            mkdir -p {0}/data/sample {0}/data/secret; echo 'name: {0}' > {0}/problem.yaml
            for seed in {{1..999}}; do
                tasks -q gen ./{0}.so --size $((4 - seed / 500)) --seed $seed > {0}/data/secret/1.in
                "$BUILD/tests/planted" {1} < {0}/data/secret/1.in > {0}/data/secret/1.ans
                "$BUILD/tests/planted" {0} < {0}/data/secret/1.in | cmp -s - {0}/data/secret/1.ans && break
            done)sh",
                                          name, problem.name);
        if (fs::exists(box_.path(name))) return;
        if (const Ran ran = box_.run(script); ran.code != 0) {
            throw Error("no package for {}: {}", name, ran.err);
        }
    }

    std::string subject_of(const bugs::Problem& problem, const std::string& name,
                           const std::string& form) const {
        const std::string solver = name == problem.name ? "right" : "wrong";
        if (form == "plugin") return format("./{}.so --solver {}", name, solver);
        if (form == "reads") return format("./{}-reads.so --solver {}", name, solver);
        const std::string programs =
            format("--command 'planted {}' --reference 'planted {} reference' --time-limit 1s",
                   name, problem.name);
        if (form == "gen.py") {
            return format("{} --generator \"$SOURCE/tests/benchmarks/bugs/generators/{}_gen.py\"",
                          programs, problem.format.name);
        }
        write_package(problem, name);
        return format("./{} {} --validator 'planted {} validate'", name, programs, problem.name);
    }

    /// `name` is a bug's, or the problem's for its right solution.
    BugSearch stress(const bugs::Problem& problem, const std::string& name, const std::string& form,
                     const std::string& settings) const {
        const std::string subject = subject_of(problem, name, form);
        const Ran ran = box_.run(format(R"sh(
            rm -rf found
            for copy in {}{{,-reads}}.so; do cp -n "$BUILD/tests/planted.so" $copy; done
            PATH=$BUILD/tests:$PATH
            start=$EPOCHREALTIME
            {} stress {} {} --save found 2>&1 >/dev/null | while IFS= read -r line; do
                [[ $line == *'shrinking it'* ]] && echo "$EPOCHREALTIME"
                echo "    $line" >&2
            done >shrinking
            code=${{PIPESTATUS[0]}}
            echo "$start $EPOCHREALTIME $(<shrinking)"
            exit "$code")sh",
                                        name, options_.tasks, subject, settings));
        std::istringstream times(ran.out);
        double start = 0;
        double end = 0;
        times >> start >> end;
        BugSearch search{.code = ran.code, .seconds = end - start, .log = ran.err};
        if (double found = 0; times >> found) search.shrinking_seconds = end - found;
        if (!fs::exists(box_.path("found/stress-1.in"))) {
            if (search.code == 1) search.code = 2;
            return search;
        }
        search.input = box_.read("found/stress-1.in");
        return search;
    }

    BugOptions options_;
    bugs::Problems problems_;
    Sandbox box_;
};

}  // namespace

void measure_bugs(const std::vector<std::string>& options) {
    BugBenchmark(parse_bug_options(options)).run();
}
