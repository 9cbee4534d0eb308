#include <algorithm>
#include <set>

#include "base/log.hpp"
#include "base/text.hpp"
#include "bench/bench_case.hpp"
#include "commands/commands.hpp"
#include "commands/shared/report_writer.hpp"
#include "commands/shared/setup.hpp"

namespace host {
namespace {

void check_combination(const BenchOptions& options) {
    require_command_for_files(options.judging, !options.commands.empty());
    if (options.baseline.max_regression_percent && !options.against && !options.baseline.file) {
        throw Error("--max-regression needs something to compare with: --against or --baseline");
    }
    if (options.problems.size() > 1 && (options.against || !options.commands.empty())) {
        throw Error("--against and --command are for one PROBLEM at a time");
    }
}

Selection choose_problems(const BenchOptions& options, const Catalog& catalog,
                          const Problem& other_build) {
    if (!options.problems.empty()) return select_problems(catalog, options.problems);
    if (other_build) return select_problems(catalog, {other_build->id});
    if (!options.commands.empty()) {
        if (options.cases.empty() || options.scale || !options.sizes.empty() ||
            !options.solvers.empty()) {
            throw Error("name a PROBLEM; without one, --command runs on --cases alone");
        }
        return {{nullptr}, {}};
    }
    if (!options.cases.empty()) {
        throw Error("--cases needs something to time: name a PROBLEM, or give --command");
    }
    return select_problems(catalog, {});
}

Words distinct(const Words& words) {
    Words kept;
    for (const auto& word : words) {
        if (std::ranges::count(kept, word) == 0) kept.push_back(word);
    }
    return kept;
}

std::vector<Solution> choose_solutions(const Problem& problem, const Problem& other_build,
                                       const BenchOptions& options) {
    if (other_build && other_build->id != problem->id) {
        throw Error("--against needs another build of {}, and {} is {}", problem->id,
                    other_build->file.path.native(), other_build->id);
    }
    Words solvers = distinct(options.solvers);
    if (problem && solvers.empty()) {
        for (const SolverInfo& solver : problem->solvers) solvers.push_back(solver.name);
    }
    std::vector<Solution> solutions;
    for (const auto& name : solvers) {
        solutions.push_back(solver_solution(problem, name, options.judging.limits));
        if (!other_build) continue;
        if (std::ranges::count(other_build->solvers, name, &SolverInfo::name) > 0) {
            solutions.push_back(solver_solution(other_build, name, options.judging.limits));
        } else {
            log::warning("the other build has no solver '{}'", name);
        }
    }
    for (const auto& command : distinct(options.commands)) {
        solutions.push_back(command_solution(problem, command, options.judging));
    }
    return solutions;
}

std::vector<std::uint64_t> choose_sizes(const Manifest& problem, const BenchOptions& options) {
    const std::set asked(options.sizes.begin(), options.sizes.end());
    for (const std::uint64_t size : asked) problem.require_size(size);
    if (options.scale && asked.size() <= 1) {
        problem.require(problem.has_generator, "generator");
        return sweep_sizes(problem, asked.empty() ? problem.sizes.max : *asked.begin());
    }
    if (asked.empty() && options.cases.empty() && problem.has_generator) {
        return usual_sizes(problem);
    }
    return {asked.begin(), asked.end()};
}

/// Every bench_case of the batch. It owns the cases that they point to.
class Plan {
public:
    explicit Plan(const BenchOptions& options)
        : options_(options), stored_(find_cases(options.cases)) {}

    void add(const Problem& problem, const Problem& other_build) {
        const auto solutions = choose_solutions(problem, other_build, options_);
        const bool by_default = options_.cases.empty() && options_.sizes.empty() && !options_.scale;
        const auto& cases =
            by_default ? samples_.emplace_back(sample_cases(*problem)) : stored_.cases;
        const auto sizes =
            problem ? choose_sizes(*problem, options_) : std::vector<std::uint64_t>();
        if (cases.empty() && sizes.empty()) {
            log::warning("{} has no samples and no generator", problem->id);
        }
        for (const Case& one : cases) bench_cases_.push_back({problem, &one, solutions});
        for (const std::uint64_t size : sizes) bench_cases_.push_back({problem, size, solutions});
    }

    [[nodiscard]] const std::vector<Case>& stored_cases() const { return stored_.cases; }

    /// This shard's share. It also gives the shard the name of its batch.
    std::vector<const BenchCase*> share_of(Shard& shard) const {
        if (bench_cases_.empty())
            throw Error("there is nothing to time; give some cases with --cases");
        std::vector<const BenchCase*> share;
        std::string names = "bench";
        for (std::size_t i = 0; i < bench_cases_.size(); ++i) {
            names += '\n' + name_of(bench_cases_[i].source);
            for (const auto& solution : bench_cases_[i].solutions) {
                names += format(" {} {}", solution.problem_id(), solution.name);
            }
            if (shard.takes(i)) share.push_back(&bench_cases_[i]);
        }
        shard.batch = hash_of(names);
        return share;
    }

private:
    const BenchOptions& options_;
    CaseSet stored_;
    std::vector<std::vector<Case>> samples_;
    std::vector<BenchCase> bench_cases_;
};

MinimumRuns choose_minimum(const BenchOptions& options) {
    constexpr double each_case_s = 0.7;
    // A regression test shares its risk among the rows, and that takes more runs.
    const std::size_t default_runs = options.baseline.max_regression_percent ? 20 : 10;
    return {options.runs.value_or(default_runs),
            options.duration_s.value_or(options.runs ? 0 : each_case_s)};
}

void run_bench_cases(const std::vector<const BenchCase*>& bench_cases, const Rules& rules,
                     MinimumRuns minimum, Results& results) {
    Progress progress;
    for (std::size_t i = 0; i < bench_cases.size(); ++i) {
        const auto label = format("{} {}", bench_cases[i]->solutions.front().problem_id(),
                                  name_of(bench_cases[i]->source));
        const auto tick = [&](double part) {
            progress.show((static_cast<double>(i) + part) / static_cast<double>(bench_cases.size()),
                          label);
        };
        tick(0);
        std::ranges::move(run_bench_case(*bench_cases[i], rules, minimum, tick),
                          std::back_inserter(results.rows));
    }
}

}  // namespace

ExitCode execute(const BenchOptions& options, const Catalog& catalog) {
    check_combination(options);
    const ReportWriter writer(options.exports, options.baseline);
    const Problem other_build =
        options.against ? load_problem(catalog.find(*options.against)) : nullptr;
    const Selection selection = choose_problems(options, catalog, other_build);
    const Rules rules = make_rules(options.judging, selection.problems);
    Plan plan(options);
    writer.protect(plan.stored_cases());
    for (const Problem& problem : selection.problems) {
        const bool needs_generator = options.scale || !options.sizes.empty();
        if (needs_generator && options.problems.empty() && !other_build &&
            !problem->has_generator) {
            log::warning("skipping {}, which has no generator", problem->id);
        } else {
            plan.add(problem, other_build);
        }
    }
    Shard shard = options.shard;
    const auto bench_cases = plan.share_of(shard);
    for (const BenchCase* bench_case : bench_cases) {
        for (const Solution& solution : bench_case->solutions) writer.protect(solution, rules);
    }

    Results results{{begin_run("bench", shard)}, selection.unloadable};
    results.runs.front().scale = options.scale;
    try {
        run_bench_cases(bench_cases, rules, choose_minimum(options), results);
    } catch (const Interrupted&) {
        writer.publish_partial(results);
        throw;
    }
    results.runs.front().complete = true;
    return writer.publish(results);
}

}  // namespace host
