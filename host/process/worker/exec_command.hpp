// Runs a command line in a child of this process.
#pragma once

#include <map>

#include "process/child/child.hpp"
#include "process/confine/landlock.hpp"
#include "process/executor.hpp"
#include "process/warm/pool.hpp"

namespace host {

class CommandRunner {
public:
    /// Programs are confined if there is a list of what is `readable`.
    CommandRunner(fs::path scratch, std::optional<Words> readable)
        : scratch_(std::move(scratch)), readable_(std::move(readable)) {}

    /// Leaves RunResult::output empty.
    RunResult run(const Job& job, WatchOptions watch, const SharedJobState& shared,
                  const MemoryFile& input, const MemoryFile& output);

private:
    struct Confinement {
        Ruleset ruleset;
        std::optional<std::string> path{};  ///< for PATH, if the job is sealed
    };

    [[nodiscard]] Confinement confine(const Job& job, const Words& own) const;
    /// Null if the job is not confined.
    const Confinement* confinement_for(const Job& job);
    [[nodiscard]] fs::path folder_for(const Job& job) const;
    void enter(const Job& job, const Confinement* rules) const;
    /// Leaves `child` empty if the job has to have a plain start.
    StartUpCost start_warm(const Job& job, const Confinement* rules, const MemoryFile& input,
                           std::optional<Child>& child);

    fs::path scratch_;
    std::optional<Words> readable_;
    std::map<std::string, Confinement> confinements_;  ///< by all that makes one differ
    WarmPool warm_;
};

}  // namespace host
