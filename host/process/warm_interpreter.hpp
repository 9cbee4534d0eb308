// A Python interpreter that has started already, and forks a process for each run of one script.
// sdk/warm_start.py is the other side.
#pragma once

#include <array>
#include <functional>

#include "model/program.hpp"
#include "process/child.hpp"
#include "process/landlock.hpp"

namespace host {

/// It is a child of this process and stays in its group, which no job does. Its forks are children
/// of this process too.
class WarmInterpreter {
public:
    struct Setting {
        std::function<void()> enter;  ///< gives a new process a job's folder, limits and rules
        const Ruleset* ruleset;       ///< those rules, if there are any
        bool reads_a_pipe;
    };

    /// Throws if it does not get ready. A whole plain run bounds the cost of its start.
    WarmInterpreter(const CommandLine& command, const Setting& setting, const Usage& plain_run);
    WarmInterpreter(const WarmInterpreter&) = delete;
    WarmInterpreter& operator=(const WarmInterpreter&) = delete;
    ~WarmInterpreter();

    /// Returns the id of the process that runs the command. Throws if there is none.
    [[nodiscard]] pid_t fork_job(const CommandLine& command, const fs::path& folder,
                                 const std::array<int, 3>& streams) const;

    [[nodiscard]] const StartUpCost& cost() const { return cost_; }

    /// Whether its forks share an order of sets that plain starts would each choose at random.
    [[nodiscard]] bool fixes_set_order() const { return fixes_set_order_; }

private:
    WarmInterpreter() = default;
    [[nodiscard]] std::string receive() const;

    Descriptor channel_;
    pid_t id_ = 0;
    StartUpCost cost_;
    bool fixes_set_order_ = false;
};

}  // namespace host
