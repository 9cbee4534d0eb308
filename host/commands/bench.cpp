#include <algorithm>

#include "base/system/log.hpp"
#include "bench/bench_case.hpp"
#include "bench/workload.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "model/results.hpp"
#include "prepare/generators.hpp"
#include "prepare/prepare.hpp"
#include "prepare/shards.hpp"

namespace host {
namespace {

bool asks_to_generate(const BenchOptions& options) {
    return options.scale || !options.sizes.empty() || !options.batch.judging.generators.empty();
}

void check_combination(const BenchOptions& options) {
    const BatchOptions& batch = options.batch;
    const bool has_command = batch.judging.names_a_program();
    if (options.baseline.max_regression_percent && !options.against && !options.baseline.file) {
        throw Error("--max-regression needs something to compare with: --against or --baseline");
    }
    if (batch.problems.empty() && !options.against && !has_command &&
        (!batch.judging.generators.empty() || batch.judging.reference)) {
        throw Error("--generator and --reference need a PROBLEM or a --solution");
    }
    if (batch.problems.size() > 1 && (options.against || has_command)) {
        throw Error("--against, --solution and --command are for one PROBLEM at a time");
    }
    if (batch.problems.empty() && !options.against && has_command && asks_to_generate(options) &&
        batch.judging.generators.empty()) {
        throw Error(
            "name a PROBLEM or give a --generator; without one, a program runs on --cases alone");
    }
}

/// Puts each of the other build's solvers after its namesake.
void add_other_build(Problem& problem, const Problem& other) {
    if (other.id != problem.id) {
        throw Error("--against needs another build of {}, and {} is {}", problem.id,
                    other.path.native(), other.id);
    }
    for (const Solution& ours : std::exchange(problem.solutions, {})) {
        problem.solutions.push_back(ours);
        if (!is_plugin(ours.program)) continue;
        const auto theirs = std::ranges::find(other.solutions, ours.name, &Solution::name);
        if (theirs == other.solutions.end()) {
            log::warning("the other build has no solver '{}'", ours.name);
        } else {
            problem.solutions.emplace_back(*theirs).against = true;
        }
    }
}

Batch load_builds(const BenchOptions& options, const Catalog& catalog, const Workspace& workspace) {
    BatchOptions asked = options.batch;
    if (!options.sizes.empty()) asked.judging.largest_size = std::ranges::max(options.sizes);
    if (!options.against) return load_batch(asked, catalog, workspace, OwnSolutions::right);
    const Problem other = load_and_announce(catalog.find(*options.against));
    if (asked.problems.empty()) asked.problems = {other.id};
    Batch batch = load_batch(asked, catalog, workspace, OwnSolutions::right);
    add_other_build(batch.problems.front(), other);
    return batch;
}

std::set<std::uint64_t> choose_sizes(const Problem& problem, const Generator& generator,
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
    if (!asked.empty() ||
        (!options.batch.cases.empty() && options.batch.judging.generators.empty())) {
        std::erase_if(asked, [&](std::uint64_t size) { return !generator.sizes.contains(size); });
        return asked;
    }
    // The others are mostly worst cases, and those show at the largest size.
    const bool is_default = &generator == problem.generators.data();
    return is_default || !options.batch.judging.generators.empty() ? usual_sizes(generator.sizes)
                                                                   : std::set{max};
}

std::vector<InputSource> choose_inputs(const Problem& problem, const BenchOptions& options) {
    const bool was_named = !options.batch.problems.empty() || options.against;
    if (asks_to_generate(options) && !was_named && problem.generators.empty()) {
        log::warning("skipping {}, which has no generator", problem.id);
        return {};
    }
    std::vector<InputSource> inputs;
    if (!options.batch.cases.empty() || !asks_to_generate(options)) {
        for (const Case& stored : problem.cases) inputs.emplace_back(&stored);
    }
    if (options.scale) std::ignore = problem.generator();
    for (const std::uint64_t size : options.sizes) problem.require_size(size);
    for (std::size_t i = 0; i < problem.generators.size(); ++i) {
        for (const std::uint64_t size : choose_sizes(problem, problem.generators[i], options)) {
            inputs.emplace_back(GeneratorCall{1, size, i});
        }
    }
    if (inputs.empty()) log::warning("{} has no samples and no generator", problem.id);
    return inputs;
}

std::vector<BenchCase> plan(const std::vector<Problem>& problems, const BenchOptions& options,
                            ShardPicker& picker) {
    std::vector<BenchCase> share;
    for (const Problem& problem : problems) {
        picker.note_rules(problem, options.batch.judging);
        for (const Solution& solution : problem.solutions) {
            picker.note("bench " + problem.id, solution);
        }
        for (const InputSource& input : choose_inputs(problem, options)) {
            if (!picker.takes(name_of(problem, input))) continue;
            share.push_back({&problem, input, picker.piece()});
        }
    }
    if (picker.saw_nothing()) throw Error("there is nothing to time; give some cases with --cases");
    return share;
}

RoundsPlan plan_rounds(const BenchOptions& options) {
    constexpr double each_case_s = 0.7;
    // A regression test shares its risk among the rows, and that takes more runs.
    const std::size_t default_runs = options.baseline.max_regression_percent ? 20 : 10;
    return {options.runs.value_or(default_runs),
            options.duration_s.value_or(options.runs ? 0 : each_case_s),
            !options.runs && !options.duration_s};
}

void time_all(const std::vector<BenchCase>& cases, const Workspace& workspace, RoundsPlan rounds,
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
    Batch batch = load_builds(options, catalog, workspace);
    ShardPicker picker(options.batch.shard);
    const auto cases = plan(batch.problems, options, picker);
    const auto tools = prepare(batch.problems, workspace,
                               {options.batch.judging.unconfined, std::nullopt, &writer.outputs()});
    log_tools(tools);
    std::ranges::for_each(batch.problems, require_generators_and_reference);

    Results results{{begin_run("bench", picker.shard())}, batch.unloadable};
    results.runs.front().tools = tools;
    results.runs.front().scale = options.scale;
    return run_batch(results, writer,
                     [&] { time_all(cases, workspace, plan_rounds(options), results); });
}

}  // namespace host
