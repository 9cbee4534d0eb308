#include "base/files/file_system.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/text/text.hpp"

namespace host {
namespace {

FileStamp stamp_from(const struct stat& status) {
    if (S_ISDIR(status.st_mode)) return {status.st_ino};
    return {status.st_ino, status.st_size,
            status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
}

}  // namespace

bool is_file(const fs::path& path) {
    std::error_code absent;
    return fs::is_regular_file(path, absent);
}

bool is_folder(const fs::path& path) {
    std::error_code absent;
    return fs::is_directory(path, absent);
}

bool is_hidden_name(std::string_view name) { return name.starts_with('.') || name == "__MACOSX"; }

std::vector<fs::path> visible_entries(const fs::path& folder) {
    std::error_code ignored;
    return visible_entries(folder, ignored);
}

std::vector<fs::path> visible_entries(const fs::path& folder, std::error_code& failure) {
    std::vector<fs::path> entries;
    for (fs::directory_iterator entry(folder, failure), end; entry != end;
         entry.increment(failure)) {
        if (!is_hidden_name(entry->path().filename().native())) entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

std::vector<fs::path> entries_in_natural_order(const fs::path& folder) {
    auto entries = visible_entries(folder);
    std::ranges::sort(entries, natural_less, &fs::path::native);
    return entries;
}

bool is_executable(const fs::path& path) {
    return is_file(path) && access(path.c_str(), X_OK) == 0;
}

std::optional<fs::path> find_on_path(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        return is_executable(name) ? std::optional(fs::absolute(name)) : std::nullopt;
    }
    const char* const path = std::getenv("PATH");
    for (const auto folder : split(path ? path : "/usr/bin:/bin", ':')) {
        if (is_executable(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
    }
    return std::nullopt;
}

FileStamp stamp_of(const std::string& path) {
    struct stat status{};
    return !path.empty() && stat(path.c_str(), &status) == 0 ? stamp_from(status) : FileStamp();
}

FileStamp stamp_of_open_file(int descriptor) {
    struct stat status{};
    return fstat(descriptor, &status) == 0 ? stamp_from(status) : FileStamp();
}

}  // namespace host
