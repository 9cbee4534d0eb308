#include "process/child/output_pipe.hpp"

#include <fcntl.h>

#include <utility>

#include "base/error.hpp"
#include "base/text/units.hpp"

namespace host {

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
