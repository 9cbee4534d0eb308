// The host's handle on a worker process.
#pragma once

#include <sys/types.h>

#include "process/executor.hpp"
#include "process/worker/channel.hpp"

namespace host {

/// A worker is a new run of this executable, not a fork. So it is small however large the host has
/// grown, which keeps its children's memory figures true, and any thread may start one.
class Worker {
public:
    /// Throws if the plugin cannot be loaded.
    Worker(const WorkerSetup& setup, const MemoryFile& input, const MemoryFile& output);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    void start_job(const Job& job) const;
    void stop_job() const { channel_.send(stop_message); }

    /// Throws if the worker has died.
    [[nodiscard]] RunResult await_result() const;

    /// Readable once there is a result.
    [[nodiscard]] int replies() const { return channel_.get(); }
    [[nodiscard]] pid_t id() const { return id_; }

private:
    Worker(Pipe sockets, const WorkerSetup& setup, const MemoryFile& input,
           const MemoryFile& output);
    void await_readiness(const WorkerSetup& setup);
    int kill_and_reap();

    Channel channel_;
    pid_t id_ = 0;
};

}  // namespace host
