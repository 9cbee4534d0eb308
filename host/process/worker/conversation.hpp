// A solution and an interactor, each in a worker of its own, talking through the host. The host
// passes on every byte, and so can choose when each side sees the end of its input.
#pragma once

#include "process/dialogue/relay.hpp"
#include "process/worker/worker.hpp"

namespace host {

class Conversation {
public:
    /// Each job must be given its side's pipes before it is started.
    [[nodiscard]] Pipes solution_pipes() const { return {said_.exit(), asked_.entrance()}; }
    [[nodiscard]] Pipes interactor_pipes() const { return {asked_.exit(), said_.entrance()}; }

    struct Side {
        const Worker& worker;  ///< which has started the job
        Limits limits;
        std::function<void(RunResult&)> complete;  ///< adds what the job left in files
    };

    /// Returns once both jobs are over. Throws if a worker dies.
    Dialogue hold(Side solution, Side interactor, const Approves& approves);

private:
    Transcript transcript_;
    Relay asked_{transcript_, '>'};  ///< from the solution
    Relay said_{transcript_, '<'};   ///< from the interactor
};

}  // namespace host
