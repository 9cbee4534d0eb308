#include "process/confine/readable.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <map>
#include <set>

namespace host {
namespace {

/// The folders that lead to a hidden file, each with the names in it that are hidden or lead on.
class HiddenTree {
public:
    void hide(const std::string& file) {
        struct stat status{};
        if (lstat(file.c_str(), &status) != 0) return;
        const std::size_t slash = file.rfind('/');
        std::error_code dangling;
        const std::string real =
            S_ISLNK(status.st_mode) || slash == std::string::npos
                ? fs::canonical(file, dangling).native()
                : real_folder(file.substr(0, slash + 1)) + file.substr(slash + 1);
        if (dangling || stat(real.c_str(), &status) != 0) return;
        if (S_ISREG(status.st_mode) && status.st_nlink > 1) {
            with_other_names_.emplace(status.st_dev, status.st_ino);
        }
        add(real);
    }

    /// A rule belongs to an inode, so allowing a hidden file's hard link would allow the file.
    [[nodiscard]] bool may_allow(const fs::path& path) const {
        struct stat status{};
        return lstat(path.c_str(), &status) == 0 && !S_ISLNK(status.st_mode) &&
               !with_other_names_.contains({status.st_dev, status.st_ino});
    }

    std::map<std::string, Words> folders;  ///< each ends in '/'

private:
    void add(std::string path) {
        for (bool is_new = true; is_new && !path.empty();) {
            const std::size_t slash = path.rfind('/');
            Words& names = folders[path.substr(0, slash + 1)];
            is_new = names.empty();
            names.push_back(path.substr(slash + 1));
            path.resize(slash);
        }
    }

    const std::string& real_folder(const std::string& folder) {
        auto& real = real_folders_[folder];
        if (real.empty()) real = fs::canonical(folder) / "";
        return real;
    }

    std::map<std::string, std::string> real_folders_;
    std::set<std::pair<dev_t, ino_t>> with_other_names_;
};

std::set<std::string> other_names_in(const std::string& folder, Words taken, const Words& needed) {
    std::ranges::sort(taken);
    std::set<std::string> names;
    const auto add = [&](const std::string& name) {
        if (!std::ranges::binary_search(taken, name)) names.insert(name);
    };
    std::error_code unlisted;
    for (const auto& entry : fs::directory_iterator(folder, unlisted)) add(entry.path().filename());
    for (const auto& path : needed) {
        if (!path.starts_with(folder) || path == folder) continue;
        add(path.substr(folder.size(), path.find('/', folder.size()) - folder.size()));
    }
    return names;
}

}  // namespace

Words readable_apart_from(const PathSource& hidden, std::string_view hidden_prefix,
                          const Words& needed) {
    HiddenTree tree;
    hidden([&](const std::string& file) { tree.hide(file); });
    Words real_needed;
    std::error_code unknown;
    for (const auto& path : needed) real_needed.push_back(fs::canonical(path, unknown));

    Words readable;
    for (auto& [folder, taken] : tree.folders) {
        for (const auto& name : other_names_in(folder, std::move(taken), real_needed)) {
            if (name.starts_with(hidden_prefix)) continue;
            if (tree.may_allow(folder + name)) readable.push_back(folder + name);
        }
    }
    return readable;
}

}  // namespace host
