#include "process/worker/worker_executor.hpp"

#include <csignal>

#include "base/error.hpp"

namespace host {
namespace {

std::string worker_key(const Job& job) {
    return is_plugin(job.program) ? job.function().file.path.native() : "";
}

}  // namespace

RunResult WorkerExecutor::run(const Job& job, const std::string& input,
                              const std::vector<NamedText>& files) {
    RunResult result;
    try {
        JobWithFiles given{job, files, input};
        if (!job.io.input_file.empty()) {
            given.files.push_back({job.io.input_file, input});
            if (!job.io.may_use_streams) given.input = {};
        }
        result = start(given).await_result();
        if (result.is_in_doubt) return run(second_try(job), input, files);
        complete(job, result);
    } catch (const Error& error) {
        workers_.erase(worker_key(job));
        result.become_error(error.what());
    } catch (const Interrupted&) {
        workers_.erase(worker_key(job));  // it is in the middle of a job
        throw;
    }
    return result;
}

const Worker& WorkerExecutor::start(const JobWithFiles& given, const fs::path& fifo_folder) {
    folder_.prepare(given.job, given.files);
    for (const auto& name : given.fifos) {
        fs::create_hard_link(fifo_folder / name, folder_.place_of(name));
    }
    if (const std::string& name = given.job.watched_file; !name.empty()) {
        if (!reads_) reads_.emplace();
        reads_->take();
        if (!reads_->watch(folder_.place_of(name), IN_ACCESS | IN_ONESHOT)) {
            throw_errno("watch", name);
        }
    }
    input_.assign(given.input);
    output_.clear();
    const Worker& worker = worker_for(given.job);
    worker.start_job(given.job);
    return worker;
}

void WorkerExecutor::complete(const Job& job, RunResult& result) {
    if (!job.watched_file.empty()) result.has_read_watched_file = !reads_.value().take().empty();
    if ((folder_.is_used() || (!result.ok() && job.trust == Trust::helper)) &&
        !is_plugin(job.program)) {
        check_room(job, result);
    }
    if (result.ok() || job.keeps_all_output) collect_output(job, result);
    result.files = folder_.read_all(job.collected_files);
    if (result.status == RunStatus::crashed && result.signal == SIGKILL &&
        std::exchange(oom_kills_, count_oom_kills()) < oom_kills_) {
        result.become_error("it was killed within its limits, when this machine ran out of memory");
    }
    shift_blame(job, result);
}

const Worker& WorkerExecutor::worker_for(const Job& job) {
    constexpr std::size_t most_workers = 4;
    const std::string key = worker_key(job);
    if (const auto found = workers_.find(key); found != workers_.end()) return found->second;
    if (workers_.size() == most_workers) retire_workers();
    WorkerSetup setup{.scratch = folder_.path(), .shows_errors = errors_ == ErrorOutput::shown};
    if (is_plugin(job.program)) {
        setup.plugin = job.function().file;
    } else {
        setup.readable = workspace_.readable();
    }
    return workers_.try_emplace(key, setup, input_, output_).first->second;
}

/// Finds out from a program's files whether it ran out of room. Its exit does not tell, since it
/// may ignore a failed write.
void WorkerExecutor::check_room(const Job& job, RunResult& result) const {
    const std::uint64_t largest = folder_.largest_file();
    const auto& machine_bytes = machine_limits().file_bytes;
    if (largest > size_limit) {
        result.exceed(RunStatus::output_limit, job.limits);
    } else if (machine_bytes && largest >= *machine_bytes) {
        result.become_error("it needs a larger file, and " + describe_file_limit(*machine_bytes));
    } else if (folder_.is_full()) {
        result.become_error(format("there is no space left in {}; free some, or set TMPDIR",
                                   workspace_.path().parent_path().native()));
    }
}

void WorkerExecutor::collect_output(const Job& job, RunResult& result) const {
    if (job.io.output_file.empty()) {
        result.output = output_.read();
        if (result.ok() && result.output.empty() && !is_plugin(job.program) && folder_.is_used()) {
            result.files_left = folder_.file_names();
        }
    } else if (auto text = folder_.read(job.io.output_file)) {
        result.output = std::move(*text);
    } else if (job.io.may_use_streams && output_.size() > 0) {
        result.output = output_.read();
    } else {
        result.lacks_answer_file = true;
        result.message = format("it did not write {}", job.io.output_file);
    }
}

}  // namespace host
