#include "base/files/read_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <memory>

#include "base/error.hpp"
#include "base/system/descriptor.hpp"
#include "base/system/signals.hpp"
#include "base/text/units.hpp"

namespace host {
namespace {

void require_within_limit(std::uint64_t size, const std::string& name) {
    if (size <= size_limit) return;
    throw Failure("{} is larger than the size limit of {}", name, format_bytes(size_limit));
}

/// A large string gets its new pages in one system call, which is quicker than a fault for each.
char* resize_string(std::string& bytes, std::size_t size) {
    bytes.reserve(size);
    const auto page = static_cast<std::size_t>(getpagesize());
    void* start = bytes.data() + bytes.size();
    std::size_t room = size - bytes.size();
    if (room > 16 * page && std::align(page, page, start, room)) {
        madvise(start, room - room % page, MADV_POPULATE_WRITE);
    }
    bytes.resize(size);
    return bytes.data();
}

std::string read_string(int descriptor, const std::string& name) {
    std::string bytes;
    bytes.resize(read_to_end(descriptor, name,
                             [&](std::size_t size) { return resize_string(bytes, size); }));
    return bytes;
}

}  // namespace

std::size_t read_to_end(int descriptor, const std::string& name,
                        const std::function<char*(std::size_t)>& resize) {
    struct stat status{};
    if (fstat(descriptor, &status) != 0) throw_errno("read", name);
    const bool regular = S_ISREG(status.st_mode);
    const auto expected = regular ? static_cast<std::size_t>(status.st_size) : 0;
    require_within_limit(expected, name);

    // The spare byte lets one read find the end of a regular file with no growing.
    std::size_t room = expected + 1;
    char* bytes = resize(room);
    std::size_t used = 0;
    while (true) {
        if (!regular) wait_until_ready(descriptor, POLLIN);
        if (used == room) bytes = resize(room += std::clamp<std::size_t>(used, 4096, 1 << 20));
        const auto count = read(descriptor, bytes + used, room - used);
        if (count == 0) return used;
        if (count < 0 && errno != EINTR && errno != EAGAIN) throw_errno("read", name);
        if (count > 0) used += static_cast<std::size_t>(count);
        require_within_limit(used, name);
    }
}

std::string input_name(const fs::path& path) { return path == "-" ? "<stdin>" : path.string(); }

std::string read_file(const fs::path& path) {
    if (path == "-") return read_string(STDIN_FILENO, input_name(path));
    return read_string(open_file(path, O_RDONLY, "read").get(), path);
}

std::string read_start(const fs::path& path, std::size_t bytes) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    std::string start(bytes, '\0');
    start.resize(
        static_cast<std::size_t>(std::max<ssize_t>(pread(file.get(), start.data(), bytes, 0), 0)));
    return start;
}

std::string normalised(std::string text) {
    text.resize(normalise(text.data(), text.size()));
    return text;
}

std::size_t normalise(char* text, std::size_t size) {
    const std::string_view whole(text, size);
    const std::size_t skipped = whole.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    std::size_t kept = skipped > 0 ? 0 : whole.find('\r');
    if (kept == std::string_view::npos) return size;
    for (std::size_t i = kept + skipped; i < size; ++i) {
        if (text[i] != '\r' || text[i + 1] != '\n') text[kept++] = text[i];
    }
    text[kept] = '\0';
    return kept;
}

}  // namespace host
