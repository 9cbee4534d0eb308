#include "prepare/selection.hpp"

#include <algorithm>

#include "base/files/file_kinds.hpp"
#include "base/system/log.hpp"
#include "prepare/generators.hpp"
#include "problems/solutions/command_line.hpp"
#include "problems/solutions/paths.hpp"

namespace host {
namespace {

Words distinct(const Words& words) {
    Words kept;
    for (const auto& word : words) {
        if (std::ranges::count(kept, word) == 0) kept.push_back(word);
    }
    return kept;
}

void override_files(Problem& problem, const JudgingOptions& options) {
    const bool has_stem = options.files || options.files_as;
    if (!has_stem && !options.input_file && !options.output_file) return;
    if (!options.names_a_program()) {
        throw Error(
            "named files are for a --solution or a --command; a plugin's solver opens no files");
    }
    if (options.files && problem.id.empty()) {
        throw Error("--files takes its name from a PROBLEM; give one, or use --files-as NAME");
    }
    const fs::path named = options.files_as.value_or(problem.id);
    const bool has_ending = is_one_of(named.extension().native(), {".in", ".out"});
    const std::string stem = has_ending ? named.stem() : named;
    if (has_stem) problem.io = {stem + ".in", stem + ".out"};
    problem.io = {options.input_file.value_or(problem.io.input_file),
                  options.output_file.value_or(problem.io.output_file)};
    if (problem.io.input_file == problem.io.output_file) {
        throw Error("the input and the output cannot both be {}", problem.io.input_file);
    }
}

void override_checker(Problem& problem, const JudgingOptions& options) {
    if (options.protocol && !options.checker && !options.interactor) {
        throw Error("--checker-protocol needs a --checker or an --interactor");
    }
    if (options.checker) {
        problem.checker = CheckerProgram{parse_command_or_source(*options.checker),
                                         options.protocol.value_or(Protocol::testlib)};
    } else if (options.exact || options.tolerance) {
        if (problem.has_checker_program()) {
            return log::warning("{} has a checker, which takes over from --exact and --tolerance",
                                problem.id);
        }
        Comparison comparison{options.exact ? Comparison::Unit::lines : Comparison::Unit::tokens};
        if (options.tolerance) comparison.tolerance = {*options.tolerance, *options.tolerance};
        problem.checker = comparison;
        for (CaseRules& rules : problem.case_rules) rules.comparison.reset();
    }
}

void override_interactor(Problem& problem, const JudgingOptions& options) {
    if (options.interactor) {
        const Protocol protocol = options.protocol.value_or(Protocol::testlib);
        if (protocol == Protocol::cms) {
            throw Error("CMS's managers are not supported as interactors");
        }
        problem.interactor = {parse_command_or_source(*options.interactor), protocol};
        if (!options.checker) problem.checker = Comparison();
    }
    if (!problem.interactor) return;
    if (options.exact || options.tolerance ||
        (options.checker && !problem.checks_interactors_file())) {
        throw Error("the interactor gives the verdict, so no output is left to compare or check");
    }
    if (options.files || options.files_as || options.input_file || options.output_file) {
        throw Error("an interactive solution uses standard input and output, not named files");
    }
}

bool is_built_from_source(const Problem& problem) {
    return std::ranges::any_of(problem.solutions, [](const Solution& solution) {
        const auto* const function = std::get_if<PluginFunction>(&solution.program);
        return function && !function->file.source.empty();
    });
}

void choose_timing_solutions(Problem& problem) {
    problem.infers_time_limit =
        problem.time_limit_rule && !problem.limits.cpu_s && !problem.chosen_limits.cpu_s;
    if (!problem.infers_time_limit) problem.timing_solutions.clear();
}

void choose_solutions(Problem& problem, const JudgingOptions& options, OwnSolutions by_default) {
    std::vector<Solution> chosen;
    for (const auto& name : distinct(options.solvers)) chosen.push_back(problem.solution(name));
    if (chosen.empty() && by_default == OwnSolutions::first) chosen = {problem.solution("")};
    if (chosen.empty() && by_default == OwnSolutions::all) chosen = problem.solutions;
    if (chosen.empty() && by_default == OwnSolutions::right) {
        std::ranges::copy_if(problem.solutions, std::back_inserter(chosen),
                             [](const Solution& own) { return own.is_right || !own.is_shipped; });
    }
    for (Solution& solution : solutions_at(options.solutions)) {
        if (auto* const source = std::get_if<Source>(&solution.program)) {
            source->sanitized = options.sanitize;
            source->overlays = problem.overlays;
            source->constants = problem.constants;
        }
        chosen.push_back(std::move(solution));
    }
    for (const auto& command : distinct(options.commands)) {
        chosen.push_back({command, parse_command(command, problem.io)});
    }
    problem.solutions = std::move(chosen);
}

}  // namespace

void apply_overrides(Problem& problem, const JudgingOptions& options, OwnSolutions by_default) {
    if (options.sanitize && options.solutions.empty() && !is_built_from_source(problem)) {
        throw Error("--sanitize is for a --solution, or a plugin's source, in C or C++");
    }
    problem.chosen_limits = options.limits;
    problem.raw_input = options.raw_input;
    override_files(problem, options);
    override_checker(problem, options);
    override_interactor(problem, options);
    choose_generators(problem, options.generators, options.largest_size);
    if (options.reference) choose_reference(problem, *options.reference);
    choose_timing_solutions(problem);
    choose_solutions(problem, options, by_default);
    const bool has_outside_interactor =
        problem.interactor && !is_plugin(problem.interactor->program);
    if ((has_outside_interactor || problem.most_passes > 1) &&
        std::ranges::any_of(problem.solutions, is_plugin, &Solution::program)) {
        throw Error(
            "a plugin's solver can talk only to that plugin's interactor, in one pass; give a "
            "--solution");
    }
}

}  // namespace host
