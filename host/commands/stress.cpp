#include <unistd.h>

#include <algorithm>

#include "base/log.hpp"
#include "base/shell_words.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "commands/shared/generators.hpp"
#include "commands/shared/prepare.hpp"
#include "commands/shared/single.hpp"
#include "judge/failure.hpp"
#include "process/worker_executor.hpp"
#include "report/pictures.hpp"
#include "report/stress_failure.hpp"
#include "stress/save.hpp"
#include "stress/search.hpp"
#include "stress/shrink.hpp"

namespace host {
namespace {

constexpr double default_duration_s = 5;
constexpr double shrinking_s = 10;

Problem load_package_to_stress(const StressOptions& options, const Workspace& workspace) {
    PackageReader reader(workspace);
    Problem problem = load_one_package(options.problem, reader);
    if (options.generators.empty()) {
        throw Error("a package's generators take no seed; give a --generator that does");
    }
    if (!problem.reference) {
        throw Error("{} has no accepted solution to give the answers", problem.id);
    }
    problem.trial_cases = std::exchange(problem.cases, {});
    problem.groups.clear();
    return problem;
}

Problem load_stressed_problem(const StressOptions& options, const Catalog& catalog,
                              const Workspace& workspace) {
    Problem problem = names_packages(options.problem)
                          ? load_package_to_stress(options, workspace)
                          : load_and_announce(catalog.find(options.problem));
    choose_generators(problem, options.generators, options.size);
    problem.argument = shell_quote(options.problem);
    for (const auto& [name, value] : options.typed) {
        if (name == "--plugin-dir") {
            problem.argument += " --plugin-dir " + shell_quote(value.value());
        }
    }
    problem.require_size(options.size.value_or(problem.generator().sizes.max));
    std::erase_if(problem.generators, [&](const Generator& generator) {
        return options.size && generator.sizes.min > *options.size;
    });
    if (!problem.reference && !problem.interactor) {
        throw Error("{} has several solvers and names none as its reference", problem.id);
    }
    apply_overrides(problem, options.judging,
                    options.judging.names_a_program() ? OwnSolutions::none : OwnSolutions::first);
    for (const Solution& solution : problem.solutions) {
        if (problem.interactor || (!is_plugin(solution.program) && !solution.is_shipped) ||
            solution.name != problem.reference->name) {
            continue;
        }
        throw Error(
            "'{}' would be compared with itself; choose another --solver, or give a --solution",
            solution.name);
    }
    if (!problem.infers_time_limit) problem.trial_cases.clear();
    return problem;
}

std::vector<SizeRange> choose_sizes(const StressRunner& runner,
                                    std::optional<std::uint64_t> asked) {
    const Problem& problem = runner.problem();
    std::uint64_t largest = 0;
    for (const Generator& generator : problem.generators) {
        largest = std::max(largest, asked.value_or(generator.sizes.max));
    }
    for (const Solution* solution :
         {problem.interactor ? nullptr : &problem.reference.value(), &runner.solution()}) {
        if (!solution || solution->handles(largest)) continue;
        largest = solution->max_size;
        const auto note = format("skipping sizes above {}, the largest that '{}' handles", largest,
                                 solution->name);
        log::write(asked ? log::Level::warning : log::Level::info, note);
    }
    std::vector<SizeRange> sizes;
    for (const Generator& generator : problem.generators) {
        if (largest < generator.sizes.min) {
            throw Error("'{}' makes no size that both solvers handle", generator.name);
        }
        sizes.push_back({generator.sizes.min, std::min(generator.sizes.max, largest)});
    }
    return sizes;
}

SearchBounds choose_bounds(const StressOptions& options) {
    SearchBounds bounds;
    if (options.iterations) bounds.cases = *options.iterations;
    if (options.duration_s || !options.iterations) {
        bounds.seconds = options.duration_s.value_or(default_duration_s);
    }
    return bounds;
}

/// Shrinks the failure, and returns the smallest form that fails again in a fresh process.
std::optional<StressCase> shrink_and_confirm(const StressRunner& runner,
                                             const StressCase& failure) {
    Progress progress;
    const StressCase smallest =
        shrink(runner, failure, shrinking_s, [&](double fraction, const StressCase& best) {
            progress.show(fraction, format("shrinking: size {}", best.origin.size));
        });
    for (const StressCase* candidate : {&smallest, &failure}) {
        StressCase again = runner.run(candidate->origin, candidate->generated);
        if (again.judgement.verdict == failure.judgement.verdict) return again;
    }
    return std::nullopt;
}

/// The options as they were typed, for one solution, with the search fixed to end at the same case.
std::string reproducing_command(const StressOptions& options, const Solution& solution,
                                const Schedule& schedule, std::uint64_t cases) {
    const Words dropped{"--seed",  "--size",   "--iterations", "--duration", "--save",
                        "--quiet", "--solver", "--command",    "--solution"};
    const bool is_command = std::ranges::count(options.judging.commands, solution.name) > 0;
    std::string command = format("tasks stress {} {} {}", shell_quote(options.problem),
                                 is_plugin(solution.program) || solution.is_shipped ? "--solver"
                                 : is_command                                       ? "--command"
                                                                                    : "--solution",
                                 shell_quote(solution.name));
    for (const auto& [name, value] : options.typed) {
        if (std::ranges::count(dropped, name) > 0) continue;
        command += ' ' + name + (value ? ' ' + shell_quote(*value) : "");
    }
    return format("{} --seed {} --size {} --iterations {}", command, schedule.seed,
                  schedule.largest_size(), cases);
}

std::string describe_with_picture(const StressRunner& runner, const StressCase& failure,
                                  const Palette& paint) {
    const Problem& problem = runner.problem();
    const std::string& input = failure.generated.input;
    const Generator& generator = problem.generator(failure.origin.generator);
    const bool is_named = is_plugin(generator.program) && !generator.is_unnamed();
    std::string text = describe_failure(
        failure.judgement,
        {{format("Input ({}size {})", is_named ? generator.name + ", " : "", failure.origin.size),
          input},
         {format("Right answer ({})", problem.reference ? problem.reference->name : "none"),
          failure.answer},
         {format("Its answer ({})", runner.solution().name), failure.output}},
        paint);
    if (!problem.illustrator) return text;
    try {
        const Inputs inputs(runner.evaluator().executor(), problem);
        text += '\n' + to_text(inputs.explain(input, "input"), terminal_width(), paint);
    } catch (const Error& error) {
        log::warning("{}", error.what());
    }
    return text;
}

/// Shows the failure and saves it. If one of those cannot be done, the other still is.
void deliver_failure(const StressRunner& runner, const StressCase& failure, bool confirmed,
                     const std::string& command, const Path& save_folder) {
    Console console;
    std::string text = describe_with_picture(runner, failure, console.palette());
    if (!confirmed) {
        text +=
            "\nIt did not fail again on this input: it is not deterministic, or is near a limit.\n";
    }
    text +=
        format("\n{}\n  {}\n", console.palette()(Colour::bold, "To reproduce"), printable(command));
    std::exception_ptr unsaved;
    try {
        if (save_folder) {
            text += format("\nSaved as {}, with its answer\n",
                           printable(save_case(*save_folder, failure).native()));
        }
    } catch (const Error&) {
        unsaved = std::current_exception();
    }
    console.say(text);
    if (console.has_failed()) print_stderr(text);
    if (unsaved) std::rethrow_exception(unsaved);
    console.finish();
}

ExitCode stress_one(const StressRunner& runner, const StressOptions& options, std::uint64_t seed) {
    const Schedule schedule{seed, choose_sizes(runner, options.size)};
    const Palette paint(STDOUT_FILENO);
    const Stopwatch clock;
    FailureSearch search(runner, schedule);
    const auto tally = [&] {
        return format("{} passed in {} (largest size {}, seed {})",
                      count_of(search.passed(), "case"), format_seconds(clock.seconds()),
                      search.largest_size(), schedule.seed);
    };

    std::optional<StressCase> failure;
    try {
        Progress progress;
        failure = search.run(choose_bounds(options), [&](double done) {
            progress.show(done, count_of(search.passed(), "case"));
        });
    } catch (const Interrupted&) {
        log::warning("interrupted; {}", tally());
        throw;
    }
    if (!failure) {
        print(paint(Colour::green, tally()) + '\n');
        return ExitCode::success;
    }

    log::info("{} on case {}, at size {}; shrinking it", name_of(failure->judgement.verdict),
              with_commas(search.passed() + 1), failure->origin.size);
    const auto confirmed = shrink_and_confirm(runner, *failure);
    deliver_failure(runner, confirmed.value_or(*failure), confirmed.has_value(),
                    reproducing_command(options, runner.solution(), schedule, search.passed() + 1),
                    options.save);
    return ExitCode::failure;
}

}  // namespace

ExitCode execute(const StressOptions& options, const Catalog& catalog) {
    Workspace workspace;
    Problem problem = load_stressed_problem(options, catalog, workspace);
    if (options.save) prepare_save_folder(*options.save);
    log_tools(prepare({&problem, 1}, workspace, {options.judging.unconfined}));
    WorkerExecutor executor(workspace);
    const std::uint64_t seed = choose_seed(options.seed);
    const Palette paint(STDOUT_FILENO);
    ExitCode code = ExitCode::success;
    for (const Solution& solution : problem.solutions) {
        if (problem.solutions.size() > 1) {
            print(format("{}{}\n", &solution == problem.solutions.data() ? "" : "\n",
                         paint(Colour::bold, printable(solution.name))));
        }
        if (const auto* const failure = std::get_if<BuildFailure>(&solution.program)) {
            print(describe_failure(judge_build_failure(*failure), {}, paint));
            code = std::max(code, failure->is_the_sources ? ExitCode::failure : ExitCode::error);
        } else {
            code = std::max(code, stress_one({executor, problem, solution}, options, seed));
        }
    }
    return code;
}

}  // namespace host
