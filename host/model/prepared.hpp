// A problem that is ready to be judged: its programs are built, its cases made and its limits
// final. `prepare` makes it from a Problem and the user's Settings.
#pragma once

#include <algorithm>
#include <map>

#include "model/problem.hpp"

namespace host {

struct PreparedSolution {
    std::string name;
    Built program;
    SolutionLimits limits{};
    Io io{};
    Claims claims{};
    bool against = false;  ///< from the other build of `bench --against`

    /// For one that is declared too slow: how long it is let run, to show by how much it is.
    std::optional<double> extended_cpu_s{};
    /// By case, the runs that showed the time limit, which need not be made again.
    std::map<std::size_t, Judgement> known{};
};

using PreparedChecker = CheckerOf<Built>;
using PreparedGenerator = GeneratorOf<Built>;

struct PreparedProblem {
    std::string id;
    std::string argument;  ///< how to name it to tasks, quoted for a shell
    JudgingOf<Built> judging;
    bool raw_input = false;  ///< inputs keep a byte-order mark and CRLF
    /// For its other programs, and a solution that is run for its answer. They only stop a runaway.
    SolutionLimits helper_limits;

    CaseList cases;  ///< one that could not be made is a CaseFault
    Scoring scoring;
    /// With groups: for each case, the first that is alike in all but name. That one is run for
    /// all.
    std::vector<std::size_t> first_alike;

    std::vector<PreparedSolution> solutions;  ///< those that are to be judged
    std::optional<PreparedSolution> reference;
    std::vector<PreparedSolution> solvers;  ///< all of a plugin's, for sizes beyond the reference's

    std::vector<PreparedSolution> witnesses;  ///< the accepted ones, to ask before blaming another

    std::vector<PreparedGenerator> generators;
    std::vector<ValidatorOf<Built>> validators;
    /// Those that the package's own cases have, the last group's first. A new input may be in any.
    std::vector<std::size_t> rules_of_groups{0};
    std::optional<PluginFunction> illustrator;
    std::map<std::string, std::string> tools;    ///< by language, the compiler or interpreter used
    std::map<std::string, double> time_factors;  ///< for those of them that have one

    [[nodiscard]] bool can_validate() const {
        return std::ranges::any_of(validators,
                                   [](const auto& each) { return each.program.has_value(); });
    }
    [[nodiscard]] bool validates_by_plugin() const {
        return std::ranges::any_of(
            validators, [](const auto& each) { return each.program && is_plugin(*each.program); });
    }
    [[nodiscard]] bool has_groups() const { return !scoring.groups.empty(); }

    /// The solution that is taken as right on a generated input of that size; null if none is.
    [[nodiscard]] const PreparedSolution* reference_for(std::uint64_t size) const {
        if (reference && reference->claims.handles(size)) return &*reference;
        const auto found = std::ranges::find_if(
            solvers, [&](const PreparedSolution& solver) { return solver.claims.handles(size); });
        return found == solvers.end() ? nullptr : &*found;
    }
};

}  // namespace host
