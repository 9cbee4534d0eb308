#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files/write_file.hpp"
#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/console.hpp"
#include "commands/shared/kept_case.hpp"
#include "commands/shared/single.hpp"
#include "commands/shared/stressed.hpp"
#include "judge/evidence.hpp"
#include "judge/failure.hpp"
#include "prepare/prepare.hpp"
#include "report/pictures.hpp"
#include "report/terminal/verdict_text.hpp"
#include "stress/runner.hpp"
#include "stress/search.hpp"
#include "stress/shrink/shrink.hpp"

namespace host {
namespace {

constexpr double default_duration_s = 5;
constexpr double shrinking_s = 10;

SearchBounds choose_bounds(const StressOptions& options) {
    SearchBounds bounds;
    if (options.iterations) bounds.cases = *options.iterations;
    if (options.duration_s || !options.iterations) {
        bounds.seconds = options.duration_s.value_or(default_duration_s);
    }
    return bounds;
}

struct Found {
    StressCase failure;
    std::string remark;     ///< on how it was shrunk
    std::string command{};  ///< that finds it again, if there is one
};

std::string describe_shrinking(const PreparedProblem& problem, const Shrunk& shrunk,
                               const StressCase& first) {
    const bool takes_size = problem.generators.at(first.origin.generator).takes_size();
    const bool has_draws = shrunk.method == ShrinkMethod::draws;
    const bool is_simpler = shrunk.smallest.generated.input != first.generated.input;
    const std::string_view way = has_draws    ? "replaying the generator's random draws"
                                 : takes_size ? "trying smaller sizes and other seeds"
                                              : "trying other seeds";
    std::string text =
        format("{} by {}.", is_simpler ? "Shrunk" : "Nothing simpler was found", way);
    if (shrunk.is_cut_short) text += " That was stopped early.";
    if (!has_draws && !takes_size) text += "\nA generator that takes {size} can shrink further.";
    return text;
}

/// Keeps the smallest form of the failure that fails again.
Found shrink_and_confirm(const RunnerPool& pool, const StressCase& failure) {
    Progress progress;
    const auto [smallest, method, is_cut_short] =
        shrink(pool, failure, shrinking_s, [&](double fraction, const StressCase& best) {
            progress.show(fraction, "shrinking: " + format_bytes(best.generated.input.size()));
        });
    try {
        for (const StressCase* candidate : {&smallest, &failure}) {
            const Shrunk again{
                pool.own().run(*candidate->solution, candidate->origin, candidate->generated),
                method, is_cut_short};
            if (again.smallest.judgement.verdict != failure.judgement.verdict) continue;
            return {again.smallest, describe_shrinking(pool.own().problem(), again, failure)};
        }
    } catch (const Error& error) {
        return {failure, format("It could not be tried again: {}", error.what())};
    }
    return {failure,
            "It did not fail again on this input: it is not deterministic, or near a limit."};
}

bool is_given_by_its_seed(const StressRunner& runner, const StressCase& failure) {
    try {
        const Inputs inputs(runner.evaluator().executor(), runner.problem());
        return inputs.generate({failure.origin, true}).input == failure.generated.input;
    } catch (const Error&) {
        return false;  // the failure has to be shown all the same
    }
}

/// The options as they were typed, for one solution, with the search fixed to end at the same case.
std::string reproducing_command(const StressOptions& options, const PreparedSolution& solution,
                                std::uint64_t seed, std::uint64_t cases) {
    const Words dropped{"--seed",  "--jobs",   "--iterations", "--duration", "--save",
                        "--quiet", "--solver", "--command",    "--solution"};
    const bool is_command =
        std::ranges::count(options.settings.solutions.commands, solution.name) > 0;
    std::string command = format(
        "tasks stress {}{} {}", options.problem.empty() ? "" : shell_quote(options.problem) + ' ',
        is_plugin(solution.program) || solution.claims.is_in_package ? "--solver"
        : is_command                                                 ? "--command"
                                                                     : "-s",
        shell_quote(solution.name));
    if (solution.name == options.problem) command = "tasks stress " + shell_quote(options.problem);
    for (const auto& [name, value] : options.typed) {
        if (std::ranges::count(dropped, name) > 0) continue;
        command += ' ' + name + (value ? ' ' + shell_quote(*value) : "");
    }
    return format("{} --seed {} --iterations {}", command, seed, cases);
}

std::string title_of_input(const PreparedProblem& problem, const StressCase& failure) {
    const PreparedGenerator& generator = problem.generators.at(failure.origin.generator);
    Words facts;
    if (!generator.is_unnamed() &&
        (is_plugin(generator.program) || problem.generators.size() > 1)) {
        facts.push_back(generator.name);
    }
    if (generator.takes_size()) facts.push_back(format("size {}", failure.origin.size));
    return facts.empty() ? "Input" : format("Input ({})", join(facts, ", "));
}

std::string describe_with_picture(const StressRunner& runner, const StressCase& failure,
                                  const Palette& paint) {
    const PreparedProblem& problem = runner.problem();
    const std::string& input = failure.generated.input;
    Judgement judgement = failure.judgement;
    add_evidence(judgement, failure.run,
                 {input, failure.reference ? std::optional(failure.answer) : std::nullopt},
                 *failure.solution, problem);
    // A short text is shown whole.
    const auto if_long = [](const std::string& text, const std::optional<Excerpt>& excerpt) {
        return text.size() > 60 && excerpt && !excerpt->marked.empty() ? excerpt : std::nullopt;
    };
    std::vector<TitledText> texts{{title_of_input(problem, failure), input}};
    if (failure.reference) {
        texts.push_back({format("Right answer ({})", failure.reference->name), failure.answer,
                         if_long(failure.answer, judgement.evidence->answer)});
    }
    if (problem.judging.has_answers()) {
        texts.push_back({format("Its answer ({})", failure.solution->name), failure.run.output,
                         if_long(failure.run.output, judgement.evidence->output)});
    }
    std::string text =
        describe_failure(judgement, texts, paint,
                         is_debug(failure.solution->program) ? Quoting::whole : Quoting::ends);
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
void deliver_failure(const StressRunner& runner, const Found& found,
                     const std::optional<CaseKeeper>& keeper) {
    const StressCase& failure = found.failure;
    Console console;
    std::string text = describe_with_picture(runner, failure, console.palette());
    text += '\n' + printable_lines(found.remark + '\n');
    if (found.command.empty()) {
        text += "\nThe generator ignores its seed, so no command repeats this; --save keeps it.\n";
    } else {
        text += format("\n{}\n  {}\n", console.palette()(Colour::bold, "To reproduce"),
                       printable(found.command));
    }
    std::exception_ptr unsaved;
    try {
        if (keeper) text += format("\n{}\n", printable(keeper->keep(failure)));
    } catch (const Error&) {
        unsaved = std::current_exception();
    }
    console.say(text);
    if (console.has_failed()) print_stderr(text);
    if (unsaved) std::rethrow_exception(unsaved);
    console.finish();
}

bool checks_answers(const PreparedProblem& problem, const PreparedSolution& solution) {
    const auto is_another = [&](const PreparedSolution& other) {
        return !are_same_solution(solution, other);
    };
    return problem.judging.works_without_answers() ||
           (problem.reference && is_another(*problem.reference)) ||
           std::ranges::any_of(problem.solvers, is_another);
}

ExitCode stress_one(const RunnerPool& pool, const PreparedSolution& solution,
                    const StressOptions& options, std::uint64_t seed,
                    const std::optional<CaseKeeper>& keeper) {
    const PreparedProblem& problem = pool.own().problem();
    const Schedule schedule{
        seed, sizes_to_stress(problem, solution, options.settings.generation.largest_size)};
    require_variety(pool.own(), schedule);
    const bool has_sizes = std::ranges::any_of(problem.generators, &PreparedGenerator::takes_size);
    const Palette paint(STDOUT_FILENO);
    const Stopwatch clock;
    FailureSearch search(pool, solution, schedule);
    const auto tally = [&] {
        return format("{} passed in {} ({}seed {})", count_of(search.passed(), "case"),
                      format_seconds(clock.seconds()),
                      has_sizes ? format("largest size {}, ", search.largest_size()) : "", seed);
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
        search.require_some_answer();
        print(paint(Colour::green, tally()) + '\n');
        if (!checks_answers(problem, solution)) {
            print("No answer was checked, only crashes and limits; add a --reference.\n");
        }
        return ExitCode::success;
    }
    log::info("{} on case {}{}; shrinking it", name_of(failure->judgement.verdict),
              with_commas(search.passed() + 1),
              has_sizes ? format(", at size {}", failure->origin.size) : "");
    Found found = shrink_and_confirm(pool, *failure);
    if (is_given_by_its_seed(pool.own(), *failure)) {
        found.command = reproducing_command(options, solution, seed, search.passed() + 1);
    }
    deliver_failure(pool.own(), found, keeper);
    return ExitCode::failure;
}

}  // namespace

ExitCode execute(const StressOptions& options, const Context& context) {
    Workspace workspace;
    const PreparedProblem problem = prepare_to_stress(options, context, workspace);
    log_tools(problem.tools);
    require_built_generators(problem);
    const auto keeper = CaseKeeper::for_options(options);
    const RunnerPool pool(workspace, problem, options.settings.jobs);
    const std::uint64_t seed = choose_seed(options.seed);
    const Palette paint(STDOUT_FILENO);
    ExitCode code = ExitCode::success;
    for (const PreparedSolution& solution : problem.solutions) {
        if (problem.solutions.size() > 1) {
            print(format("{}{}\n", &solution == problem.solutions.data() ? "" : "\n",
                         paint(Colour::bold, printable(solution.name))));
        }
        if (const auto* const failure = std::get_if<BuildFailure>(&solution.program)) {
            print(describe_failure(judge_build_failure(*failure), {}, paint));
            code = std::max(code, failure->is_compile_error ? ExitCode::failure : ExitCode::error);
        } else {
            code = std::max(code, stress_one(pool, solution, options, seed, keeper));
        }
    }
    return code;
}

}  // namespace host
