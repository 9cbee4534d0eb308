#pragma once

#include <map>

#include "base/scratch_folder.hpp"
#include "process/worker.hpp"

namespace host {

/// Runs any number of jobs through workers, each job in an empty scratch folder. Any thread may
/// have one.
class WorkerExecutor final : public Executor {
public:
    RunResult run(const Job& job, const std::string& input,
                  const std::vector<NamedText>& files) override;

    /// The next jobs get new workers, and so a new layout of memory.
    void retire_workers() { workers_.clear(); }

private:
    void prepare_files(const Job& job, const std::string& input,
                       const std::vector<NamedText>& files) const;
    const Worker& worker_for(const Job& job);
    void collect_output(const Job& job, RunResult& result) const;
    void collect_output_file(const std::string& name, RunResult& result) const;
    [[nodiscard]] std::string hint_at_files() const;

    ScratchFolder scratch_;
    MemoryFile input_;
    MemoryFile output_;
    std::map<std::string, Worker> workers_;  ///< by plugin; that of command lines has no name
};

}  // namespace host
