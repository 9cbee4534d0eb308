// Runs a Program under limits. Callers do not know how its process starts.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"
#include "model/program.hpp"
#include "process/run_result.hpp"

namespace host {

/// How far a command line is confined.
enum class Trust : std::uint8_t {
    judged,  ///< as a helper; and it cannot read the cases, use TCP, or signal other processes
    helper,  ///< it writes only in its scratch folder
    full,
};

struct Job {
    Program program;
    Limits limits{};
    bool is_request = false;  ///< for a plugin: the input is an encoded request, not a case's text

    // These are for a command line.
    Io io{};
    Trust trust = Trust::judged;
    bool keeps_all_output = false;  ///< even if it fails
    Words collected_files{};        ///< to bring back from the scratch folder, if it leaves them

    [[nodiscard]] const PluginFunction& function() const {
        return std::get<PluginFunction>(program);
    }
    auto fields() { return std::tie(program, limits, is_request, io, trust); }
};

struct NamedText {
    std::string name;  ///< an empty folder, if it ends in '/'
    std::string_view text;
};

/// Belongs to one thread. A failure of the executor itself is a result too: RunStatus::error.
class Executor {
public:
    Executor() = default;
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    virtual ~Executor() = default;

    /// In a fresh process. A command line finds `files` in its working folder.
    virtual RunResult run(const Job& job, const std::string& input,
                          const std::vector<NamedText>& files) = 0;
};

}  // namespace host
