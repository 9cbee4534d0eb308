#include "problems/cases/search.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <deque>
#include <map>
#include <memory>
#include <set>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/system/signals.hpp"
#include "problems/cases/names.hpp"

namespace host {
namespace {

struct FolderEntry {
    std::string name;
    bool is_folder;
    bool is_link;
};

/// Files and folders. A broken link counts as a file, so that a case which needs it is an error.
/// This uses readdir, since fs::directory_iterator copies each part of the path for each entry.
std::vector<FolderEntry> list_folder(const std::string& path) {
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path.c_str()), closedir);
    if (!folder) throw_errno("read", path);
    std::vector<FolderEntry> entries;
    while (true) {
        throw_if_interrupted();
        errno = 0;
        const dirent* const entry = readdir(folder.get());
        if (!entry && errno != 0) throw_errno("read", path);
        if (!entry) return entries;
        const auto ask_type = [&](int flags) -> int {
            struct stat status{};
            const bool known = fstatat(dirfd(folder.get()), entry->d_name, &status, flags) == 0;
            return known ? static_cast<int>(IFTODT(status.st_mode)) : DT_REG;
        };
        const int own = entry->d_type == DT_UNKNOWN ? ask_type(AT_SYMLINK_NOFOLLOW) : entry->d_type;
        const int type = own == DT_LNK ? ask_type(0) : own;
        if (type == DT_DIR || type == DT_REG) {
            entries.push_back({entry->d_name, type == DT_DIR, own == DT_LNK});
        }
    }
}

/// For a folder that the user did not ask for, and that need not be readable.
std::vector<FolderEntry> list_if_possible(const std::string& path) {
    try {
        return list_folder(path);
    } catch (const Error&) {
        return {};
    }
}

class FileSearch {
public:
    void add(const fs::path& given, bool alone) {
        std::error_code error;
        const auto status = fs::status(given, error);
        if (error) throw Error("cannot read {}: {}", given.native(), error.message());
        if (fs::is_directory(status)) {
            const std::string path = fs::canonical(given) / "";
            const std::string shown = alone ? fs::path() : given.lexically_normal() / "";
            found_.folders.push_back({given, path});
            walk({path, shown, found_.folders.size() - 1});
            add_other_half(path);
        } else if (archive_stem(given.native())) {
            throw Error("{} is an archive; unpack it and name the folder", given.native());
        } else if (!fs::is_regular_file(status)) {
            throw Error("{} is neither a file nor a folder", given.native());
        } else {
            const std::string folder = fs::canonical(fs::absolute(given).parent_path()) / "";
            const auto shown =
                std::make_shared<std::string>(given.lexically_normal().remove_filename());
            found_.files.push_back({folder + given.filename().native(), shown, true});
            if (add_neighbours(folder)) add_other_half(folder);
        }
    }

    FoundFiles finish() {
        // Links come last, when every folder that has a name of its own has been searched.
        for (; !links_.empty(); links_.pop_front()) walk(links_.front());

        auto& files = found_.files;
        std::ranges::stable_sort(files, [](const FoundFile& a, const FoundFile& b) {
            if (a.path != b.path) return a.path < b.path;
            return std::pair(a.named, a.asked_for()) > std::pair(b.named, b.asked_for());
        });
        files.erase(std::ranges::unique(files, {}, &FoundFile::path).begin(), files.end());
        return std::move(found_);
    }

private:
    struct Visit {
        std::string path;  ///< ends in '/', as `shown` does unless it is empty
        std::string shown;
        std::size_t given;  ///< an index into the given folders
        bool is_link = false;
    };

    bool is_first_visit(const Visit& visit) {
        struct stat status{};
        if (stat(visit.path.c_str(), &status) != 0) throw_errno("read", visit.path);
        const auto [first, is_new] =
            visited_.try_emplace({status.st_dev, status.st_ino}, visit.given);
        if (visit.is_link && first->second != visit.given) {
            found_.folders[visit.given].links_to_another = true;
        }
        return is_new;
    }

    void walk(Visit start) {
        for (std::deque pending{std::move(start)}; !pending.empty(); pending.pop_front()) {
            const Visit& visit = pending.front();
            const bool is_new = is_first_visit(visit);
            // Groups may share one half of their cases, and each needs it beside its other half.
            const bool is_shared_half =
                visit.is_link && role_of_folder(file_name_of(folder_of(visit.path)));
            if (!is_new && !is_shared_half) continue;
            auto entries = list_folder(visit.path);
            // Of two links to one folder, the same one has to win on every machine.
            std::ranges::sort(entries, {}, &FolderEntry::name);
            const FilePath here(visit.path);
            const auto shown = std::make_shared<std::string>(visit.shown);
            for (const auto& [name, is_folder, is_link] : entries) {
                if (name == settings_file_name) continue;
                if (is_hidden_name(name)) {
                    found_.hidden += is_new && !is_folder ? 1 : 0;
                } else if (!is_folder) {
                    found_.files.push_back({here.beside(name), shown});
                } else if (is_new) {
                    Visit next{visit.path + name + '/', visit.shown + name + '/', visit.given,
                               is_link};
                    (is_link ? links_ : pending).push_back(std::move(next));
                }
            }
        }
    }

    /// False if they have been added before.
    bool add_neighbours(const std::string& folder) {
        if (!listed_.insert(folder).second) return false;
        const FilePath here(folder);
        for (const FolderEntry& entry : list_if_possible(folder)) {
            if (!entry.is_folder) found_.files.push_back({here.beside(entry.name)});
        }
        return true;
    }

    /// For `input`, the `output` beside it.
    void add_other_half(const std::string& folder) {
        const auto path = folder_of(folder);
        if (!role_of_folder(file_name_of(path))) return;
        const auto parent = format("{}/", folder_of(path));
        for (const FolderEntry& entry : list_if_possible(parent)) {
            if (role_of_folder(entry.name)) add_neighbours(parent + entry.name + '/');
        }
    }

    FoundFiles found_;
    std::map<std::pair<dev_t, ino_t>, std::size_t>
        visited_;  ///< with the given folder that led there
    std::deque<Visit> links_;
    std::set<std::string> listed_;
};

}  // namespace

std::span<const FoundFile> FoundFiles::starting_with(const std::string& prefix) const {
    const auto start = [&](const FoundFile& file) {
        return file.path.str().substr(0, prefix.size());
    };
    return {std::ranges::lower_bound(files, prefix, {}, start),
            std::ranges::upper_bound(files, prefix, {}, start)};
}

FoundFiles search_for_files(const Words& paths) {
    FileSearch search;
    for (const auto& path : paths) search.add(path, paths.size() == 1);
    return search.finish();
}

}  // namespace host
