#include "base/files/write_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <optional>
#include <random>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/system/descriptor.hpp"
#include "base/system/signals.hpp"

namespace host {
namespace {

/// Follows links as far as a name. /dev/stdout and the like end in /proc, at a file that is open.
fs::path follow_links(fs::path path) {
    std::error_code unknown;
    for (int links = 0; links < 40 && fs::is_symlink(path, unknown); ++links) {
        const auto folder = fs::canonical(fs::absolute(path).parent_path());
        if (folder.native().starts_with("/proc/")) return folder / path.filename();
        path = folder / fs::read_symlink(path);
    }
    return path;
}

/// The regular file, present or not, that `path` leads to; nothing for a device, pipe or folder.
std::optional<fs::path> replaceable_target(const fs::path& path) {
    std::error_code unknown;
    const auto type = fs::status(path, unknown).type();
    if (type != fs::file_type::regular && type != fs::file_type::not_found) return std::nullopt;
    const fs::path target = follow_links(path);
    return target.native().starts_with("/proc/") ? std::nullopt : std::optional(target);
}

constexpr std::size_t part_bytes = 256 << 10;

/// Is given an open file, and its name for errors.
using Filler = std::function<void(int, std::string_view)>;

/// A large text is written sooner to space that is reserved, and in parts that fit in the cache.
void write_in_parts(int descriptor, std::string_view bytes, std::string_view name) {
    if (struct stat file{}; bytes.size() > part_bytes && fstat(descriptor, &file) == 0 &&
                            S_ISREG(file.st_mode) &&
                            lseek(descriptor, 0, SEEK_CUR) == file.st_size) {
        fallocate(descriptor, FALLOC_FL_KEEP_SIZE, file.st_size, std::ssize(bytes));
    }
    for (std::size_t done = 0; done < bytes.size(); done += part_bytes) {
        if (done > 0) throw_if_interrupted();
        write_all(descriptor, bytes.substr(done, part_bytes), name);
    }
}

void sync_file(const Descriptor& file, std::string_view name) {
    if (fsync(file.get()) != 0 && errno != EINVAL) throw_errno("write to", name);
}

fs::path holding_folder(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

/// Makes a new name last through a power cut, as far as the folder lets us.
void sync_folder_of(const fs::path& file) {
    const Descriptor folder(open(holding_folder(file).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (folder) fsync(folder.get());
}

void replace_file(const fs::path& target, const Filler& fill, const std::string& name) {
    const auto draft = holding_folder(target) / format(".tasks-{:08x}", std::random_device()());
    const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file) throw_errno("write to", name);
    try {
        if (struct stat old{}; stat(target.c_str(), &old) == 0) {
            std::ignore = fchown(file.get(), old.st_uid, old.st_gid);  // as far as we may
            fchmod(file.get(), old.st_mode & ACCESSPERMS);
        }
        fill(file.get(), name);
        sync_file(file, name);
        if (rename(draft.c_str(), target.c_str()) != 0) throw_errno("write to", name);
    } catch (...) {
        unlink(draft.c_str());
        throw;
    }
    sync_folder_of(target);
}

void fill_file(const fs::path& path, const Filler& fill) {
    // Opening a stream anew would empty a file that the shell opened with >>.
    if (const auto stream = open_stream_named(path)) {
        fill(*stream, path == "-" ? "standard output" : path.native());
    } else if (const auto target = replaceable_target(path)) {
        require_writable(path);
        replace_file(*target, fill, path);
    } else {
        fill(open_file(path, O_WRONLY | O_TRUNC, "write to").get(), path.native());
    }
}

}  // namespace

bool is_replaced_whole(const fs::path& path) { return path != "-" && replaceable_target(path); }

std::optional<int> open_stream_named(const fs::path& path) {
    if (path == "-") return STDOUT_FILENO;
    const fs::path target = follow_links(path);
    if (target.parent_path() != format("/proc/{}/fd", getpid())) return std::nullopt;
    return std::stoi(target.filename());
}

void write_file(const fs::path& path, std::string_view bytes) {
    fill_file(path, [&](int file, std::string_view name) { write_in_parts(file, bytes, name); });
}

void write_file(const fs::path& path, const std::function<void(const TextSink&)>& produce) {
    // An interrupt does not stop this, since it is what saves the results after an interrupt.
    fill_file(path, [&](int file, std::string_view name) {
        std::string unwritten;
        produce([&](std::string_view piece) {
            unwritten += piece;
            if (unwritten.size() < part_bytes) return;
            write_all(file, unwritten, name);
            unwritten.clear();
        });
        write_all(file, unwritten, name);
    });
}

void require_writable(const fs::path& path) {
    if (open_stream_named(path)) return;
    if (path.empty()) throw Error("cannot write to a file with no name");
    if (is_folder(path)) {
        throw Error("cannot write to {}: it is a folder", path.native());
    }
    const auto target = replaceable_target(path);
    if ((access(path.c_str(), W_OK) != 0 && errno != ENOENT) ||
        (target && access(holding_folder(*target).c_str(), W_OK | X_OK) != 0)) {
        throw_errno("write to", path.native());
    }
}

bool create_file(const fs::path& path, std::string_view bytes, Durability durability) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file && errno == EEXIST) return false;
    if (!file) throw_errno("create", path.native());
    try {
        write_in_parts(file.get(), bytes, path.native());
        if (durability == Durability::none) return true;
        sync_file(file, path.native());
        sync_folder_of(path);
    } catch (...) {
        unlink(path.c_str());
        throw;
    }
    return true;
}

void link_or_copy(const fs::path& from, const fs::path& to) {
    fs::create_directories(to.parent_path());
    std::error_code on_another_device;
    fs::create_hard_link(from, to, on_another_device);
    if (on_another_device) fs::copy_file(from, to);
}

bool would_replace(const fs::path& output, const fs::path& kept) {
    std::error_code unknown;
    return output != "-" && is_file(output) &&
           fs::equivalent(output, kept == "-" ? "/dev/stdin" : kept, unknown);
}

}  // namespace host
