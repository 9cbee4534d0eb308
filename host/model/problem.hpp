// What a problem's author described, wherever it came from. Nothing changes one once it is read.
#pragma once

#include "model/case.hpp"
#include "model/generation.hpp"
#include "model/group.hpp"
#include "model/limits.hpp"
#include "model/solution.hpp"

namespace host {

struct Description {
    std::string title;
    std::string source;
    std::string statement;
    Words notes;  ///< on what was passed over in reading it, for the user
};

/// A package that states no time limit has it inferred from some of its solutions.
struct TimeLimitRule {
    double factor = 2;        ///< on the slowest run
    double resolution_s = 1;  ///< it is rounded up to a multiple of this
    std::vector<Solution> solutions{};
};

struct ProblemLimits {
    Limits stated;
    std::string source;  ///< such as "the sum plugin"
    std::optional<TimeLimitRule> time_rule;
    double time_margin = 1.5;  ///< by which a too-slow solution should miss the limit
    Limits of_helpers;         ///< the least that its other programs get
};

struct TestData {
    std::vector<Case> cases;
    Scoring scoring;
    std::vector<Code> generators;  ///< of the cases that a package leaves to be made
    Words secret_files;            ///< what else a solution must not read
};

/// What holds for any solution, the user's as well as the author's.
struct SolutionRules {
    Io io;
    std::vector<Overlay> overlays;
    std::vector<Constant> constants;
    // These are as in Source.
    Words dialects;
    bool runs_among_its_files = false;
};

/// One of a plugin's own commands, for `tasks call`.
struct ProblemCommand {
    std::string name;
    std::string summary;
    PluginFunction function;
};

struct Problem {
    std::string id;        ///< empty for bare cases
    std::string argument;  ///< how to name it to tasks, quoted for a shell
    fs::path path;
    Description about;
    ProblemLimits limits;
    Judging judging;
    TestData tests;
    Generation generation;
    SolutionRules solution_rules;
    std::vector<Solution> solutions;    ///< the first is the default
    std::optional<Solution> reference;  ///< gives the answers that are not stored
    std::optional<PluginFunction> illustrator;
    std::vector<ProblemCommand> commands;

    /// Every package has groups. A plugin has a plan in their place.
    [[nodiscard]] bool is_package() const { return !tests.scoring.groups.empty(); }

    /// A Kattis judge hands on the stored bytes, whereas Polygon's depend on where they were
    /// packed.
    [[nodiscard]] bool validates_raw_bytes() const {
        return std::ranges::count(generation.validators, Protocol::kattis, &Validator::protocol) >
               0;
    }

    /// Null for a problem that is no plugin's.
    [[nodiscard]] const PluginFile* plugin() const;
    [[nodiscard]] std::vector<Case> samples() const;

    // Each of these throws, with a suggestion, for what the problem does not have.

    /// An empty name means the default.
    [[nodiscard]] const Solution& solution(const std::string& name) const;
    /// Samples count from 1.
    [[nodiscard]] Case sample(std::size_t number) const;
};

}  // namespace host
