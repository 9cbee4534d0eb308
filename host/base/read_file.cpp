#include "base/read_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <memory>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/signals.hpp"
#include "base/units.hpp"

namespace host {
namespace {

void require_within_limit(std::uint64_t size, const std::string& name) {
    if (size <= size_limit) return;
    throw Failure("{} is larger than the size limit of {}", name, format_bytes(size_limit));
}

/// A large one gets its pages in one system call, which is quicker than a fault for each.
std::string blank_string(std::size_t size) {
    std::string bytes;
    bytes.reserve(size);
    const auto page = static_cast<std::size_t>(getpagesize());
    void* start = bytes.data();
    if (std::size_t room = size; size > 16 * page && std::align(page, page, start, room)) {
        madvise(start, room - room % page, MADV_POPULATE_WRITE);
    }
    bytes.resize(size);
    return bytes;
}

std::string read_to_end(int descriptor, const std::string& name) {
    struct stat status{};
    if (fstat(descriptor, &status) != 0) throw_errno("read", name);
    const bool regular = S_ISREG(status.st_mode);
    const auto expected = regular ? static_cast<std::size_t>(status.st_size) : 0;
    require_within_limit(expected, name);

    // The spare byte lets one read find the end of a regular file with no growing.
    std::string bytes = blank_string(expected + 1);
    std::size_t used = 0;
    while (true) {
        if (!regular) wait_until_ready(descriptor, POLLIN);
        if (used == bytes.size()) bytes.resize(used + std::clamp<std::size_t>(used, 4096, 1 << 20));
        const auto count = read(descriptor, bytes.data() + used, bytes.size() - used);
        if (count == 0) break;
        if (count < 0 && errno != EINTR && errno != EAGAIN) throw_errno("read", name);
        if (count > 0) used += static_cast<std::size_t>(count);
        require_within_limit(used, name);
    }
    bytes.resize(used);
    return bytes;
}

}  // namespace

std::string input_name(const fs::path& path) { return path == "-" ? "<stdin>" : path.string(); }

std::string read_file(const fs::path& path) {
    if (path == "-") return read_to_end(STDIN_FILENO, input_name(path));
    return read_to_end(open_file(path, O_RDONLY, "read").get(), path);
}

std::string read_start(const fs::path& path, std::size_t bytes) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    std::string start(bytes, '\0');
    start.resize(
        static_cast<std::size_t>(std::max<ssize_t>(pread(file.get(), start.data(), bytes, 0), 0)));
    return start;
}

std::string normalised(std::string text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) return text;
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] != '\r' || text[i + 1] != '\n') text[kept++] = text[i];
    }
    text.resize(kept);
    return text;
}

}  // namespace host
