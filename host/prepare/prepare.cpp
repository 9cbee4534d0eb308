#include "prepare/prepare.hpp"

#include <set>

#include "base/files/file_kinds.hpp"
#include "base/files/layout.hpp"
#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "judge/batch/earlier_runs.hpp"
#include "prepare/builds.hpp"
#include "prepare/cases.hpp"
#include "prepare/limits.hpp"
#include "prepare/time_limit.hpp"

namespace host {
namespace {

bool has_work(const Selection& selection) {
    return !selection.purpose.judges || selection.purpose.invents_inputs ||
           !selection.solutions.empty();
}

void confine(Workspace& workspace, std::span<const Selection> selections) {
    Words programs;
    bool makes_cases = false;
    for (const Selection& selection : selections) {
        makes_cases = makes_cases || std::ranges::any_of(selection.cases, &Case::is_unmade) ||
                      std::ranges::any_of(selection.problem->tests.cases, &Case::is_unmade);
        for (const Code* code : selection.programs()) {
            if (const auto* const source = std::get_if<Source>(code)) {
                programs.push_back(source->path);
            }
            if (const auto* const command = std::get_if<CommandLine>(code)) {
                programs = std::move(programs) + command->words;
            }
        }
    }
    if (programs.empty()) return;
    const auto secrets = [&](const std::function<void(const std::string&)>& hide) {
        for (const Selection& selection : selections) {
            selection.for_each_secret([&](const auto& file, const auto& /*name*/) { hide(file); });
        }
        if (const auto cache = user_cache_folder(); cache && makes_cases) {
            std::error_code read_only;
            fs::create_directories(*cache, read_only);  // what is not there cannot be hidden
            hide(*cache);
        }
    };
    workspace.confine(secrets, programs);
}

void require_helper(const Built& program, std::string_view role, const std::string& name) {
    const auto* const failure = std::get_if<BuildFailure>(&program);
    if (!failure) return;
    print_stderr(printable_lines(failure->complaint));
    throw Error("the {} '{}' cannot be built: {}", role, name, failure->reason);
}

/// Puts one PreparedProblem together, once its programs are built.
class Preparation {
public:
    Preparation(const Selection& selection, const Builds& builds, const Workspace& workspace)
        : selection_(selection), builds_(builds), workspace_(workspace) {}

