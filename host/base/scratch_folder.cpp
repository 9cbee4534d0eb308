#include "base/scratch_folder.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cstdlib>

#include "base/descriptor.hpp"
#include "base/error.hpp"

namespace host {
namespace {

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
