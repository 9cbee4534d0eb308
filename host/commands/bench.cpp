#include <algorithm>

#include "base/system/log.hpp"
#include "bench/bench_case.hpp"
#include "bench/workload.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "commands/shared/earlier_builds.hpp"
#include "commands/shared/shards.hpp"
#include "generate/drawn_generator.hpp"
#include "model/results.hpp"
#include "prepare/prepare.hpp"
#include "problems/plugin_problem.hpp"

namespace host {
namespace {

bool asks_to_generate(const BenchOptions& options) {
    return options.scale || !options.sizes.empty() ||
           !options.batch.settings.generation.generators.empty();
}

void check_combination(const BenchOptions& options, const std::vector<Place>& places) {
    const Settings& settings = options.batch.settings;
    const bool has_program = settings.solutions.names_a_program();
    const bool is_bare = places.front().name.empty();
    if (options.baseline.max_regression_percent && !options.against && !options.baseline.file) {
        throw Error("--max-regression needs something to compare with: --against or --baseline");
    }
    if (places.front().is_installed() && options.batch.problems.empty() && !options.against &&
        (!settings.generation.generators.empty() || settings.generation.reference)) {
        throw Error("--generator and --reference need a PROBLEM or a --solution");
    }
    if (options.batch.problems.size() > 1 && has_program) {
        throw Error("--solution and --command are for one PROBLEM at a time");
    }
    if (is_bare && asks_to_generate(options) && settings.generation.generators.empty()) {
        throw Error(
            "name a PROBLEM or give a --generator; without one, a program runs on --cases alone");
    }
}

void bound_generators(BatchProblem& member) {
    auto& options = std::get<BenchOptions>(member.options);
    if (options.sizes.empty()) return;
    options.batch.settings.generation.largest_size = std::ranges::max(options.sizes);
}

/// Inputs that are only drawn from a plugin's reads may be unlike real ones, so they have to be
/// asked for.
void add_generator_if_needed(BatchProblem& member) {
    const auto& options = std::get<BenchOptions>(member.options);
    if (!asks_to_generate(options) || !member.settings().generation.generators.empty()) return;
    try {
        member.problem = with_drawn_generator(member.problem);
    } catch (const Error&) {
        if (!member.place.is_installed() || !options.batch.problems.empty()) throw;
    }
    if (const auto caution = caution_on_drawn_inputs(member.problem); !caution.empty()) {
        log::info("{}", caution);
    }
}

/// With no PROBLEM and none in this folder, --against stands for the installed ones of its ids.
std::vector<Place> places_to_time(const BenchOptions& options, const Context& context,
                                  PackageReader& reader) {
    Words names = options.batch.problems;
    if (names.empty() && options.against && !names_packages(*options.against) &&
        !named_declaration(".")) {
        const PluginFile other =
            context.catalog().find(*options.against, options.batch.settings.build);
        names = {load_plugin_problem(other).id};
    }
    return choose_places(names, options.batch.settings, context.catalog(), reader);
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

std::vector<InputSource> choose_inputs(const PreparedProblem& problem, const BatchProblem& member) {
    const auto& options = std::get<BenchOptions>(member.options);
    const bool was_asked_for =
        !member.place.is_installed() || !options.batch.problems.empty() || options.against;
    if (asks_to_generate(options) && !was_asked_for && problem.generators.empty()) {
        log::warning("skipping {}, which has no generator", problem.id);
        return {};
    }
    require_built_generators(problem);
    std::vector<InputSource> inputs;
    if (member.given || !asks_to_generate(options)) {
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
    if (!inputs.empty()) return inputs;
    if (was_asked_for) {
        throw Error("{} has no cases and no generator, so there is nothing to time", problem.id);
    }
    log::warning("{} has no samples and no generator", problem.id);
    return inputs;
}

RoundsWanted rounds_wanted(const BenchOptions& options) {
    constexpr double each_case_s = 0.7;
    // A regression test shares its risk among the rows, and that takes more runs.
    const std::size_t default_runs = options.baseline.max_regression_percent ? 20 : 10;
    return {options.runs.value_or(default_runs),
            options.duration_s.value_or(options.runs ? 0 : each_case_s),
            !options.runs && !options.duration_s};
}

std::vector<BenchCase> take_cases(const std::vector<PreparedProblem>& problems, Batch& batch,
                                  ShardDealer& dealer) {
    std::vector<BenchCase> taken;
    auto next = batch.members().begin();
    for (const PreparedProblem& problem : problems) {
        const BatchProblem& member = *next++;
        if (problem.solutions.empty()) continue;
        const RoundsWanted rounds = rounds_wanted(std::get<BenchOptions>(member.options));
        batch.attempt(problem.id, [&] {
            for (const InputSource& input : choose_inputs(problem, member)) {
                if (!dealer.takes(name_of(problem, input))) continue;
                taken.push_back({&problem, input, dealer.piece(), rounds});
            }
        });
    }
    if (dealer.dealt_nothing() && batch.failures().empty()) {
        throw Error("there is nothing to time; give some cases with --cases");
    }
    return taken;
}

void time_all(const std::vector<BenchCase>& cases, const Workspace& workspace, Results& results) {
    Progress progress;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const auto label =
            format("{} {}", cases[i].problem->id, name_of(*cases[i].problem, cases[i].source));
        const auto tick = [&](double part) {
            progress.show((static_cast<double>(i) + part) / static_cast<double>(cases.size()),
                          label);
        };
        tick(0);
        for (Result& row : run_bench_case(cases[i], workspace, tick)) {
            row.piece = cases[i].piece;
            results.rows.push_back(std::move(row));
        }
    }
}

}  // namespace

ExitCode execute(const BenchOptions& options, const Context& context) {
    ReportWriter writer(options.batch.reports, options.baseline);
    Workspace workspace;
    PackageReader reader(workspace);
    auto places = places_to_time(options, context, reader);
    check_combination(options, places);
    if (options.against) places = without_earlier_copy(std::move(places), *options.against);
    Batch batch(places, context, bound_generators);
    batch.load(reader);
    if (options.against) add_earlier_builds(batch, *options.against, context, reader);
    batch.for_each(add_generator_if_needed);
    const auto selections = batch.select_each([](const BatchProblem&) {
        return Purpose{Purpose::Solutions::right, Purpose::Cases::stored, /*judges=*/true};
    });
    const auto problems = prepare(selections, workspace, writer.outputs());
    const auto tools = tools_of(problems);
    log_tools(tools);
    ShardDealer dealer(options.batch.shard, selections, "bench");
    const auto cases = take_cases(problems, batch, dealer);

    Results results{{begin_run("bench", dealer.shard())}, batch.failures()};
    results.runs.front().tools = tools;
    results.runs.front().scale = options.scale;
    return run_batch(results, writer, [&] { time_all(cases, workspace, results); });
}

}  // namespace host
