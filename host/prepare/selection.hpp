// The first half of `prepare`: the parts of a problem that a command will use, with the user's
// settings applied. Nothing is built or run yet, so this is where shards divide the work.
#pragma once

#include "model/problem.hpp"
#include "prepare/settings.hpp"
#include "problems/given_cases.hpp"

namespace host {

/// It refers to its problem, its settings and any given cases, which have to outlast it.
struct Selection {
    const Problem* problem;
    const Settings* settings;
    const GivenCases* given;
    Purpose purpose;

    Io io{};
    Judging judging{};
    CaseList cases{};
    Scoring scoring{};
    std::vector<GroupPoints> points{};  ///< from a file of points
    std::vector<Solution> solutions{};
    std::optional<Solution> reference{};
    std::vector<Solution> witnesses{};
    std::vector<Generator> generators{};
    std::vector<Validator> validators{};

    [[nodiscard]] bool has_groups() const { return !scoring.groups.empty(); }
    [[nodiscard]] bool infers_time_limit() const {
        return purpose.judges && problem->limits.time_rule && !problem->limits.stated.cpu_s &&
               !settings->limits.cpu_s;
    }

    /// Each program that has to be built for it.
    [[nodiscard]] std::vector<const Code*> programs() const;

    /// Calls `visit` with each file that a solution must not read, and the name of its case if it
    /// is part of one.
    void for_each_secret(
        const std::function<void(const std::string&, const std::string&)>& visit) const;
};

/// Throws for settings that do not fit the problem, or each other.
Selection select(const Problem& problem, const Settings& settings, Purpose purpose,
                 const GivenCases* given = nullptr, const std::vector<Solution>& handed_in = {});

}  // namespace host
