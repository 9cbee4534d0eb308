// Runs a Program under limits. Callers do not know how its process starts.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "model/limits.hpp"
#include "model/program.hpp"
#include "process/run_result.hpp"

namespace host {

/// How far a command line is confined.
enum class Trust : std::uint8_t {
    judged,  ///< like `helper`, and it cannot read the cases, use TCP, or signal other processes
    helper,  ///< it writes only in its scratch folder
    full,
};

/// In a dialogue: the paths that a job opens as its standard input and output.
struct Pipes {
    std::string input;
    std::string output;
};

struct Job {
    Program program;
    Limits limits{};
    bool is_request = false;  ///< for a plugin: the input is an encoded request, not a case's text
    std::optional<Pipes> pipes{};

    // These are for a command line.
    Io io{};
    Trust trust = Trust::judged;
    bool keeps_all_output = false;  ///< even if it fails
    /// Files to read from the scratch folder afterwards. A name that ends in '/' is a whole folder.
    Words collected_files{};
    std::string watched_file{};  ///< one that it is given: the result says whether it was read
    bool is_second_try = false;  ///< after a run that is in doubt: a plain start, measured closely

    [[nodiscard]] const PluginFunction& function() const {
        return std::get<PluginFunction>(program);
    }
};

inline Job with_arguments(Job job, const Words& arguments) {
    const auto append_to = [&](Words& words) {
        words.insert(words.end(), arguments.begin(), arguments.end());
    };
    if (auto* const command = std::get_if<CommandLine>(&job.program)) append_to(command->words);
    if (auto* const function = std::get_if<PluginFunction>(&job.program)) {
        append_to(function->arguments);
    }
    return job;
}

inline Job second_try(Job job) {
    job.is_second_try = true;
    // LeakSanitizer fails in a process that is traced.
    std::get<CommandLine>(job.program).environment.emplace_back("LSAN_OPTIONS=detect_leaks=0");
    return job;
}

struct NamedText {
    std::string name;  ///< an empty folder, if it ends in '/'
    std::string_view text;
};

/// A job, with the files and the input that it is given.
struct JobWithFiles {
    Job job;
    std::vector<NamedText> files{};
    std::string_view input{};  ///< in a dialogue, only a plugin's interactor has one
    Words fifos{};  ///< in its working folder; shared with the jobs of its group that name them
};

/// Reads an interactor's result. If that is no rejection, the solution may run on to its end.
using Approves = std::function<bool(const RunResult&)>;

struct Dialogue {
    RunResult solution;
    RunResult interactor;
    /// The solution failed with no objection from the interactor. Otherwise the interactor decides.
    bool solution_failed = false;
    std::string last_lines{};  ///< the interactor's start with '<', and the solution's with '>'
    std::size_t earlier_lines = 0;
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

    /// Runs two programs at once, each reading what the other writes.
    virtual Dialogue converse(JobWithFiles solution, JobWithFiles interactor,
                              const Approves& approves) = 0;

    /// Runs command lines at once, joined by their FIFOs. The first is a manager, and may wait for
    /// as long as the others run. When one of those fails, all are stopped.
    virtual std::vector<RunResult> run_group(const std::vector<JobWithFiles>& /*group*/) {
        throw Error("this command cannot run a communication task");
    }
};

}  // namespace host
