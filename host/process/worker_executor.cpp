#include "process/worker_executor.hpp"

#include "base/error.hpp"
#include "base/read_file.hpp"
#include "base/write_file.hpp"

namespace host {
namespace {

std::string worker_key(const Job& job) {
    return is_plugin(job.program) ? job.function().file.path.native() : "";
}

}  // namespace

RunResult WorkerExecutor::run(const Job& job, const std::string& input,
                              const std::vector<NamedText>& files) {
    try {
        prepare_files(job, input, files);
        auto result = worker_for(job).run(job);
        if (!result) throw Error("the worker that ran it died");
        if (result->ok()) collect_output(job, *result);
        return std::move(*result);
    } catch (const Error& error) {
        workers_.erase(worker_key(job));
        RunResult result;
        result.message = error.what();
        return result;
    } catch (const Interrupted&) {
        workers_.erase(worker_key(job));  // it is in the middle of a job
        throw;
    }
}

void WorkerExecutor::prepare_files(const Job& job, const std::string& input,
                                   const std::vector<NamedText>& files) const {
    scratch_.reset();
    for (const auto& [name, text] : files) create_file(scratch_.path() / name, text);
    if (job.io.input_file.empty()) {
        input_.assign(input);
    } else {
        create_file(scratch_.path() / job.io.input_file, input);
    }
    output_.clear();
}

const Worker& WorkerExecutor::worker_for(const Job& job) {
    constexpr std::size_t most_workers = 4;
    const std::string key = worker_key(job);
    if (const auto found = workers_.find(key); found != workers_.end()) return found->second;
    if (workers_.size() == most_workers) retire_workers();
    WorkerSetup setup{std::nullopt, scratch_.path(), input_.get(), output_.get()};
    if (is_plugin(job.program)) setup.plugin = job.function().file;
    return workers_.try_emplace(key, setup).first->second;
}

void WorkerExecutor::collect_output(const Job& job, RunResult& result) const {
    if (!job.io.output_file.empty()) return collect_output_file(job.io.output_file, result);
    result.output = output_.read();
    if (result.output.empty() && !is_plugin(job.program)) result.message = hint_at_files();
}

void WorkerExecutor::collect_output_file(const std::string& name, RunResult& result) const {
    const auto path = scratch_.path() / name;
    try {
        if (std::error_code unknown; fs::is_regular_file(fs::symlink_status(path, unknown))) {
            result.output = read_file(path);
        } else {
            result.lacks_answer_file = true;
            result.message = format("it did not write {}", name);
        }
    } catch (const Failure&) {
        result.status = RunStatus::output_limit;
        result.message = describe_excess(result.status, {});
    } catch (const Error&) {
        result.lacks_answer_file = true;
        result.message = format("it left {} unreadable", name);
    }
}

std::string WorkerExecutor::hint_at_files() const {
    std::error_code unknown;
    for (const auto& entry : fs::directory_iterator(scratch_.path(), unknown)) {
        if (entry.path().extension() != ".out") continue;
        return format("it wrote {0}.out, so try --files-as {0}", entry.path().stem().native());
    }
    return "";
}

}  // namespace host
