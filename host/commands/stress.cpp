#include <unistd.h>

#include <algorithm>

#include "base/log.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/shared/setup.hpp"
#include "commands/shared/single.hpp"
#include "report/stress_failure.hpp"
#include "stress/search.hpp"
#include "stress/shrink.hpp"

namespace host {
namespace {

constexpr double default_duration_s = 5;
constexpr double shrinking_s = 10;

StressRunner make_runner(const Problem& problem, const StressOptions& options) {
    problem->require(problem->has_generator, "generator");
    require_command_for_files(options.judging, options.command.has_value());
    const auto reference = oracle_of(problem);
    if (!reference) {
        throw Error("{} has several solvers and names none as its reference", problem->id);
    }
    const Solution solution =
        options.command ? command_solution(problem, *options.command, options.judging)
                        : solver_solution(problem, options.solver, options.judging.limits);
    if (!solution.program && solution.name == reference->name) {
        throw Error(
            "'{}' would be compared with itself; choose another --solver, or give a --command",
            solution.name);
    }
    return {solution, *reference, make_rules(options.judging, {problem})};
}

SizeRange choose_sizes(const StressRunner& runner, std::optional<std::uint64_t> asked) {
    const Manifest& problem = *runner.solution().problem;
    SizeRange sizes{problem.sizes.min, asked.value_or(problem.sizes.max)};
    problem.require_size(sizes.max);
    for (const Solution* party : {&runner.reference(), &runner.solution()}) {
        if (party->handles(sizes.max)) continue;
        sizes.max = problem.solver(party->name).max_size;
        if (sizes.max < sizes.min) {
            throw Error("'{}' handles no size that the generator makes", party->name);
        }
        log::write(asked ? log::Level::warning : log::Level::info,
                   format("skipping sizes above {}, the largest that '{}' handles", sizes.max,
                          party->name));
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
std::optional<StressCase> shrink_and_confirm(StressRunner& runner, const StressCase& failure) {
    Progress progress;
    const StressCase smallest =
        shrink(runner, failure, shrinking_s, [&](double fraction, const StressCase& best) {
            progress.show(fraction, format("shrinking: size {}", best.recipe.size));
        });
    for (const StressCase* stress_case : {&smallest, &failure}) {
        StressCase again = runner.play(stress_case->recipe, stress_case->generated);
        if (again.judgement.verdict == failure.judgement.verdict) return again;
    }
    return std::nullopt;
}

std::string reproducing_command(const StressOptions& options, const Catalog& catalog,
                                const Schedule& schedule, std::uint64_t cases) {
    Words words{"tasks", "stress", options.problem};
    for (const auto& folder : catalog.named_folders()) {
        words.insert(words.end(), {"--plugin-dir", folder});
    }
    const auto add = [&](const char* flag, const auto& value) {
        if (value) words.insert(words.end(), {flag, format("{}", *value)});
    };
    const auto add_flag = [&](const char* flag, bool set) {
        if (set) words.emplace_back(flag);
    };
    const JudgingOptions& judging = options.judging;
    if (!options.solver.empty()) add("--solver", &options.solver);
    add("--command", options.command);
    add_flag("--files", judging.files);
    add("--files-as", judging.files_as);
    add("--checker", judging.checker);
    add_flag("--exact", judging.comparison.exact);
    add("--tolerance", judging.comparison.tolerance);
    add_flag("--raw-input", judging.raw_input);
    if (const auto seconds = judging.limits.time_s) {
        words.insert(words.end(), {"--time-limit", format("{}s", *seconds)});
    }
    if (const auto bytes = judging.limits.memory_bytes) {
        words.insert(words.end(), {"--memory-limit", format("{}K", *bytes / 1024)});
    }
    add("--seed", &schedule.seed);
    add("--size", &schedule.sizes.max);
    add("--iterations", &cases);
    std::ranges::transform(words, words.begin(), shell_quote);
    return join(words, " ");
}

/// Under the first name that is free for both files. Returns the input's path.
fs::path save_case(const fs::path& folder, const StressCase& stress_case) {
    for (int number = 1;; ++number) {
        const auto file = [&](std::string_view ending) {
            return folder / format("stress-{}.{}", number, ending);
        };
        const auto is_taken = [&](std::string_view ending) { return fs::exists(file(ending)); };
        if (std::ranges::any_of(Words{"out", "ans", "ok", "sol"}, is_taken)) continue;
        if (!create_file(file("in"), stress_case.generated.input)) continue;
        if (create_file(file("out"), stress_case.answer)) return file("in");
        fs::remove(file("in"));
    }
}

void prepare_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Error("cannot save in {}: {}", folder.native(), error.message());
    if (access(folder.c_str(), W_OK) != 0) throw_errno("save in", folder.native());
}

}  // namespace

ExitCode execute(const StressOptions& options, const Catalog& catalog) {
    const Problem problem = load_problem(catalog.find(options.problem));
    StressRunner runner = make_runner(problem, options);
    const Schedule schedule{choose_seed(options.seed), choose_sizes(runner, options.size)};
    if (options.save) prepare_folder(*options.save);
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
              with_commas(search.passed() + 1), failure->recipe.size);
    const auto confirmed = shrink_and_confirm(runner, *failure);
    const StressCase& shown = confirmed ? *confirmed : *failure;
    const auto saved = options.save ? save_case(*options.save, shown) : fs::path();
    print(describe_failure(runner, shown, paint));
    if (!confirmed) {
        print(
            "\nIt did not fail again on this input: it is not deterministic, or is near a "
            "limit.\n");
    }
    print(format("\n{}\n  {}\n", paint(Colour::bold, "To reproduce"),
                 printable(reproducing_command(options, catalog, schedule, search.passed() + 1))));
    if (options.save) print(format("\nSaved as {}, with its answer\n", printable(saved.native())));
    return ExitCode::failure;
}

}  // namespace host
