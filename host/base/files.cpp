#include "base/files.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <random>

#include "base/error.hpp"
#include "base/signals.hpp"
#include "base/terminal.hpp"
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

Descriptor open_file(const fs::path& path, int flags, std::string_view action) {
    Descriptor file(open(path.c_str(), flags | O_CLOEXEC, 0666));
    if (file) return file;
    throw_if_interrupted();
    throw_errno(action, path.native());
}

/// The regular file, present or not, that `path` leads to; nothing for a device, pipe or folder.
std::optional<fs::path> replaceable_target(fs::path path) {
    std::error_code unknown;
    const auto type = fs::status(path, unknown).type();
    if (type != fs::file_type::regular && type != fs::file_type::not_found) return std::nullopt;
    while (fs::is_symlink(path, unknown)) {
        // /dev/stdout and its kin stand for a file that is open already, not for a name.
        const auto folder = fs::canonical(fs::absolute(path).parent_path());
        if (folder.native().starts_with("/proc/")) return std::nullopt;
        path = folder / fs::read_symlink(path);
    }
    return path;
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

void replace_file(const fs::path& target, std::string_view bytes, const std::string& name) {
    const auto draft = folder_of(target) / format(".tasks-{:08x}", std::random_device()());
    const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file) throw_errno("write to", name);
    try {
        if (struct stat old{}; stat(target.c_str(), &old) == 0) {
            std::ignore = fchown(file.get(), old.st_uid, old.st_gid);  // as far as we may
            fchmod(file.get(), old.st_mode & ACCESSPERMS);
        }
        write_all(file.get(), bytes, name);
        if (rename(draft.c_str(), target.c_str()) != 0) throw_errno("write to", name);
    } catch (...) {
        unlink(draft.c_str());
        throw;
    }
}

bool is_fresh_folder(const fs::path& path) {
    const Descriptor folder(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    struct stat status{};
    if (!folder || fstat(folder.get(), &status) != 0) return false;
    // This runs for every case, so it asks the kernel once. "." and ".." take 24 bytes each, and
    // the buffer has room for a third entry of any length.
    std::array<dirent64, 2> entries{};
    return (status.st_mode & ALLPERMS) == S_IRWXU &&
           getdents64(folder.get(), entries.data(), sizeof entries) == 48;
}

}  // namespace

std::string input_name(const fs::path& path) { return path == "-" ? "<stdin>" : path.string(); }

std::string read_file(const fs::path& path) {
    if (path == "-") return read_to_end(STDIN_FILENO, input_name(path));
    return read_to_end(open_file(path, O_RDONLY, "read").get(), path);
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

void write_file(const fs::path& path, std::string_view bytes) {
    if (path == "-") {
        print(bytes);
    } else if (const auto target = replaceable_target(path)) {
        require_writable(path);
        replace_file(*target, bytes, path);
    } else {
        write_all(open_file(path, O_WRONLY | O_TRUNC, "write to").get(), bytes, path.native());
    }
}

void require_writable(const fs::path& path) {
    if (path == "-") return;
    if (path.empty()) throw Error("cannot write to a file with no name");
    std::error_code unknown;
    if (fs::is_directory(path, unknown)) {
        throw Error("cannot write to {}: it is a folder", path.native());
    }
    const auto target = replaceable_target(path);
    if ((access(path.c_str(), W_OK) != 0 && errno != ENOENT) ||
        (target && access(folder_of(*target).c_str(), W_OK | X_OK) != 0)) {
        throw_errno("write to", path.native());
    }
}

bool create_file(const fs::path& path, std::string_view bytes) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file && errno == EEXIST) return false;
    if (!file) throw_errno("create", path.native());
    try {
        write_all(file.get(), bytes, path.native());
    } catch (...) {
        unlink(path.c_str());
        throw;
    }
    return true;
}

bool would_replace(const fs::path& output, const fs::path& kept) {
    std::error_code unknown;
    return output != "-" && fs::is_regular_file(output, unknown) &&
           fs::equivalent(output, kept == "-" ? "/dev/stdin" : kept, unknown);
}

ScratchFolder::ScratchFolder() {
    const char* const chosen = std::getenv("TMPDIR");
    const auto parent = fs::absolute(chosen && *chosen ? chosen : "/tmp");
    std::string pattern = parent / "tasks-XXXXXX";
    if (!mkdtemp(pattern.data())) throw_errno("make a scratch folder in", parent.native());
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() { remove_tree(path_); }

void ScratchFolder::reset() const {
    if (is_fresh_folder(path_)) return;
    remove_tree(path_);
    if (mkdir(path_.c_str(), S_IRWXU) != 0) throw_errno("renew the scratch folder", path_.native());
}

void remove_tree(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(fs::symlink_status(path, ignored))) {
        fs::permissions(path, fs::perms::owner_all, ignored);
        for (fs::directory_iterator entry(path, ignored), end; entry != end;
             entry.increment(ignored)) {
            remove_tree(entry->path());
        }
    }
    fs::remove_all(path, ignored);
}

}  // namespace host
