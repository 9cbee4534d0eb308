// A solution and an interactor, each in a worker of its own, talking through pipes of the host's.
// Unless those are direct, the host passes on every byte. So it can keep the last lines, and see a
// side close its output.
#pragma once

#include "process/dialogue/relay.hpp"
#include "process/worker/worker.hpp"

namespace host {

class Conversation {
public:
    enum class Way : std::uint8_t {
        relayed,
        relayed_if_short,  ///< a long one is given up, since relaying takes most of its time
        direct,            ///< one that stalls is given up, since only a relay can tell why
    };

    explicit Conversation(Way way) : way_(way) {}

    /// Each job must be given its side's pipes before it is started.
    [[nodiscard]] Pipes solution_pipes() const { return {said_.exit(), asked_.entrance()}; }
    [[nodiscard]] Pipes interactor_pipes() const { return {asked_.exit(), said_.entrance()}; }

    struct Side {
        const Worker& worker;  ///< which has started the job
        Limits limits;
        std::function<void(RunResult&)> complete;  ///< adds what the job left in files
    };

    /// Returns once both jobs are over; with nothing, if it was given up. Throws if a worker dies.
    std::optional<Dialogue> hold(Side solution, Side interactor, const Approves& approves);

private:
    Way way_;
    Transcript transcript_;
    Relay asked_{way_ == Way::direct ? nullptr : &transcript_, '>'};  ///< from the solution
    Relay said_{way_ == Way::direct ? nullptr : &transcript_, '<'};   ///< from the interactor
};

}  // namespace host
