// Being told when files are read or changed, by inotify.
#pragma once

#include <sys/inotify.h>

#include <map>

#include "base/system/descriptor.hpp"

namespace host {

class FileEvents {
public:
    FileEvents();

    /// `kinds` are such as IN_ACCESS. False if the path is not there, or cannot be read.
    bool watch(const fs::path& path, std::uint32_t kinds);

    /// Readable when there are events.
    [[nodiscard]] int descriptor() const { return queue_.get(); }

    /// The files that they were about, without waiting. An empty path means that some were lost.
    Paths take();

private:
    Descriptor queue_;
    std::map<int, fs::path> watched_;
};

}  // namespace host
