#include "process/worker_executor.hpp"

#include "base/error.hpp"
#include "process/launch.hpp"

namespace host {

RunResult Runner::run(const PluginFile& plugin, const Job& job, std::string_view input,
                      const Limits& limits) {
    return dispatch(plugin, {job, limits}, input, {});
}

RunResult Runner::run(const Program& program, std::string_view input, const Limits& limits,
                      const std::vector<NamedText>& files) {
    const bool uses_streams = program.files_name.empty();
    const JobRequest order{job::Execute{program.words, uses_streams}, limits};
    if (uses_streams) {
        RunResult outcome = dispatch(std::nullopt, order, input, files);
        if (outcome.ok() && outcome.output.empty()) outcome.message = hint_at_files();
        return outcome;
    }
    RunResult outcome = dispatch(std::nullopt, order, "", {{program.files_name + ".in", input}});
    if (outcome.ok()) collect_answer_file(program.files_name + ".out", outcome);
    return outcome;
}

RunResult Runner::dispatch(const std::optional<PluginFile>& plugin, const JobRequest& order,
                           std::string_view input, const std::vector<NamedText>& files) {
    constexpr std::size_t most_workers = 4;
    const std::string key = plugin ? plugin->path.native() : "";
    if (workers_.size() == most_workers && !workers_.contains(key)) retire_workers();
    try {
        scratch_.reset();
        for (const auto& [name, text] : files) create_file(scratch_.path() / name, text);
        input_.assign(input);
        output_.clear();
        auto worker = workers_.find(key);
        if (worker == workers_.end()) {
            const WorkerSetup setup{plugin, scratch_.path(), input_.get(), output_.get()};
            worker = workers_.try_emplace(key, setup).first;
        }
        auto outcome = worker->second.carry_out(order);
        if (!outcome) throw Error("the worker that ran it died");
        collect_output(order.job, output_, *outcome);
        return std::move(*outcome);
    } catch (const Error& error) {
        workers_.erase(key);
        RunResult outcome;
        outcome.message = error.what();
        return outcome;
    } catch (const Interrupted&) {
        workers_.erase(key);  // it is in the middle of a job
        throw;
    }
}

std::string Runner::hint_at_files() const {
    std::error_code unknown;
    for (const auto& entry : fs::directory_iterator(scratch_.path(), unknown)) {
        if (entry.path().extension() != ".out") continue;
        return format("it wrote {0}.out, so try --files-as {0}", entry.path().stem().native());
    }
    return "";
}

void Runner::collect_answer_file(const std::string& name, RunResult& outcome) const {
    const auto path = scratch_.path() / name;
    try {
        if (std::error_code unknown; fs::is_regular_file(fs::symlink_status(path, unknown))) {
            outcome.output = read_file(path);
        } else {
            outcome.lacks_answer_file = true;
            outcome.message = format("it did not write {}", name);
        }
    } catch (const Failure&) {
        outcome.ending = RunStatus::output_limit;
        outcome.message = describe_excess(outcome.ending, {});
    } catch (const Error&) {
        outcome.lacks_answer_file = true;
        outcome.message = format("it left {} unreadable", name);
    }
}

}  // namespace host
