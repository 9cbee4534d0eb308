#include "problems/case_folder.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/log.hpp"
#include "base/signals.hpp"
#include "base/text.hpp"
#include "problems/case_names.hpp"

namespace host {
namespace {

using Role = CaseFileName::Role;

struct File {
    std::string path;  ///< absolute
    std::string name;  ///< as the user will know it
    bool asked_for;    ///< if not, it is here only in case it is the partner of one that is
    bool named = false;
};

/// The files in what the user named, and those nearby that may be their partners.
class Search {
public:
    void add(const fs::path& given, bool alone) {
        std::error_code error;
        const auto status = fs::status(given, error);
        if (error) throw Error("cannot read {}: {}", given.native(), error.message());
        if (fs::is_directory(status)) {
            const auto folder = fs::canonical(given);
            const std::size_t before = asked_for_;
            walk(folder, alone ? fs::path() : given.lexically_normal(), {folder});
            if (asked_for_ == before) {
                throw Error("no cases in {}: it has no files", given.native());
            }
            add_other_half(folder);
        } else if (is_archive_name(given.native())) {
            throw Error("{} is an archive; unpack it and name the folder", given.native());
        } else if (!fs::is_regular_file(status)) {
            throw Error("{} is neither a file nor a folder", given.native());
        } else {
            const auto folder = fs::canonical(fs::absolute(given).parent_path());
            note({folder / given.filename(), given.lexically_normal(), true, true});
            add_neighbours(folder);
            add_other_half(folder);
        }
    }

    std::map<std::string, File> files;
    std::size_t hidden = 0;

private:
    void note(const File& file) {
        if (file.asked_for) ++asked_for_;
        const auto [entry, is_new] = files.try_emplace(file.path, file);
        if (!is_new && file.asked_for && !entry->second.asked_for) entry->second = file;
    }

    static fs::directory_iterator list(const fs::path& folder) {
        std::error_code error;
        fs::directory_iterator entries(folder, error);
        if (error) throw Error("cannot read {}: {}", folder.native(), error.message());
        return entries;
    }

    void walk(const fs::path& folder, const fs::path& shown, const std::set<fs::path>& above) {
        for (const auto& entry : list(folder)) {
            throw_if_interrupted();
            const std::string name = entry.path().filename();
            std::error_code dangling;
            if (name.starts_with('.') || name == "__MACOSX") {
                if (!entry.is_directory(dangling)) ++hidden;
            } else if (entry.is_directory(dangling)) {
                auto chain = above;
                const bool loops = !chain.insert(fs::canonical(entry.path())).second;
                if (!loops) walk(entry.path(), shown / name, chain);
            } else if (entry.is_regular_file(dangling) || dangling) {
                note({entry.path(), shown / name, true});
            }
        }
    }

    void add_neighbours(const fs::path& folder) {
        if (!listed_.insert(folder).second) return;
        std::error_code unknown;
        for (const auto& entry : fs::directory_iterator(folder, unknown)) {
            if (entry.is_regular_file(unknown)) note({entry.path(), entry.path(), false});
        }
    }

    /// For `input`, the `output` beside it.
    void add_other_half(const fs::path& folder) {
        if (!role_of_folder(folder.filename().native())) return;
        std::error_code unknown;
        for (const auto& entry : fs::directory_iterator(folder.parent_path(), unknown)) {
            if (role_of_folder(entry.path().filename().native())) add_neighbours(entry.path());
        }
    }

    std::size_t asked_for_ = 0;
    std::set<fs::path> listed_;
};

struct CaseFile {
    const File* file;
    CaseFileName name;
};

/// Files whose keys are equal apart from letter case.
struct SameKeyFiles {
    std::vector<CaseFile> inputs;
    std::vector<CaseFile> answers;
};

class Pairing {
public:
    explicit Pairing(const Search& search) {
        for (const auto& [path, file] : search.files) {
            auto name = read_case_file_name(path);
            if (!name && file.named) name = {Role::input, path};
            if (!name) continue;
            SameKeyFiles& files = by_key_[to_lower(name->key)];
            (name->role == Role::input ? files.inputs : files.answers).push_back({&file, *name});
        }
        for (const auto& [key, files] : by_key_) {
            if (files.inputs.empty() || files.answers.empty()) continue;
            paired_kinds_.insert(files.inputs[0].name.doubtful_kind);
        }
        for (const auto& [key, files] : by_key_) pair_up(files);
    }

    std::vector<Case> cases;
    std::set<const File*> taken;

private:
    /// Whether a file that has no partner is part of a case all the same.
    [[nodiscard]] bool counts_alone(const CaseFile& case_file) const {
        const std::string& kind = case_file.name.doubtful_kind;
        return case_file.file->named || kind.empty() || paired_kinds_.contains(kind);
    }

    void pair_up(const SameKeyFiles& files) {
        std::set<const File*> claimed;
        for (const CaseFile& input : files.inputs) {
            std::string name = input.file->name;
            CaseFiles found{input.file->path, {}};
            bool asked_for = input.file->asked_for;
            for (const CaseFile& answer : files.answers) {
                // Beside both a.in and A.in, letter case does matter.
                if (files.inputs.size() > 1 && answer.name.key != input.name.key) continue;
                found.answers.push_back(answer.file->path);
                claimed.insert(answer.file);
                if (!asked_for && answer.file->asked_for) {
                    asked_for = true;
                    name = fs::proximate(input.file->path);
                }
            }
            if (!asked_for || (found.answers.empty() && !counts_alone(input))) continue;
            taken.insert(input.file);
            taken.insert(claimed.begin(), claimed.end());
            cases.push_back({std::move(name), std::move(found)});
        }
        for (const CaseFile& answer : files.answers) {
            if (claimed.contains(answer.file) || !answer.file->asked_for || !counts_alone(answer)) {
                continue;
            }
            taken.insert(answer.file);
            cases.push_back({answer.file->name, CaseFiles{"", {answer.file->path}}});
        }
    }

    std::map<std::string, SameKeyFiles> by_key_;
    std::set<std::string> paired_kinds_;
};

void require_cases_in(const std::string& given, const Search& search, const Pairing& pairing) {
    if (!fs::is_directory(given)) return;
    const std::string prefix = fs::canonical(given) / "";
    std::string hint = "a case is a pair such as NAME.in and NAME.out";
    for (auto entry = search.files.lower_bound(prefix);
         entry != search.files.end() && entry->first.starts_with(prefix); ++entry) {
        const File& file = entry->second;
        if (pairing.taken.contains(&file)) return;
        if (is_archive_name(file.path)) hint = format("{} is an archive; unpack it", file.name);
    }
    throw Error("no cases in {}: {}", given, hint);
}

}  // namespace

CaseSet find_cases(const std::vector<std::string>& paths) {
    Search search;
    for (const auto& path : paths) search.add(path, paths.size() == 1);
    Pairing pairing(search);
    for (const auto& path : paths) require_cases_in(path, search, pairing);

    CaseSet set{std::move(pairing.cases), search.hidden};
    for (const auto& [path, file] : search.files) {
        if (!file.asked_for || pairing.taken.contains(&file)) continue;
        log::detail("not a case: {}", file.name);
        ++set.other_files;
    }
    std::ranges::sort(set.cases, natural_less, &Case::name);
    return set;
}

}  // namespace host