    /// A problem whose time limit cannot be inferred throws if it `is_alone`. Otherwise each of its
    /// cases is a fault, so that the rest of a contest goes on.
    [[nodiscard]] PreparedProblem prepare(bool is_alone) const {
        PreparedProblem prepared = with_cases(helpers(), selection_.cases, selection_.has_groups());
        prepared.scoring = selection_.scoring;
        InferredLimit inferred;
        try {
            if (selection_.infers_time_limit()) inferred = infer_limit(prepared);
        } catch (const Error& error) {
            if (is_alone) throw;
            std::vector<Case> faults;
            for (const Case& each : prepared.cases) {
                faults.push_back({each.name, CaseFault{error.what()}, each.groups});
            }
            prepared.cases = std::move(faults);
        }
        const auto inferred_s = inferred.cpu_s > 0 ? std::optional(inferred.cpu_s) : std::nullopt;
        // The runs that showed the limit had the package's own cases and its own memory limit.
        const bool can_reuse_runs = selection_.has_groups() && !settings_.limits.memory_bytes;
        for (const Solution& accepted : selection_.witnesses) {
            prepared.witnesses.push_back(with_limits(accepted, settings_.limits, inferred_s));
        }
        for (const Solution& solution : selection_.solutions) {
            auto& added = prepared.solutions.emplace_back(
                with_limits(solution, settings_.limits, inferred_s));
            if (can_reuse_runs && solution.claims.is_in_package) {
                added.known = inferred.judgements[solution.name];
            }
        }
        return prepared;
    }

private:
    [[nodiscard]] PreparedSolution with_limits(
        const Solution& solution, const Limits& chosen,
        std::optional<double> inferred_s = std::nullopt) const {
        PreparedSolution prepared{.name = solution.name,
                                  .program = builds_.of(solution.program),
                                  .limits = chosen_limits(chosen),
                                  .claims = solution.claims,
                                  .against = solution.against};
        if (!is_plugin(prepared.program) && !selection_.judging.interactor) {
            // The user's named files are for the user's programs.
            prepared.io =
                solution.claims.is_in_package ? problem_.solution_rules.io : selection_.io;
        }
        if (!selection_.purpose.judges) return prepared;
        prepared.limits = solution_limits(problem_.limits, inferred_s, chosen, solution.claims,
                                          is_sanitized(prepared.program));
        const auto credit_the_file = [](std::string& source, std::string_view option) {
            source = replace_all(source, option, settings_file_name);
        };
        if (!settings_.typed_limits.cpu_s) {
            credit_the_file(prepared.limits.time_source, "--time-limit");
        }
        if (!settings_.typed_limits.memory_bytes) {
            credit_the_file(prepared.limits.memory_source, "--memory-limit");
        }
        for (const auto& [language, factor] : settings_.time_factors) {
            if (language != builds_.language_of(solution.program)) continue;
            prepared.limits.values.cpu_s = factor * prepared.limits.values.cpu_s.value();
            prepared.limits.time_source += format(", times {:g} for {}", factor, language);
            break;
        }
        if (solution.claims.is_too_slow) {
            constexpr double most_margin = 2;
            prepared.extended_cpu_s = prepared.limits.values.cpu_s.value() *
                                      std::clamp(problem_.limits.time_margin, 1.0, most_margin);
        } else if (selection_.purpose.remembers_runs && !solution.claims.is_right &&
                   !is_plugin(prepared.program)) {
            // Only a run that is well past its limit need not be made again.
            prepared.extended_cpu_s = prepared.limits.values.cpu_s.value() * (1 + margin_of_noise);
        }
        return prepared;
    }

    [[nodiscard]] std::optional<PreparedChecker> built(
        const std::optional<Checker>& checker) const {
        if (!checker) return std::nullopt;
        return {{builds_.of(checker->program), checker->protocol, checker->points}};
    }

    [[nodiscard]] std::optional<Built> built(const std::optional<Code>& code) const {
        return code ? std::optional(builds_.of(*code)) : std::nullopt;
    }

    /// All but the cases and the solutions.
    [[nodiscard]] PreparedProblem helpers() const {
        const Judging& judging = selection_.judging;
        PreparedProblem prepared;
        prepared.id = problem_.id;
        prepared.argument = problem_.argument;
        prepared.judging = {judging.comparison,        built(judging.checker),
                            built(judging.interactor), built(judging.grader),
                            judging.most_passes,       judging.case_rules,
                            judging.communication};
        prepared.raw_input = settings_.cases.raw_input;
        prepared.helper_limits = helper_limits(problem_.limits);
        if (selection_.reference) {
            // A brute force is written in haste, and need not use the solution's files.
            prepared.reference.emplace(with_limits(*selection_.reference, settings_.limits))
                .io.may_use_streams = true;
        }
        for (const Solution& own : problem_.solutions) {
            if (!selection_.purpose.judges || !is_plugin(own.program) || own.against) continue;
            prepared.solvers.push_back(with_limits(own, settings_.limits));
        }
        for (const auto& [name, program, sizes] : selection_.generators) {
            prepared.generators.push_back({name, builds_.of(program), sizes});
        }
        // A plugin's validator costs no build, and checks the cases of its plan.
        if (selection_.purpose.validates || !problem_.is_package()) {
            for (const auto& [name, program, protocol, either_way] : selection_.validators) {
                if (!selection_.purpose.validates && !is_plugin(program.value())) continue;
                prepared.validators.push_back({name, built(program), protocol, either_way});
            }
        }
        if (problem_.is_package() && selection_.purpose.invents_inputs) {
            std::set<std::size_t, std::greater<>> used;
            for (const Case& each : problem_.tests.cases) used.insert(each.rules);
            prepared.rules_of_groups.assign(used.begin(), used.end());
        }
        prepared.illustrator = problem_.illustrator;
        prepared.tools = builds_.tools();
        for (const auto& [language, factor] : settings_.time_factors) {
            if (prepared.tools.contains(language)) prepared.time_factors.emplace(language, factor);
        }
        return prepared;
    }

