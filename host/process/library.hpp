// How a process that this folder starts gets to a plugin's code, without knowing the ABI.
#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <string_view>

#include "base/system/core_wait.hpp"
#include "process/executor.hpp"
#include "process/run_result.hpp"

namespace host {

/// A job's progress and result, in memory that its parent can read even after a crash.
struct JobState {
    enum class Phase : std::uint8_t { loading, running, finished };

    std::atomic<Phase> phase = Phase::loading;
    RunStatus status = RunStatus::error;
    bool may_exit = false;
    WorkStopwatch call_clock;
    double call_s = 0;
    std::atomic<std::uint64_t> progress = 0;
    std::optional<std::size_t> offset;
    std::size_t message_size = 0;
    std::array<char, 2048> message{};

    void say(std::string_view text) { message_size = text.copy(message.data(), message.size()); }

    [[nodiscard]] std::string_view said() const {
        return std::string_view(message.data(), message.size()).substr(0, message_size);
    }

    void finish(RunStatus how) {
        status = how;
        phase = Phase::finished;
    }

    void finish(RunStatus how, std::string_view why) {
        say(why);
        offset.reset();
        finish(how);
    }

    /// Call it as a plugin's process ends. A plugin fails if it read the empty standard input.
    void note_exit();
};

/// A JobState in memory that stays shared across `fork`.
class SharedJobState {
public:
    SharedJobState();
    SharedJobState(const SharedJobState&) = delete;
    SharedJobState& operator=(const SharedJobState&) = delete;
    ~SharedJobState();

    [[nodiscard]] JobState& wiped() const { return *std::construct_at(state_); }
    [[nodiscard]] JobState& get() const { return *state_; }

private:
    JobState* state_;
};

/// Does a job in the current process. It writes to `output`, and finishes `state`.
/// A NUL has to follow the input.
using Library = std::function<void(const Job& job, std::string_view input, const TextSink& output,
                                   JobState& state)>;

/// Loads a plugin for the rest of the process's life, or throws.
using LoadLibrary = Library (*)(const PluginFile& file);

}  // namespace host
