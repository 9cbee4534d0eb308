// Decides which jobs get a warm start: a fork of a program that has started already, and waits.
// Any other start is a plain one.
#pragma once

#include <map>
#include <memory>

#include "process/executor.hpp"
#include "process/warm/program.hpp"

namespace host {

class WarmPool {
public:
    /// Null if the job is to have a plain start, as a program's first always does.
    const WarmProgram* program_for(const Job& job, const WarmProgram::Setting& setting);

    /// A plain run's whole usage bounds what a warm start is charged for its start-up.
    void note_plain_run(const Job& job, const Usage& usage);

    /// From now on, that program has plain starts.
    void give_up_on(const Job& job);

private:
    struct Entry {
        std::unique_ptr<WarmProgram> waiting;
        std::optional<Usage> plain_run;
        std::size_t runs = 0;
        std::size_t renewal = 8;   ///< the run at which it is replaced, if it shares randomness
        std::size_t last_job = 0;  ///< by `jobs_`
        bool has_failed = false;
    };

    bool make_room();

    std::map<std::string, Entry> entries_;
    std::size_t jobs_ = 0;
};

}  // namespace host
