// Measures a job's peak memory without its code and libraries, as judges that use cgroups do.
//
// The kernel's own figure includes them, and also what the process held before `exec`. The details
// are gone once a process has exited, so a tracer holds each process at its exit and reads them.
// Tracing takes time and upsets some programs, so it is only for a job that seems to need it.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>

#include "base/system/descriptor.hpp"

namespace host {

/// Make it before the job's Child, so that the tracer is not taken for a process of the job.
class DataMeter {
public:
    DataMeter();
    DataMeter(const DataMeter&) = delete;
    DataMeter& operator=(const DataMeter&) = delete;
    ~DataMeter();

    /// In the job's first process, before `exec`.
    void attach() const;

    /// Once the job is over: the greatest peak of any of its processes. Nothing if this machine
    /// forbids tracing.
    [[nodiscard]] std::optional<std::uint64_t> peak_bytes() const;

private:
    Descriptor socket_;
    pid_t tracer_ = 0;
};

}  // namespace host
