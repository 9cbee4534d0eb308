#include "process/worker/channel.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <cerrno>

#include "base/system/signals.hpp"
#include "model/limits.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

bool receive_exactly(int socket, void* place, std::size_t size) {
    for (std::size_t done = 0; done < size;) {
        const auto count = recv(socket, static_cast<char*>(place) + done, size - done, 0);
        if (count > 0) {
            done += static_cast<std::size_t>(count);
        } else if (count == 0 || errno != EINTR) {
            return false;
        }
    }
    return true;
}

}  // namespace

void Channel::send(std::string_view message) const {
    const std::string framed = wire::encode(message);
    for (std::string_view rest = framed; !rest.empty();) {
        const auto count = ::send(get(), rest.data(), rest.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) return;
        if (count > 0) rest.remove_prefix(static_cast<std::size_t>(count));
    }
}

std::optional<std::string> Channel::receive() const {
    wait_until_ready(get(), POLLIN);
    std::size_t size = 0;
    if (!receive_exactly(get(), &size, sizeof size) || size > default_memory_limit) {
        return std::nullopt;
    }
    std::string message(size, '\0');
    if (!receive_exactly(get(), message.data(), size)) return std::nullopt;
    return message;
}

}  // namespace host
