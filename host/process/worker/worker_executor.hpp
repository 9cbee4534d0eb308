#pragma once

#include <map>

#include "base/system/file_events.hpp"
#include "process/child/blame.hpp"
#include "process/worker/conversation.hpp"
#include "process/worker/job_folder.hpp"
#include "process/worker/worker.hpp"
#include "process/workspace.hpp"

namespace host {

/// What a job writes to standard error is kept in its result, and may be shown as it comes too.
enum class ErrorOutput : std::uint8_t { kept, shown };

/// Runs any number of jobs through workers, each job in a clean scratch folder. Any thread may have
/// one.
class WorkerExecutor final : public Executor {
public:
    explicit WorkerExecutor(const Workspace& workspace, ErrorOutput errors = ErrorOutput::kept)
        : workspace_(workspace), errors_(errors), folder_(workspace.path()) {}

    RunResult run(const Job& job, const std::string& input,
                  const std::vector<NamedText>& files) override;

    Dialogue converse(JobWithFiles solution, JobWithFiles interactor,
                      const Approves& approves) override;

    std::vector<RunResult> run_group(const std::vector<JobWithFiles>& group) override;

    /// The next jobs get new workers, and so a new layout of memory.
    void retire_workers() { workers_.clear(); }

private:
    std::optional<Dialogue> converse(Conversation::Way way, JobWithFiles solution,
                                     JobWithFiles interactor, const Approves& approves);
    /// For the job at that place in a group. The first is this one.
    WorkerExecutor& member(std::size_t place);
    void dismiss_all();
    const Worker& start(const JobWithFiles& given, const fs::path& fifo_folder = {});
    /// Adds what the job left in files, and what only the host can know.
    void complete(const Job& job, RunResult& result);
    const Worker& worker_for(const Job& job);
    void check_room(const Job& job, RunResult& result) const;
    void collect_output(const Job& job, RunResult& result) const;

    const Workspace& workspace_;
    ErrorOutput errors_;
    JobFolder folder_;
    MemoryFile input_;
    MemoryFile output_;
    std::optional<FileEvents> reads_;  ///< of Job::watched_file
    std::uint64_t oom_kills_ = count_oom_kills();
    std::map<std::string, Worker> workers_;  ///< by plugin; that of command lines has no name
    std::unique_ptr<WorkerExecutor>
        partner_;  ///< for the next job of a group, whose files are secret
    bool has_long_dialogues_ = false;
};

}  // namespace host
