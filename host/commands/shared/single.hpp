// What the commands that pass one input to a program have in common.
#pragma once

#include <functional>

#include "base/files/file_text.hpp"
#include "commands/shared/options.hpp"
#include "prepare/outputs.hpp"
#include "process/run_result.hpp"

namespace host {

struct Input {
    std::string name;
    std::string text;
};

/// Calls `problem` for a sample, and before it waits for someone to type: that is the time to throw
/// for any mistake in the command.
FileText open_input(const InputOptions& options, const std::function<Problem()>& problem);

/// The same, as a copy.
Input read_input(
    const InputOptions& options,
    const std::function<Problem()>& problem = [] { return Problem(); });

/// Throws unless `output` can be written, and is neither the program nor its input, if it has one.
Outputs prepare_output(const Path& output, const Code& program, const InputOptions* input);

/// Ends the command as that verdict calls for. `who` names the program, as in "sum.so: the solver".
[[noreturn]] void throw_for(const Judgement& failure, std::string_view who);

/// The seed that was asked for, or else a new one that is short enough to type.
std::uint64_t choose_seed(std::optional<std::uint64_t> asked);

}  // namespace host
