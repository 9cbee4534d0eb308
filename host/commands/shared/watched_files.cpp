#include "commands/shared/watched_files.hpp"

#include <sys/stat.h>

#include <tuple>
#include <utility>

#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "problems/cases/names.hpp"
#include "toolchain/source_folder.hpp"

namespace host {
namespace {

constexpr std::uint32_t saves_and_moves =
    IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ONLYDIR;

/// With no link in its folder, since a folder has one watch, whatever path leads to it.
fs::path in_real_folder(const fs::path& path) {
    std::error_code unknown;
    if (is_folder(path)) return fs::canonical(path, unknown);
    return fs::weakly_canonical(fs::absolute(path).parent_path(), unknown) / path.filename();
}

/// Swap files and backups. Vim tries out a folder by writing 4913.
bool is_an_editors(const std::string& name) {
    return is_hidden_name(name) || name.starts_with('#') || name.ends_with('~') || name == "4913" ||
           name == "__pycache__" || is_any_case_of(split_ending(name).last, {"bak", "swp", "tmp"});
}

}  // namespace

WatchedFiles::WatchedFiles(const Words& outputs) {
    for (const auto& output : outputs) outputs_.insert(in_real_folder(output));
}

void WatchedFiles::note_start_of_run() {
    clock_gettime(CLOCK_REALTIME_COARSE, &run_started_);  // by which files are stamped
    reported_.clear();
}

void WatchedFiles::add(Use use, const fs::path& path) {
    if (!reported_.insert(static_cast<char>(use) + path.native()).second) return;
    const fs::path real = in_real_folder(path);
    if (use == Use::cases) {
        folders_of_cases_.insert(real);
        events_.watch(real, saves_and_moves);
        return;
    }
    add_path(real);
    std::error_code dangling;
    if (!fs::is_symlink(real, dangling)) return;
    if (const fs::path target = fs::canonical(real, dangling); !dangling) add_path(target);
}

void WatchedFiles::add_path(const fs::path& path) {
    const bool is_new = paths_.insert(path).second;
    fs::path folder = path.parent_path();
    for (; !events_.watch(folder, saves_and_moves) && folder.has_relative_path();
         folder = folder.parent_path()) {
        missing_folders_.insert(folder);
    }
    if (is_folder(path)) return watch_tree(path);
    if (is_new) note_if_changed_already(path);
}

void WatchedFiles::watch_tree(const fs::path& folder) {
    events_.watch(folder, saves_and_moves);
    std::error_code unknown;
    for (const auto& entry : fs::directory_iterator(folder, unknown)) {
        if (!entry.is_directory(unknown) || entry.is_symlink(unknown)) continue;
        // Whether such a folder is a tool's can take reading all of it, and it may hold cases.
        if (role_of_folder(entry.path().filename().native()) || !is_left_by_a_tool(entry)) {
            watch_tree(entry);
        }
    }
}

/// The run may have read it before it was saved, and before it was watched.
void WatchedFiles::note_if_changed_already(const fs::path& file) {
    struct stat status{};
    if (stat(file.c_str(), &status) != 0 || outputs_.contains(file)) return;
    if (std::tie(status.st_ctim.tv_sec, status.st_ctim.tv_nsec) >
        std::tie(run_started_.tv_sec, run_started_.tv_nsec)) {
        changed_ = file;
    }
}

bool WatchedFiles::matters(const fs::path& path) const {
    if (outputs_.contains(path)) return false;
    if (path.empty() || paths_.contains(path) || missing_folders_.contains(path)) return true;
    if (is_an_editors(path.filename())) return false;
    if (folders_of_cases_.contains(path.parent_path()) && read_case_file_name(path.native()) &&
        !is_program_file(path)) {
        return true;
    }
    for (fs::path above = path.parent_path(); above.has_relative_path();
         above = above.parent_path()) {
        if (paths_.contains(above)) return true;
    }
    return false;
}

std::optional<fs::path> WatchedFiles::take_change() {
    for (const auto& path : events_.take()) {
        if (matters(path)) changed_ = path;
    }
    return std::exchange(changed_, std::nullopt);
}

}  // namespace host
