#include "export/new_folder.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/files/write_file.hpp"

namespace host {
namespace {

fs::path free_name(const fs::path& typed) {
    fs::path path = typed.has_filename() ? typed : typed.parent_path();
    std::error_code unknown;
    if (fs::exists(fs::symlink_status(path, unknown))) {
        throw Error("{} exists already; name a new folder, or move it away", typed.native());
    }
    return path;
}

fs::path nearest_folder_above(const fs::path& path) {
    fs::path folder = fs::absolute(path).parent_path();
    for (std::error_code unknown; !fs::exists(folder, unknown);) folder = folder.parent_path();
    return folder;
}

}  // namespace

NewFolder::NewFolder(const fs::path& path)
    : path_(free_name(path)), scratch_(".tasks-", nearest_folder_above(path_)) {}

void NewFolder::add(const fs::path& name, std::string text) const {
    if (!text.empty() && !text.ends_with('\n') && is_text(text)) text += '\n';
    fs::create_directories((draft_ / name).parent_path());
    if (!create_file(draft_ / name, text, Durability::none)) {
        throw Error("two files would both be {}", (path_ / name).native());
    }
}

void NewFolder::add_link(const fs::path& name, const fs::path& target) const {
    fs::create_directories((draft_ / name).parent_path());
    std::error_code no_links;
    fs::create_symlink(target.lexically_relative(name.parent_path()), draft_ / name, no_links);
    if (no_links) fs::copy_file(draft_ / target, draft_ / name);
}

void NewFolder::publish() const {
    fs::create_directories(fs::absolute(path_).parent_path());
    // mkdir takes the name only if it is still free, and rename may replace an empty folder.
    if (mkdir(path_.c_str(), 0777) != 0) throw_errno("create", path_.native());
    std::error_code error;
    fs::rename(draft_, path_, error);
    if (!error) return;
    rmdir(path_.c_str());
    throw Error("cannot create {}: {}", path_.native(), error.message());
}

}  // namespace host
