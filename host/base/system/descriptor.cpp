#include "base/system/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "base/error.hpp"
#include "base/system/signals.hpp"

namespace host {

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

Descriptor open_file(const fs::path& path, int flags, std::string_view action) {
    Descriptor file(open(path.c_str(), flags | O_CLOEXEC, 0666));
    if (file) return file;
    throw_if_interrupted();
    throw_errno(action, path.native());
}

Pipe make_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("create", "a pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::string path_of(const Descriptor& end) { return format("/proc/{}/fd/{}", getpid(), end.get()); }

Pipe make_socket_pair(int type) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw_errno("create", "a socket pair");
    }
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
    while (!bytes.empty()) {
        const auto written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EAGAIN) {
            wait_until_ready(descriptor, POLLOUT);
        } else if (errno != EINTR && !interrupted()) {
            throw_errno("write to", name);
        }
        if (!bytes.empty()) throw_if_interrupted();
    }
}

MemoryFile::MemoryFile() : descriptor_(memfd_create("tasks", MFD_CLOEXEC)) {
    if (!descriptor_) throw_errno("create", "a file in memory");
}

std::size_t MemoryFile::size() const {
    struct stat status{};
    if (fstat(get(), &status) != 0) throw_errno("measure", "a file in memory");
    return static_cast<std::size_t>(status.st_size);
}

std::string MemoryFile::read() const {
    std::string bytes(size(), '\0');
    if (!bytes.empty() && pread(get(), bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
        throw_errno("read", "a file in memory");
    }
    return bytes;
}

void MemoryFile::assign(std::string_view bytes) const {
    // Overwriting and then cutting keeps the pages that the file already has.
    if (pwrite(get(), bytes.data(), bytes.size(), 0) != std::ssize(bytes) ||
        ftruncate(get(), std::ssize(bytes)) != 0) {
        throw_errno("write to", "a file in memory");
    }
}

void MemoryFile::clear() const {
    if (ftruncate(get(), 0) != 0 || lseek(get(), 0, SEEK_SET) != 0) {
        throw_errno("empty", "a file in memory");
    }
}

}  // namespace host
