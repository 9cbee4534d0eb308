#include "commands/shared/live.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "base/system/descriptor.hpp"

namespace host {
namespace {

/// False at the end of the input, or if there is nothing to read yet. What cannot be written is
/// lost.
bool pass_on(int from, int to) {
    std::array<char, 4096> bytes;
    const auto count = read(from, bytes.data(), bytes.size());
    return count > 0 && write(to, bytes.data(), static_cast<std::size_t>(count)) >= 0;
}

}  // namespace

RunResult run_live(Executor& executor, Job job) {
    Pipe typed = make_pipe();
    const Pipe printed = make_pipe();
    fcntl(printed.read_end.get(), F_SETFL, O_NONBLOCK);
    job.pipes = Pipes{path_of(typed.read_end), path_of(printed.write_end)};
    job.is_second_try = true;  // nobody would type it all again
    const std::jthread relay([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            pollfd room{typed.write_end.get(), POLLOUT, 0};
            const bool may_read = poll(&room, 1, 0) > 0;
            std::array<pollfd, 2> ready{
                {{may_read ? STDIN_FILENO : -1, POLLIN, 0}, {printed.read_end.get(), POLLIN, 0}}};
            poll(ready.data(), ready.size(), 10);
            if (ready[0].revents != 0 && !pass_on(STDIN_FILENO, typed.write_end.get())) {
                typed.write_end = {};
            }
            if (ready[1].revents != 0) pass_on(printed.read_end.get(), STDOUT_FILENO);
        }
        while (pass_on(printed.read_end.get(), STDOUT_FILENO)) {
        }
    });
    return executor.run(job, "", {});
}

}  // namespace host
