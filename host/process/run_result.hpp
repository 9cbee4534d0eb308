// What came of running a program.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/types.hpp"
#include "model/limits.hpp"

namespace host {

enum class RunStatus : std::uint8_t {
    done,
    refused,  ///< the plugin refused its input
    failed,   ///< the plugin said that it failed
    crashed,  ///< a signal, or an exit that was not allowed
    time_limit,
    wall_limit,
    memory_limit,
    output_limit,
    error,  ///< the job could not be run: no fault of a solution's
};

/// For a status that is a broken limit: "exceeded the time limit of 1 s".
std::string describe_excess(RunStatus status, const Limits& limits);

struct RunResult {
    RunStatus status = RunStatus::error;
    std::string message;
    std::optional<std::size_t> offset;  ///< of the byte that the message is about
    std::optional<int> exit_code;
    std::optional<int> signal;  ///< that ended it
    Usage usage;
    double waits_s = 0;  ///< the part of a command line's wall time that went in waiting for a core
    double call_s = 0;   ///< spent in the plugin's function, less such waits
    std::uint64_t progress = 0;
    bool printed = false;      ///< the plugin wrote to standard output by itself
    std::string diagnostics;   ///< the start and the end of standard error
    bool is_in_doubt = false;  ///< it broke a limit, perhaps only by how it was started or measured
    std::string output;
    bool has_read_watched_file = false;
    bool lacks_answer_file = false;            ///< it did not write Io::output_file
    std::map<std::string, std::string> files;  ///< those of Job::collected_files that it left
    Words files_left;  ///< in its working folder, if a command line succeeded and printed nothing

    void end_as(RunStatus how, std::string why) {
        status = how;
        message = std::move(why);
    }
    void exceed(RunStatus limit, const Limits& limits) {
        end_as(limit, describe_excess(limit, limits));
    }
    void become_error(std::string why) { end_as(RunStatus::error, std::move(why)); }

    [[nodiscard]] bool ok() const { return status == RunStatus::done; }

    [[nodiscard]] bool broke_a_limit() const {
        return status == RunStatus::time_limit || status == RunStatus::wall_limit ||
               status == RunStatus::memory_limit || status == RunStatus::output_limit;
    }

    /// A plugin that printed, and wrote no `text` as its result, has mistaken where that goes.
    void fail_if_it_printed_instead(std::string_view text);

    /// The message as something that a subject did: "the generator " + `predicate()`.
    [[nodiscard]] std::string predicate() const;

    /// A refusal as "NAME:LINE:COLUMN: MESSAGE", given the text that was refused.
    [[nodiscard]] std::string refusal(std::string_view name, std::string_view text) const;
};

}  // namespace host
