#include <unistd.h>

#include <algorithm>

#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/console.hpp"
#include "commands/shared/failure_text.hpp"
#include "commands/shared/hunt.hpp"
#include "commands/shared/kept_case.hpp"
#include "commands/shared/single.hpp"
#include "commands/shared/stressed.hpp"
#include "judge/failure.hpp"
#include "prepare/prepare.hpp"
#include "report/terminal/verdict_text.hpp"

namespace host {
namespace {

constexpr double default_duration_s = 5;

SearchBounds choose_bounds(const StressOptions& options) {
    SearchBounds bounds;
    if (options.iterations) bounds.cases = *options.iterations;
    if (options.duration_s || !options.iterations) {
        bounds.seconds = options.duration_s.value_or(default_duration_s);
    }
    return bounds;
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

bool checks_answers(const PreparedProblem& problem, const PreparedSolution& solution) {
    const auto is_another = [&](const PreparedSolution& other) {
        return !are_same_solution(solution, other);
    };
    return problem.judging.works_without_answers() ||
           (problem.reference && is_another(*problem.reference)) ||
           std::ranges::any_of(problem.solvers, is_another);
}

/// Stresses the solutions of one problem in turn.
class Stresser {
public:
    Stresser(const StressOptions& options, const Workspace& workspace, PreparedProblem problem)
        : options_(options), workspace_(workspace), problem_(std::move(problem)) {}

    ExitCode run() {
        // The accepted solutions pass the stored cases, and share the time.
        const bool are_all_accepted = std::ranges::all_of(problem_.solutions, [](const auto& each) {
            return each.claims.is_in_package && each.claims.is_right;
        });
        HuntOptions hunt{choose_seed(options_.seed), choose_bounds(options_),
                         options_.settings.generation.largest_size, !are_all_accepted};
        if (are_all_accepted && !options_.duration_s) {
            hunt.bounds.seconds =
                std::max(1.0, hunt.bounds.seconds / static_cast<double>(problem_.solutions.size()));
        }
        ExitCode code = ExitCode::success;
        for (const PreparedSolution& solution : problem_.solutions) {
            if (are_all_accepted && problem_.judging.has_answers() &&
                are_same_solution(solution, problem_.reference.value())) {
                continue;
            }
            if (problem_.solutions.size() > 1 || are_all_accepted) {
                print(format("{}{}\n", &solution == problem_.solutions.data() ? "" : "\n",
                             paint_(Colour::bold, printable(solution.name))));
            }
            if (const auto* const failure = std::get_if<BuildFailure>(&solution.program)) {
                print(describe_failure(judge_build_failure(*failure), {}, paint_));
                code =
                    std::max(code, failure->is_compile_error ? ExitCode::failure : ExitCode::error);
            } else {
                code = std::max(code, stress(solution, hunt));
            }
        }
        return code;
    }

private:
    ExitCode stress(const PreparedSolution& solution, HuntOptions options, int ties = 0) {
        const RunnerPool pool(workspace_, problem_, options_.settings.jobs);
        const Hunt hunt = hunt_for_failure(pool, solution, options);
        if (!hunt.failure) {
            print(paint_(Colour::green, hunt.remark) + '\n' +
                  describe_skipped(hunt.skipped, paint_));
            if (!checks_answers(problem_, solution)) {
                print("No answer was checked, only crashes and limits; add a --reference.\n");
            }
            return ExitCode::success;
        }
        const auto testimonies = ask_witnesses(pool.own(), *hunt.failure);
        if (std::ranges::all_of(testimonies, &Testimony::agrees)) {
            deliver(solution, hunt, describe_case(pool.own(), *hunt.failure, paint_), options.seed,
                    keeper_);
            return ExitCode::failure;
        }
        // Its answer is in doubt, so it is not kept as a case.
        deliver(solution, hunt, describe_dispute(*hunt.failure, testimonies, paint_), options.seed,
                std::nullopt);
        const ExitCode code = solution.claims.is_in_package ? ExitCode::failure : ExitCode::error;
        auto majority = majority_of(testimonies);
        const bool contradicts_stored_answer = !hunt.failure->reference && hunt.failure->answer;
        if (contradicts_stored_answer || options_.settings.generation.reference) return code;
        if (majority.empty() || majority.size() == problem_.witnesses.size()) {
            if (solution.claims.is_right) return code;
            if (hunt.stored &&
                std::ranges::all_of(ask_witnesses(pool.own(), *hunt.stored), &Testimony::agrees)) {
                print(format("\nThey do agree on {}:\n\n{}", printable(hunt.stored->stored_name),
                             describe_case(pool.own(), *hunt.stored, paint_)));
                return ExitCode::failure;
            }
            if (ties == 2) return code;
            print("\nThe search starts again, for an input on which they agree.\n\n");
            ++options.seed;
            return stress(solution, options, ties + 1) == ExitCode::failure ? ExitCode::failure
                                                                            : code;
        }
        const bool is_outvoted =
            solution.claims.is_right && std::ranges::none_of(majority, [&](const auto& each) {
                return are_same_solution(each, solution);
            });
        problem_.reference = are_same_solution(majority[0], solution) ? majority[1] : majority[0];
        problem_.witnesses = std::move(majority);
        if (is_outvoted) return code;
        print(format("\nMost agree with {}. The search starts again without the others.\n\n",
                     printable(problem_.reference->name)));
        return stress(solution, options) == ExitCode::failure ? ExitCode::failure : code;
    }

    /// Shows the failure and saves it. If one of those cannot be done, the other still is.
    void deliver(const PreparedSolution& solution, const Hunt& hunt, std::string text,
                 std::uint64_t seed, const std::optional<CaseKeeper>& keeper) const {
        const StressCase& failure = hunt.failure.value();
        Console console;
        text += '\n' + printable_lines(hunt.remark + '\n');
        if (hunt.skipped.unanswered > 0 || failure.origin) {
            text += describe_skipped(hunt.skipped, paint_);
        }
        text +=
            hunt.iterations
                ? format("\n{}\n  {}\n", paint_(Colour::bold, "To reproduce"),
                         printable(reproducing_command(options_, solution, seed, *hunt.iterations)))
                : "\nThe generator ignores its seed, so no command repeats this; --save keeps "
                  "it.\n";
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

    const StressOptions& options_;
    const Workspace& workspace_;
    PreparedProblem problem_;
    std::optional<CaseKeeper> keeper_ = CaseKeeper::for_options(options_);
    Palette paint_{STDOUT_FILENO};
};

}  // namespace

ExitCode execute(const StressOptions& options, const Context& context) {
    Workspace workspace;
    PreparedProblem problem = prepare_to_stress(options, context, workspace);
    log_tools(problem.tools);
    require_built_generators(problem);
    return Stresser(options, workspace, std::move(problem)).run();
}

}  // namespace host
