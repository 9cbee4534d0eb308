// Calls each kind of a plugin's functions, inside a job's own process.
#pragma once

#include "plugin/call.hpp"
#include "plugin/plugin.hpp"
#include "plugin/requests.hpp"

namespace host {

struct Caller {
    const Plugin& plugin;
    const PluginFunction& function;  ///< the one that the job names
    JobState& state;

    /// Times one call of a solver, a validator or a command.
    [[nodiscard]] tasks_status call_on_text(std::string_view input, const TextSink& output) const;

    /// Calls a solver or an interactor, in a dialogue. An interactor's `reply` is its Credit.
    [[nodiscard]] tasks_status converse(std::string_view input, const Pipes& pipes,
                                        const TextSink& reply) const;

    [[nodiscard]] Credit credit_of(const Call& call) const;

    tasks_status generate(Call& call, const std::string& name, DrawSource draws,
                          std::uint64_t size) const;
    tasks_status check(Call& call, const std::string& input, const std::string& output,
                       const std::string& answer) const;

    /// For a function that takes the plugin's own context.
    tasks_status invoke(Call& call, tasks_function optional_function) const;

    tasks_status invoke_and_time(Call& call, tasks_function called, const void* context) const;
    tasks_status solve(Call& call) const;
};

}  // namespace host
