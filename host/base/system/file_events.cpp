#include "base/system/file_events.hpp"

#include <unistd.h>

#include <array>
#include <cstring>

#include "base/error.hpp"

namespace host {

FileEvents::FileEvents() : queue_(inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {
    if (!queue_) throw_errno("watch", "files");
}

bool FileEvents::watch(const fs::path& path, std::uint32_t kinds) {
    const int number = inotify_add_watch(queue_.get(), path.c_str(), kinds);
    if (number < 0 && errno == ENOSPC) {
        throw Error("cannot watch so many folders; raise fs.inotify.max_user_watches");
    }
    if (number >= 0) watched_[number] = path;
    return number >= 0;
}

Paths FileEvents::take() {
    Paths paths;
    std::array<char, 16'384> bytes;
    for (ssize_t count = 0; (count = read(queue_.get(), bytes.data(), bytes.size())) > 0;) {
        for (const char* at = bytes.data(); at < bytes.data() + count;) {
            inotify_event event;
            std::memcpy(&event, at, sizeof event);
            if ((event.mask & IN_IGNORED) != 0) {
                watched_.erase(event.wd);
            } else {
                const fs::path& watched = watched_[event.wd];
                paths.push_back(event.len > 0 ? watched / (at + sizeof event) : watched);
            }
            at += sizeof event + event.len;
        }
    }
    return paths;
}

}  // namespace host