    [[nodiscard]] PreparedProblem with_cases(PreparedProblem prepared, const CaseList& cases,
                                             bool are_grouped) const {
        std::vector<Built> generators;
        if (std::ranges::any_of(cases, &Case::is_unmade)) {
            for (const Code& code : problem_.tests.generators) {
                generators.push_back(builds_.of(code));
            }
        }
        prepared.cases = make_cases(cases, prepared, generators, workspace_, settings_.jobs);
        if (are_grouped) {
            prepared.first_alike = find_first_alike(prepared.cases, prepared.judging.case_rules);
        }
        return prepared;
    }

    /// The limit is the package's, so it is found on the package's cases, and with no user's limit.
    [[nodiscard]] InferredLimit infer_limit(const PreparedProblem& prepared) const {
        const TimeLimitRule& rule = problem_.limits.time_rule.value();
        PreparedProblem timed =
            selection_.has_groups() ? prepared : with_cases(prepared, problem_.tests.cases, true);
        for (const Solution& solution : rule.solutions) {
            timed.solutions.push_back(with_limits(solution, {longest_timing_run_s, std::nullopt}));
        }
        // If those solutions are to be judged anyway, timing them afresh costs nothing.
        const bool are_judged =
            selection_.has_groups() &&
            std::ranges::any_of(selection_.solutions, [](const Solution& solution) {
                return solution.claims.sets_time_limit.has_value();
            });
        Settings timing = settings_;
        timing.is_fresh = timing.is_fresh || (are_judged && !selection_.purpose.remembers_runs);
        return infer_time_limit(timed, rule, !are_judged, workspace_, timing);
    }

    const Selection& selection_;
    const Problem& problem_ = *selection_.problem;
    const Settings& settings_ = *selection_.settings;
    const Builds& builds_;
    const Workspace& workspace_;
};

}  // namespace

std::vector<PreparedProblem> prepare(std::span<const Selection> selections, Workspace& workspace,
                                     const Outputs& outputs) {
    std::vector<const Selection*> needed;
    for (const Selection& selection : selections) {
        outputs.protect(selection);
        if (has_work(selection)) needed.push_back(&selection);
    }
    if (!needed.empty() && !needed.front()->settings->unconfined) confine(workspace, selections);
    const Builds builds(needed, workspace, outputs);
    std::vector<PreparedProblem> prepared;
    for (const Selection& selection : selections) {
        prepared.push_back(
            has_work(selection)
                ? Preparation(selection, builds, workspace).prepare(selections.size() == 1)
                : PreparedProblem());
    }
    return prepared;
}

PreparedProblem prepare(const Problem& problem, const Settings& settings, Purpose purpose,
                        Workspace& workspace, const Outputs& outputs) {
    const Selection selection = select(problem, settings, purpose);
    return std::move(prepare({&selection, 1}, workspace, outputs).front());
}

void require_built_generators(const PreparedProblem& problem) {
    for (const PreparedGenerator& generator : problem.generators) {
        require_helper(generator.program, "generator", generator.name);
    }
    for (const auto& [name, program, protocol, either_way] : problem.validators) {
        if (program) require_helper(*program, "validator", name);
    }
    if (problem.reference && (!problem.generators.empty() || problem.can_validate())) {
        require_helper(problem.reference->program, "reference", problem.reference->name);
    }
}

void log_tools(const std::map<std::string, std::string>& tools) {
    for (const auto& [language, tool] : tools) log::info("{}: {}", language, tool);
}

PreparedSolution prepare_solver(const PluginFunction& solver, const Limits& chosen) {
    return {solver.name, solver, chosen_limits(chosen)};
}

}  // namespace host
