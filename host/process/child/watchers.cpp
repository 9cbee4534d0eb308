#include "process/child/watchers.hpp"

#include <fcntl.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text/units.hpp"
#include "process/child/proc.hpp"

namespace host {

ProcessExit::Stopped LimitWatcher::check(bool is_loading) {
    using enum ProcessExit::Stopped;
    if (since_sample_.seconds() * 1000 < interval_ms) return no;
    since_sample_ = {};
    const double elapsed_s = elapsed_.advance();
    if (is_loading && elapsed_s > load_limit_s) return while_loading;
    if (!limits_.cpu_s && !limits_.memory_bytes) return no;

    // A sum counts only if it lasts for two samples: between vfork and exec, a parent and its child
    // both show the same memory. One process's own peak comes exactly, from the kernel.
    Usage now = descendants_.sample();
    if (limits_.memory_bytes && now.memory_bytes > *limits_.memory_bytes) {
        const bool is_ours = to_execute_ && !proc::has_executed(*to_execute_);
        now.memory_bytes = is_ours ? 0 : descendants_.data_bytes();
    }
    const auto lasting = std::min(now.memory_bytes, std::exchange(last_memory_, now.memory_bytes));
    peak_.memory_bytes = std::max(peak_.memory_bytes, lasting);
    peak_.cpu_s = std::max(peak_.cpu_s, descendants_.cpu_seen_s());
    if (limits_.memory_bytes && lasting > *limits_.memory_bytes) return at_memory_limit;
    if (const double cpu_s = std::max(now.cpu_s, peak_.cpu_s);
        cpu_s > limits_.cpu_s.value_or(cpu_s)) {
        peak_.cpu_s = cpu_s;
        return at_time_limit;
    }
    if (!wall_s_ || elapsed_s <= *wall_s_) return no;

    // On a busy machine a job may only be short of a core. If so, its CPU limit will end it.
    idle_samples_ = descendants_.any_runnable() ? 0 : idle_samples_ + 1;
    return idle_samples_ >= 5 ? at_wall_limit : no;
}

void OutputPipe::drain() {
    constexpr ssize_t much = 32 << 10;
    const auto count = splice(pipe_, nullptr, file_, nullptr, mebibyte, SPLICE_F_NONBLOCK);
    if (count < 0 && errno != EAGAIN && errno != EINTR) throw_errno("keep", "the output");
    if (count > 0) moved_ += static_cast<std::uint64_t>(count);
    // After nothing, sleep until there is something. After much, the pipe may soon be full.
    wants_waking_ = count <= 0 || count >= much;
    if (count >= much && !std::exchange(is_enlarged_, true)) fcntl(pipe_, F_SETPIPE_SZ, mebibyte);
}

}  // namespace host
