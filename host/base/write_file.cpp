#include "base/write_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <optional>
#include <random>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/terminal.hpp"

namespace host {
namespace {

/// The regular file, present or not, that `path` leads to; nothing for a device, pipe or folder.
std::optional<fs::path> replaceable_target(fs::path path) {
    std::error_code unknown;
    const auto type = fs::status(path, unknown).type();
    if (type != fs::file_type::regular && type != fs::file_type::not_found) return std::nullopt;
    while (fs::is_symlink(path, unknown)) {
        // /dev/stdout and the like stand for a file that is open already, not for a name.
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

}  // namespace

bool is_replaced_whole(const fs::path& path) { return path != "-" && replaceable_target(path); }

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

}  // namespace host
