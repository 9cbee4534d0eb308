// A program that has started already, and forks a process for each run: Python with one script, or
// a C or C++ solution. warm_start.py and warm_start.c are the other side.
#pragma once

#include <array>
#include <functional>

#include "model/program.hpp"
#include "process/child/child.hpp"
#include "process/confine/landlock.hpp"

namespace host {

/// It is a child of this process and stays in its group, which no job does. Its forks are children
/// of this process too.
class WarmProgram {
public:
    struct Setting {
        std::function<void()> enter;  ///< gives a new process a job's folder, limits and rules
        const Ruleset* ruleset;       ///< those rules, if there are any
        bool reads_a_pipe;
    };

    /// Throws if it does not get ready. A whole plain run bounds the cost of its start.
    WarmProgram(const CommandLine& command, const Setting& setting, const Usage& plain_run);
    WarmProgram(const WarmProgram&) = delete;
    WarmProgram& operator=(const WarmProgram&) = delete;
    ~WarmProgram();

    /// Returns the id of the process that runs the command. Throws if there is none.
    [[nodiscard]] pid_t fork_job(const CommandLine& command, const fs::path& folder,
                                 const std::array<int, 3>& streams) const;

    [[nodiscard]] const StartUpCost& cost() const { return cost_; }

    /// Whether its forks share what plain starts would each choose at random: addresses, or the
    /// order of sets.
    [[nodiscard]] bool shares_randomness() const { return shares_randomness_; }

private:
    WarmProgram() = default;
    [[nodiscard]] std::string receive() const;

    Descriptor channel_;
    pid_t id_ = 0;
    StartUpCost cost_;
    bool shares_randomness_ = false;
};

}  // namespace host
