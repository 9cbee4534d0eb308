// Calling a plugin with no worker: in a fork of this process, or in this process itself.
#pragma once

#include "process/child/shared_output.hpp"
#include "process/library.hpp"

namespace host {

/// Calls a plugin at the cost of one fork, in the user's own folder. What the plugin prints goes to
/// standard error as it comes. It forks the calling process, so use it before starting any thread.
class ForkExecutor final : public Executor {
public:
    explicit ForkExecutor(LoadLibrary load) : load_(load) {}

    RunResult run(const Job& job, const std::string& input,
                  const std::vector<NamedText>& files) override;

    /// As `run`, but the output is not copied into the result. `input` is called in the
    /// job's process, and a NUL has to follow what it gives.
    [[nodiscard]] RunResult run_into(SharedOutput& output, const Job& job,
                                     const std::function<std::string_view()>& input) const;

    /// Throws, since a plugin takes no part in a dialogue.
    Dialogue converse(JobWithFiles solution, JobWithFiles interactor,
                      const Approves& approves) override;

private:
    LoadLibrary load_;
};

/// Calls a plugin in this process, for debuggers and profilers. The result goes to a callback,
/// because this does not return if the plugin calls `exit`. A NUL has to follow the input.
void run_in_process(LoadLibrary load, const Job& job, std::string_view input, SharedOutput& output,
                    const std::function<void(const RunResult&)>& deliver);

}  // namespace host
