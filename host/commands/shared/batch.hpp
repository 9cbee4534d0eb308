// The problems that a command works on, each with the options that hold for it.
#pragma once

#include <functional>
#include <list>

#include "commands/shared/context.hpp"
#include "model/student.hpp"
#include "prepare/prepare.hpp"
#include "problems/load.hpp"

namespace host {

struct BatchProblem {
    Place place;
    Command options{};
    Problem problem{};
    std::shared_ptr<const GivenCases> given{};  ///< in place of the problem's own cases
    std::vector<Solution> handed_in{};          ///< by a class

    [[nodiscard]] const Settings& settings() const { return *settings_of(options); }
};

/// A problem that fails at any step is left out, with a row that says why, and the rest go on. If
/// it is the only one, that step throws.
class Batch {
public:
    /// Reads each one's settings, and builds the plugins. `adjust` may change a member before that.
    Batch(const std::vector<Place>& places, const Context& context,
          const std::function<void(BatchProblem&)>& adjust = {});

    /// Reads the problems, and finds the cases that are given for them.
    void load(PackageReader& reader);

    /// Gives each member the class's solutions to it. Call it after `load`.
    Roster hand_in(const fs::path& download, PackageReader& reader, const Workspace& workspace);

    /// They refer to the members, and are in their order.
    std::vector<Selection> select_each(
        const std::function<Purpose(const BatchProblem&)>& purpose_of);

    void for_each(const std::function<void(BatchProblem&)>& step);

    /// The same for one step of one problem, which stays a member. False if it fails.
    bool attempt(const std::string& problem, const std::function<void()>& step);

    [[nodiscard]] bool is_alone() const { return is_alone_; }
    [[nodiscard]] const std::list<BatchProblem>& members() const { return members_; }
    [[nodiscard]] const std::vector<Result>& failures() const { return failures_; }

    /// For a command that has no rows: logs the failures, and returns the worst of their codes.
    [[nodiscard]] ExitCode report_failures() const;

private:
    void add_given_cases(BatchProblem& member, PackageReader& reader);
    [[nodiscard]] Words names_of_others(const BatchProblem& member) const;

    const Catalog& catalog_;
    bool is_alone_;
    std::list<BatchProblem> members_;
    std::vector<Result> failures_;
    std::map<Words, std::shared_ptr<const GivenCases>> given_;  ///< by the paths after --cases
};

/// Those that are named. With none, this folder's, or else the installed ones; and it says which.
std::vector<Place> choose_places(const Words& names, const Settings& settings,
                                 const Catalog& catalog, PackageReader& reader);

}  // namespace host
