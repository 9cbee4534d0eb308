// Runs jobs one after another, each in a fresh process and an empty scratch folder.
#pragma once

#include <map>
#include <string_view>

#include "process/worker.hpp"

namespace host {

/// An outside program, and how its input and output reach it.
struct Program {
    std::vector<std::string> words;
    std::string files_name;  ///< if set, it reads NAME.in and writes NAME.out
};

struct NamedText {
    std::string name;
    std::string_view text;
};

/// Belongs to one thread. A failure of the runner itself is an RunResult too: RunStatus::error.
class Runner {
public:
    Runner() = default;

    RunResult run(const PluginFile& plugin, const Job& job, std::string_view input,
                  const Limits& limits);

    /// With `files` put in the scratch folder first.
    RunResult run(const Program& program, std::string_view input, const Limits& limits,
                  const std::vector<NamedText>& files = {});

    /// The next jobs get new workers, and so a new layout of memory.
    void retire_workers() { workers_.clear(); }

private:
    RunResult dispatch(const std::optional<PluginFile>& plugin, const JobRequest& order,
                       std::string_view input, const std::vector<NamedText>& files);
    [[nodiscard]] std::string hint_at_files() const;
    void collect_answer_file(const std::string& name, RunResult& outcome) const;

    ScratchFolder scratch_;
    MemoryFile input_;
    MemoryFile output_;
    std::map<std::string, Worker> workers_;  ///< by plugin; that of outside programs has no name
};

}  // namespace host
