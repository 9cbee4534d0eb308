#include "base/files/scratch_folder.hpp"

#include <unistd.h>

#include <cstdlib>

#include "base/error.hpp"

namespace host {

ScratchFolder::ScratchFolder(const std::string& prefix, fs::path parent) {
    if (parent.empty()) {
        const char* const chosen = std::getenv("TMPDIR");
        parent = fs::absolute(chosen && *chosen ? chosen : "/tmp");
    }
    std::string pattern = parent / (prefix + "XXXXXX");
    if (!mkdtemp(pattern.data())) throw_errno("make a scratch folder in", parent.native());
    path_ = fs::canonical(pattern);
}

ScratchFolder::~ScratchFolder() { remove_tree(path_); }

void remove_tree(const fs::path& path) {
    if (unlink(path.c_str()) == 0) return;
    std::error_code ignored;
    if (fs::is_directory(fs::symlink_status(path, ignored))) empty_folder(path);
    fs::remove_all(path, ignored);
}

void empty_folder(const fs::path& folder) {
    std::error_code ignored;
    fs::permissions(folder, fs::perms::owner_all, ignored);
    for (fs::directory_iterator entry(folder, ignored), end; entry != end;
         entry.increment(ignored)) {
        remove_tree(entry->path());
    }
}

}  // namespace host
