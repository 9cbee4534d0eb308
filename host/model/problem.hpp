// A problem as every command sees it, wherever it came from.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "model/case.hpp"
#include "model/checker.hpp"
#include "model/expectation.hpp"
#include "model/group.hpp"
#include "model/limits.hpp"
#include "model/plan.hpp"
#include "model/program.hpp"
#include "model/schedule.hpp"

namespace host {

/// The largest size, up to `size`, that a solver with this `max_size` handles.
constexpr std::uint64_t largest_handled(std::uint64_t size, std::uint64_t max_size) {
    return max_size == 0 ? size : std::min(size, max_size);
}

struct Solution {
    std::string name;  ///< a solver's, or a command as typed
    Program program;
    std::string summary{};
    std::uint64_t max_size = 0;  ///< of a generated input; 0 for any
    bool is_reference = false;   ///< declared so, which frees it from the problem's limits
    bool against = false;        ///< from the other build of `bench --against`

    // These are for one that a package ships.
    bool is_shipped = false;
    std::vector<Expectation> expectations{};
    bool is_right = false;     ///< it is declared to be accepted, with the full score
    bool is_too_slow = false;  ///< it is declared to exceed the time limit
    /// The cases on which it has to fit a time limit that is inferred; all, if the list is empty.
    std::optional<std::vector<std::size_t>> sets_time_limit{};

    [[nodiscard]] bool is_same_as(const Solution& other) const {
        return name == other.name && is_plugin(program) == is_plugin(other.program) &&
               against == other.against;
    }
    [[nodiscard]] std::uint64_t largest_up_to(std::uint64_t size) const {
        return largest_handled(size, max_size);
    }
    [[nodiscard]] bool handles(std::uint64_t size) const { return largest_up_to(size) == size; }
};

struct Generator {
    std::string name;  ///< a plugin's, or a command as typed
    Program program;
    SizeRange sizes;

    [[nodiscard]] bool takes_size() const {
        return is_plugin(program) || name.find("{size}") != std::string::npos;
    }

    /// The one that a plugin gives no name, and that messages need not name either.
    [[nodiscard]] bool is_unnamed() const {
        return is_plugin(program) && std::get<PluginFunction>(program).name.empty();
    }
};

/// One of a problem's own commands, for `tasks call`.
struct ProblemCommand {
    std::string name;
    std::string summary;
    PluginFunction function;
};

/// A package that states no time limit has it inferred from its solutions.
struct TimeLimitRule {
    double factor = 2;        ///< on the slowest run
    double resolution_s = 1;  ///< it is rounded up to a multiple of this
};

struct Problem {
    std::string id;        ///< empty for bare cases
    std::string argument;  ///< how to name it to tasks, quoted for a shell
    fs::path path;
    std::string title;
    std::string source;
    std::string statement;

    Limits limits;              ///< its author's
    std::string limits_source;  ///< such as "the sum plugin"
    Limits chosen_limits;       ///< the user's, which come first
    std::optional<TimeLimitRule> time_limit_rule;
    bool infers_time_limit = false;          ///< by that rule, since nobody has stated one
    std::vector<Solution> timing_solutions;  ///< the solutions that show it
    std::vector<Case>
        trial_cases;           ///< those that they run on, if `cases` are not the package's own
    double time_margin = 1.5;  ///< by which a too-slow solution should miss the limit
    std::optional<std::uint64_t> output_limit;  ///< in bytes
    Limits helper_limits;                       ///< the least that its other programs get
    Io io;
    bool raw_input = false;  ///< inputs keep a byte-order mark and CRLF

    std::vector<Case> cases;
    Words secret_files;  ///< what else a solution must not read, such as cases that are not run
    std::vector<CaseRules> case_rules{
        1};                         ///< the first is for a case that is not the package's own
    std::vector<Group> groups;      ///< a package's; the first is the whole problem
    bool is_scored = false;         ///< if not, its groups give only a verdict
    std::optional<Program> grader;  ///< Kattis's, for Group::ScoreRule::grader
    std::vector<Program> case_generators;
    std::vector<Solution> solutions;  ///< the first is the default
    std::vector<Overlay> overlays;    ///< for any source that is judged, as for its own solutions
    std::vector<Constant> constants;
    std::optional<Solution> reference;          ///< gives the answers to generated inputs
    std::vector<Solution> fallback_references;  ///< a plugin's solvers, for sizes that it cannot
    Checker checker;
    /// With testlib's, a checker program then judges the file that it wrote.
    std::optional<CheckerProgram> interactor;
    std::size_t most_passes = 1;        ///< Kattis's multi-pass
    std::vector<Generator> generators;  ///< the first is the default
    std::string size_means;
    std::vector<PlannedGroup> plan;
    std::vector<Validator> validators;
    std::optional<Program> illustrator;
    std::vector<ProblemCommand> commands;
    Words notes;  ///< on what was passed over in reading it, for the user

    /// With its own cases. Given others, it keeps its checker and limits, but not its groups.
    [[nodiscard]] bool is_package() const { return !groups.empty(); }

    /// An interactor needs no answer, and the first of several passes gives none.
    [[nodiscard]] bool has_answers() const { return !interactor && most_passes == 1; }
    [[nodiscard]] bool has_checker_program() const {
        return std::holds_alternative<CheckerProgram>(checker);
    }

    /// An outside checker may need no answer either. One that does fails, and is not passed over.
    [[nodiscard]] bool judges_without_answers() const {
        return !has_answers() ||
               (has_checker_program() && !is_plugin(std::get<CheckerProgram>(checker).program));
    }
    [[nodiscard]] std::optional<Tolerance> tolerance() const {
        return has_checker_program() ? std::nullopt : std::get<Comparison>(checker).tolerance;
    }
    [[nodiscard]] bool checks_interactors_file() const {
        return interactor && !is_plugin(interactor->program) &&
               interactor->protocol == Protocol::testlib && has_checker_program();
    }

    [[nodiscard]] std::vector<const Case*> samples() const;
    /// The largest size, up to this one, that every solution handles.
    [[nodiscard]] std::uint64_t largest_common_size(std::uint64_t size) const;
    /// The solution that is taken as right on a generated input of that size; null if none is.
    [[nodiscard]] const Solution* reference_for(std::uint64_t size) const;

    // Each of these throws, with a suggestion, for what the problem does not have.

    /// An empty name means the default.
    [[nodiscard]] const Solution& solution(const std::string& name) const;
    /// Samples count from 1.
    [[nodiscard]] const Case& sample(std::size_t number) const;
    [[nodiscard]] const Generator& generator(std::size_t index = 0) const;
    [[nodiscard]] std::size_t generator_index(const std::string& name) const;
    /// Some generator has to make it.
    void require_size(std::uint64_t size) const;

    template <class Part>
    const Part& required(const std::optional<Part>& part, std::string_view name) const {
        if (!part) throw_missing(name);
        return *part;
    }

private:
    [[noreturn]] void throw_missing(std::string_view part) const;
};

}  // namespace host
