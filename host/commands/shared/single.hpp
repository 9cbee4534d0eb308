// What the commands that pass one input to a plugin have in common.
#pragma once

#include <functional>

#include "commands/options.hpp"

namespace host {

struct Input {
    std::string name;
    std::string text;
};

/// Before it waits for someone to type, it has `precheck` throw for any mistake in the command.
Input read_input(const PluginFile& plugin, const InputOptions& options,
                 const std::function<void(const Manifest&)>& precheck);

/// Throws unless `output` can be written, and is not the input.
void prepare_output(const Path& output, const InputOptions& input);

/// Throws Failure unless the job succeeded. `role` names its function, as in "the validator".
void require_success(const RunResult& outcome, const PluginFile& plugin, std::string_view role,
                     const Input& input);

/// The seed that was asked for, or else a new one that is short enough to type.
std::uint64_t choose_seed(std::optional<std::uint64_t> asked);

}  // namespace host
