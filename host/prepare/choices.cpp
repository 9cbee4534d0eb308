#include "prepare/choices.hpp"

#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "problems/solutions/command_line.hpp"
#include "problems/solutions/paths.hpp"
#include "toolchain/commands.hpp"

namespace host {
namespace {

Words distinct(const Words& words) {
    Words kept;
    for (const auto& word : words) {
        if (std::ranges::count(kept, word) == 0) kept.push_back(word);
    }
    return kept;
}

Code built_with(Code program, const BuildOptions& options) {
    if (auto* const source = std::get_if<Source>(&program)) source->build = options;
    return program;
}

/// A checker, a generator or a reference gets the user's flags, but is not what is being debugged.
Code users_helper(const std::string& command, const Settings& settings, const Io& io = {}) {
    return built_with(parse_command_or_source(command, io), {settings.build.flags});
}

/// Sizes mean nothing to a generator that is not told them.
Generator outside_generator(const std::string& command, const Settings& settings) {
    constexpr std::uint64_t default_size = 100;
    const auto size = settings.generation.largest_size;
    Code program = users_helper(command, settings);
    auto* const source = std::get_if<Source>(&program);
    Words& words = source ? source->arguments.words : std::get<CommandLine>(program).words;
    if (!uses(words, "{seed}")) words.emplace_back("{seed}");
    Generator generator{command, std::move(program), {1, 1}};
    if (generator.takes_size()) {
        generator.sizes.max = std::max<std::uint64_t>(size.value_or(default_size), 1);
    } else if (size) {
        throw Error(
            "the generator is not told a size; write --generator {}",
            shell_quote(command + (mentions(command, "{seed}") ? " {size}" : " {seed} {size}")));
    }
    return generator;
}

/// A mistyped name should get a suggestion, and not be taken for a missing program.
template <class Item>
bool names_one_of(const std::vector<Item>& own, const std::string& name) {
    if (std::ranges::count(own, name, &Item::name) > 0) return true;
    return !own.empty() && is_valid_id(name) && !find_on_path(name) && !fs::exists(name);
}

/// A user's source gets what the package adds to its own solutions, such as a grader.
Code under_rules(Code program, const SolutionRules& rules) {
    if (auto* const source = std::get_if<Source>(&program)) {
        source->overlays = rules.overlays;
        source->constants = rules.constants;
        source->dialects = rules.dialects;
        source->runs_among_its_files = rules.runs_among_its_files;
    }
    return program;
}

bool is_taken_by_default(const Solution& own, Purpose::Solutions which) {
    using enum Purpose::Solutions;
    return which == all || (which == right && (own.claims.is_right || !own.claims.is_in_package));
}

std::vector<Solution> own_solutions(const Problem& problem, const Words& names,
                                    Purpose::Solutions by_default) {
    if (names.empty() && by_default == Purpose::Solutions::first) return {problem.solution("")};
    std::vector<Solution> chosen;
    for (const auto& name : distinct(names)) {
        // There are two of a name under `bench --against`.
        const auto is_it = [&](const Solution& own) { return own.name == name; };
        std::ignore = problem.solution(name);
        std::ranges::copy_if(problem.solutions, std::back_inserter(chosen), is_it);
    }
    for (const Solution& own : problem.solutions) {
        if (names.empty() && is_taken_by_default(own, by_default)) chosen.push_back(own);
    }
    return chosen;
}

}  // namespace

Io choose_io(const Problem& problem, const Settings& settings) {
    const FileSettings& files = settings.files;
    if (!files.any()) return problem.solution_rules.io;
    if (!settings.solutions.names_a_program()) {
        throw Error(
            "named files are for a --solution or a --command; a plugin's solver opens no files");
    }
    if (files.named_after_problem && problem.id.empty()) {
        throw Error("--files takes its name from a PROBLEM; give one, or use --files-as NAME");
    }
    if (problem.judging.interactor || settings.check.interactor) {
        throw Error("an interactive solution uses standard input and output, not named files");
    }
    const fs::path named = files.stem.value_or(problem.id);
    const bool has_ending = is_any_case_of(named.extension().native(), {".in", ".out"});
    const std::string stem = has_ending ? named.stem() : named;
    const Io usual = files.named_after_problem || files.stem ? Io{stem + ".in", stem + ".out"}
                                                             : problem.solution_rules.io;
    Io io{files.input.value_or(usual.input_file), files.output.value_or(usual.output_file)};
    if (io.input_file == io.output_file) {
        throw Error("the input and the output cannot both be {}", io.input_file);
    }
    return io;
}

Judging choose_judging(const Problem& problem, const Settings& settings) {
    const auto& [checker, interactor, chosen_protocol, exact, tolerance, ignores_case] =
        settings.check;
    if (chosen_protocol && !checker && !interactor) {
        throw Error("--checker-protocol needs a --checker or an --interactor");
    }
    const Protocol protocol = chosen_protocol.value_or(Protocol::testlib);
    Judging judging = problem.judging;
    if (interactor) {
        judging.interactor = {users_helper(*interactor, settings), protocol};
        judging.checker.reset();
    }
    if (checker) judging.checker = {users_helper(*checker, settings), protocol};
    const bool compares = exact || tolerance;
    if (judging.interactor && (compares || (checker && !judging.checks_interactors_file()))) {
        throw Error("the interactor gives the verdict, so no output is left to compare or check");
    }
    if (compares && judging.checker) {
        log::warning("{} has a checker, which takes over from --exact and --tolerance", problem.id);
    } else if (compares) {
        judging.comparison = {exact ? Comparison::Unit::lines : Comparison::Unit::tokens};
        if (tolerance) judging.comparison.tolerance = {*tolerance, *tolerance};
        for (CaseRules& rules : judging.case_rules) rules.comparison.reset();
    }
    if (ignores_case) {
        judging.comparison.ignores_case = true;
        for (CaseRules& rules : judging.case_rules) {
            if (rules.comparison) rules.comparison->ignores_case = true;
        }
    }
    return judging;
}

std::vector<Generator> choose_generators(const Problem& problem, const Settings& settings) {
    const auto& own = problem.generation.generators;
    if (settings.generation.generators.empty()) return own;
    std::vector<Generator> chosen;
    for (const auto& name : distinct(settings.generation.generators)) {
        chosen.push_back(names_one_of(own, name) ? find_named(own, name, problem.id, "generator")
                                                 : outside_generator(name, settings));
    }
    return chosen;
}

std::vector<Validator> choose_validators(const Problem& problem, const Settings& settings) {
    const auto& command = settings.generation.validator;
    if (!command) return problem.generation.validators;
    return {{*command, users_helper(*command, settings), Protocol::testlib, true}};
}

std::vector<Solution> choose_solutions(const Problem& problem, const Settings& settings,
                                       Purpose purpose, const Io& io,
                                       std::vector<Solution> handed_in) {
    const auto& [solvers, paths, commands, download] = settings.solutions;
    const bool is_from_source = problem.plugin() && !problem.plugin()->source.empty();
    if (purpose.judges && settings.build.sanitize && paths.empty() && !download &&
        !is_from_source) {
        throw Error("--sanitize is for a --solution, or a plugin's source, in C or C++");
    }
    std::vector<Solution> chosen = own_solutions(problem, solvers, purpose.solutions);
    for (Solution& own : chosen) {
        BuildOptions options = settings.build;
        // A package says how its own programs are built, at least when they are judged.
        if (problem.is_package()) options.flags.clear();
        if (problem.is_package() && purpose.judges) options = {};
        // Sanitizers get longer limits, so a solution that is declared too slow might pass.
        if (purpose.judges && own.claims.is_too_slow) options.sanitize = false;
        own.program = built_with(own.program, options);
    }
    for (Solution& users : download ? std::move(handed_in) : solutions_at(paths)) {
        users.program =
            built_with(under_rules(users.program, problem.solution_rules), settings.build);
        chosen.push_back(std::move(users));
    }
    for (const auto& command : distinct(commands)) {
        chosen.push_back({command, parse_command(command, io)});
    }
    return chosen;
}

std::optional<Solution> choose_reference(const Problem& problem, const Settings& settings,
                                         const Io& io) {
    const auto& name = settings.generation.reference;
    if (!name) return problem.reference;
    Solution reference = names_one_of(problem.solutions, *name)
                             ? problem.solution(*name)
                             : Solution{*name, under_rules(users_helper(*name, settings, io),
                                                           problem.solution_rules)};
    reference.claims.is_reference = true;
    return reference;
}

}  // namespace host
