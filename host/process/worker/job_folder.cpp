#include "process/worker/job_folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"

namespace host {
namespace {

/// The clock of file times is coarse, so a change shows for certain only against a time long past.
void date_to_epoch(const fs::path& path) {
    const std::array<timespec, 2> times{};
    if (utimensat(AT_FDCWD, path.c_str(), times.data(), 0) != 0) throw_errno("date", path.native());
}

void make_folders(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    errno = error.value();
    if (error) throw_errno("create", folder.native());
}

}  // namespace

void JobFolder::prepare(const Job& job, const std::vector<NamedText>& files) {
    const auto* const command = std::get_if<CommandLine>(&job.program);
    const auto links = command ? command->links : nullptr;
    const bool is_nested =
        command && !command->working_folder.empty() && !command->working_folder.starts_with('/');
    if (files.empty() && links == links_ && !is_used()) return;

    is_reusable_ = false;
    links_ = links;
    working_folder_ = is_nested ? path() / command->working_folder : path();
    empty_folder(path());
    make_folders(working_folder_);
    for (const auto& [name, text] : files) {
        if (name.find('/') != std::string::npos) {
            make_folders((working_folder_ / name).parent_path());
        }
        if (name.ends_with('/')) continue;
        create_file(working_folder_ / name, text, Durability::none);
    }
    if (links_) add_links(job);
    if (!files.empty() || is_nested) return;
    date_to_epoch(path());
    is_reusable_ = true;
}

void JobFolder::add_links(const Job& job) const {
    for (const auto& [name, target] : *links_) {
        const fs::path link = path() / name;
        if (link == working_folder_ / job.io.output_file) continue;
        // A file that the job is given wins over a link of the same name.
        if (symlink(target.c_str(), link.c_str()) != 0 && errno != EEXIST) {
            throw_errno("create", link.native());
        }
    }
}

bool JobFolder::is_used() const {
    struct stat status{};
    return !is_reusable_ || lstat(path().c_str(), &status) != 0 || status.st_mtim.tv_sec != 0 ||
           (status.st_mode & ALLPERMS) != S_IRWXU;
}

std::optional<std::string> JobFolder::read(const std::string& name) const {
    const fs::path file = working_folder_ / name;
    // Not through a link, which could lead to the answer.
    std::error_code unknown;
    if (!fs::is_regular_file(file, unknown) || fs::canonical(file, unknown) != file ||
        access(file.c_str(), R_OK) != 0) {
        return std::nullopt;
    }
    return read_file(file);
}

std::map<std::string, std::string> JobFolder::read_all(const Words& names) const {
    std::map<std::string, std::string> files;
    const auto add = [&](const std::string& name) {
        if (auto text = read(name)) files.emplace(name, std::move(*text));
    };
    for (const auto& name : names) {
        add(name);
        std::error_code no_folder;
        for (const auto& entry : fs::directory_iterator(working_folder_ / name, no_folder)) {
            add(name + entry.path().filename().native());
        }
    }
    return files;
}

std::uint64_t JobFolder::largest_file() const {
    std::uint64_t largest = 0;
    std::error_code unknown;
    for (fs::recursive_directory_iterator entry(path(), unknown), end; entry != end;
         entry.increment(unknown)) {
        if (entry->is_symlink(unknown) || !entry->is_regular_file(unknown)) continue;
        const std::uint64_t size = entry->file_size(unknown);
        if (!unknown) largest = std::max(largest, size);
    }
    return largest;
}

bool JobFolder::is_full() const {
    struct statvfs system{};
    if (statvfs(path().c_str(), &system) != 0) return false;
    const auto blocks = geteuid() == 0 ? system.f_bfree : system.f_bavail;
    // A count of zero in all means that the file system has no such bound.
    return (system.f_blocks > 0 && blocks == 0) || (system.f_files > 0 && system.f_favail == 0);
}

Words JobFolder::file_names() const {
    Words names;
    std::error_code unknown;
    for (const auto& entry : fs::directory_iterator(working_folder_, unknown)) {
        if (!entry.is_symlink(unknown)) names.push_back(entry.path().filename());
    }
    return names;
}

}  // namespace host
