#include <algorithm>

#include "base/system/log.hpp"
#include "bench/bench_case.hpp"
#include "bench/workload.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "model/results.hpp"
#include "prepare/prepare.hpp"

namespace host {
namespace {

bool asks_to_generate(const BenchOptions& options) {
    return options.scale || !options.sizes.empty() ||
           !options.batch.settings.generation.generators.empty();
}

void check_combination(const BenchOptions& options) {
    const GenerationSettings& generation = options.batch.settings.generation;
    const bool has_program = options.batch.settings.solutions.names_a_program();
    const bool has_problem = !options.batch.problems.empty() || options.against;
    if (options.baseline.max_regression_percent && !options.against && !options.baseline.file) {
        throw Error("--max-regression needs something to compare with: --against or --baseline");
    }
    if (!has_problem && !has_program && (!generation.generators.empty() || generation.reference)) {
        throw Error("--generator and --reference need a PROBLEM or a --solution");
    }
    if (options.batch.problems.size() > 1 && (options.against || has_program)) {
        throw Error("--against, --solution and --command are for one PROBLEM at a time");
    }
    if (!has_problem && has_program && asks_to_generate(options) && generation.generators.empty()) {
        throw Error(
            "name a PROBLEM or give a --generator; without one, a program runs on --cases alone");
    }
}

/// Each of the other build's solvers comes after its namesake.
Problem with_other_build(const Problem& problem, const Problem& other, const Words& chosen) {
    if (other.id != problem.id) {
        throw Error("--against needs another build of {}, and {} is {}", problem.id,
                    other.path.native(), other.id);
    }
    Problem both = problem;
    both.solutions.clear();
    for (const Solution& ours : problem.solutions) {
        both.solutions.push_back(ours);
        if (!is_plugin(ours.program)) continue;
        const auto theirs = std::ranges::find(other.solutions, ours.name, &Solution::name);
        if (theirs != other.solutions.end()) {
            both.solutions.emplace_back(*theirs).against = true;
        } else if (chosen.empty() || std::ranges::count(chosen, ours.name) > 0) {
            log::warning("the other build has no solver '{}'", ours.name);
        }
    }
    return both;
}

Batch load_builds(const BenchOptions& options, const Catalog& catalog, const Workspace& workspace) {
    const Words& names = options.batch.problems;
    const Settings& settings = options.batch.settings;
    if (!options.against) return load_batch(names, settings, catalog, workspace);
    const Problem other = load_and_announce(catalog.find(*options.against));
    Batch batch = load_batch(names.empty() ? Words{other.id} : names, settings, catalog, workspace);
    batch.problems.front() =
        with_other_build(batch.problems.front(), other, settings.solutions.solvers);
    return batch;
}

std::set<std::uint64_t> choose_sizes(const PreparedProblem& problem,
                                     const PreparedGenerator& generator,
                                     const BenchOptions& options) {
    const auto [min, max] = generator.sizes;
    std::set asked(options.sizes.begin(), options.sizes.end());
    if (options.scale && !generator.takes_size()) {
        throw Error("--scale needs a generator that is told the size, by {{size}} in its command");
    }
    if (options.scale && asked.size() <= 1) {
        const std::uint64_t largest = asked.empty() ? max : std::min(max, *asked.begin());
        return largest < min ? std::set<std::uint64_t>() : sweep_sizes(problem, {min, largest});
    }
    if (!asked.empty() || (!options.batch.settings.cases.paths.empty() &&
                           options.batch.settings.generation.generators.empty())) {
        std::erase_if(asked, [&](std::uint64_t size) { return !generator.sizes.contains(size); });
        return asked;
    }
    // Generators other than the default mostly make worst cases, which show at the largest size.
    const bool is_default = &generator == problem.generators.data();
    return is_default || !options.batch.settings.generation.generators.empty()
               ? usual_sizes(generator.sizes)
               : std::set{max};
}

std::vector<InputSource> choose_inputs(const PreparedProblem& problem,
                                       const BenchOptions& options) {
    const bool was_named = !options.batch.problems.empty() || options.against;
    if (asks_to_generate(options) && !was_named && problem.generators.empty()) {
        log::warning("skipping {}, which has no generator", problem.id);
        return {};
    }
    std::vector<InputSource> inputs;
    if (!options.batch.settings.cases.paths.empty() || !asks_to_generate(options)) {
        for (const Case& stored : problem.cases) inputs.emplace_back(&stored);
    }
    if (options.scale) require_generator(problem.generators, problem.id);
    for (const std::uint64_t size : options.sizes) {
        require_generator(problem.generators, problem.id, size);
    }
    for (std::size_t i = 0; i < problem.generators.size(); ++i) {
        for (const std::uint64_t size : choose_sizes(problem, problem.generators[i], options)) {
            inputs.emplace_back(GeneratorCall{1, size, i});
        }
    }
    if (inputs.empty()) log::warning("{} has no samples and no generator", problem.id);
    return inputs;
}

std::vector<BenchCase> take_cases(const std::vector<PreparedProblem>& problems,
                                  const BenchOptions& options, ShardDealer& dealer) {
    std::vector<BenchCase> taken;
    for (const PreparedProblem& problem : problems) {
        if (problem.solutions.empty()) continue;
        for (const InputSource& input : choose_inputs(problem, options)) {
            if (!dealer.takes(name_of(problem, input))) continue;
            taken.push_back({&problem, input, dealer.piece()});
        }
    }
    if (dealer.dealt_nothing()) {
        throw Error("there is nothing to time; give some cases with --cases");
    }
    return taken;
}

RoundsWanted rounds_wanted(const BenchOptions& options) {
    constexpr double each_case_s = 0.7;
    // A regression test shares its risk among the rows, and that takes more runs.
    const std::size_t default_runs = options.baseline.max_regression_percent ? 20 : 10;
    return {options.runs.value_or(default_runs),
            options.duration_s.value_or(options.runs ? 0 : each_case_s),
            !options.runs && !options.duration_s};
}

void time_all(const std::vector<BenchCase>& cases, const Workspace& workspace, RoundsWanted rounds,
              Results& results) {
    Progress progress;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const auto label =
            format("{} {}", cases[i].problem->id, name_of(*cases[i].problem, cases[i].source));
        const auto tick = [&](double part) {
            progress.show((static_cast<double>(i) + part) / static_cast<double>(cases.size()),
                          label);
        };
        tick(0);
        for (Result& row : run_bench_case(cases[i], workspace, rounds, tick)) {
            row.piece = cases[i].piece;
            results.rows.push_back(std::move(row));
        }
    }
}

}  // namespace

ExitCode execute(const BenchOptions& options, const Catalog& catalog) {
    check_combination(options);
    ReportWriter writer(options.batch.reports, options.baseline);
    Workspace workspace;
    Settings settings = options.batch.settings;
    if (!options.sizes.empty()) settings.generation.largest_size = std::ranges::max(options.sizes);
    const Batch batch = load_builds(options, catalog, workspace);
    const auto selections = batch.select_each(
        settings, {Purpose::Solutions::right, Purpose::Cases::stored, /*judges=*/true});
    const auto problems = prepare(selections, workspace, writer.outputs());
    const auto tools = tools_of(problems);
    log_tools(tools);
    std::ranges::for_each(problems, require_built_generators);
    ShardDealer dealer(options.batch.shard, selections, "bench");
    const auto cases = take_cases(problems, options, dealer);

    Results results{{begin_run("bench", dealer.shard())}, batch.unloadable};
    results.runs.front().tools = tools;
    results.runs.front().scale = options.scale;
    return run_batch(results, writer,
                     [&] { time_all(cases, workspace, rounds_wanted(options), results); });
}

}  // namespace host
