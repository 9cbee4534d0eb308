#include "problems/cases/pairing.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

#include "base/files/file_kinds.hpp"
#include "base/system/signals.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "problems/cases/names.hpp"

namespace host {
namespace {

class Pairing {
    using Role = CaseFileName::Role;

public:
    explicit Pairing(std::vector<FoundFile>& files) : files_(files), paired_(files.size()) {
        set.cases.reserve(files.size() / 2);  // growing would hold them twice
        for (const auto rules : {NameRules::common, NameRules::by_folder, NameRules::all}) {
            pair_by(rules);
        }
        std::ranges::sort(paired_keys_);
        for (std::size_t file = 0; file < files_.size(); ++file) {
            if (!paired_[file]) add_alone(file);
        }
        for (std::size_t file = 0; file < files_.size(); ++file) {
            if (paired_[file] && !files_[file].taken) {
                set.nearby_files.push_back(files_[file].path.str());
            }
        }
    }

    CaseSet set;

private:
    struct Candidate {
        std::string key;  ///< shortened
        Role role;
        std::uint32_t file;

        auto operator<=>(const Candidate&) const = default;
    };

    /// In lower case, and with a number in place of its folder, so that most need no allocation.
    std::string short_key(const CaseFileName& name) {
        const std::string key = to_lower(name.key);
        const auto folder =
            folder_numbers_.try_emplace(std::string(folder_of(key)), folder_numbers_.size()).first;
        return format("{}/{}", folder->second, file_name_of(key));
    }

    void pair_by(NameRules rules) {
        std::vector<Candidate> candidates;
        for (std::uint32_t file = 0; file < files_.size(); ++file) {
            throw_if_interrupted();
            if (paired_[file]) continue;
            if (const auto name = read_case_file_name(files_[file].path.str(), rules)) {
                candidates.push_back({short_key(*name), name->role, file});
            }
        }
        std::ranges::sort(candidates);
        for (auto first = candidates.begin(); first != candidates.end();) {
            const auto end = std::find_if(first, candidates.end(), [&](const Candidate& each) {
                return each.key != first->key;
            });
            const auto answers = std::find_if(
                first, end, [](const Candidate& each) { return each.role == Role::answer; });
            pair_up({first, answers}, {answers, end}, rules);
            first = end;
        }
    }

    /// Their keys are all equal, apart from letter case.
    void pair_up(std::span<const Candidate> inputs, std::span<const Candidate> answers,
                 NameRules rules) {
        const auto name_of = [&](const Candidate& candidate) {
            return read_case_file_name(files_[candidate.file].path.str(), rules).value();
        };
        for (const Candidate& input : inputs) {
            std::vector<std::size_t> members{input.file};
            for (const Candidate& answer : answers) {
                // Beside both a.in and A.in, letter case does matter.
                if (inputs.size() == 1 || name_of(answer).key == name_of(input).key) {
                    members.push_back(answer.file);
                }
            }
            if (members.size() == 1) continue;
            paired_kinds_.insert(name_of(input).kind);
            paired_keys_.push_back(input.key);
            for (const std::size_t file : members) {
                paired_[file] = true;
                paired_folders_.insert(files_[file].path.folder());
            }
            add_pair(members);
        }
    }

    /// The input comes first. Asking for any of them asks for the case.
    void add_pair(const std::vector<std::size_t>& members) {
        if (std::ranges::none_of(members,
                                 [&](std::size_t file) { return files_[file].asked_for(); })) {
            return;
        }
        const FoundFile& input = files_[members.front()];
        CaseFiles paths{input.path, {}};
        for (const std::size_t file : members) {
            files_[file].taken = true;
            if (file != members.front()) paths.answers.push_back(files_[file].path);
        }
        set.cases.push_back({input.name(), std::move(paths)});
    }

    void add_alone(std::size_t index) {
        FoundFile& file = files_[index];
        const auto role = role_alone(file);
        if (!role) return;
        if (!file.asked_for()) return set.nearby_files.push_back(file.path.str());
        file.taken = true;
        set.cases.push_back({file.name(), role == Role::input ? CaseFiles{file.path, {}}
                                                              : CaseFiles{{}, {file.path}}});
    }

    /// What a file with no partner is, if it is part of a case all the same.
    [[nodiscard]] std::optional<Role> role_alone(const FoundFile& file) {
        const std::string path = file.path.str();
        const auto folder_role = role_of_folder(file_name_of(folder_of(path)));
        const bool folder_has_pairs = folder_role && paired_folders_.contains(file.path.folder());
        auto name = read_case_file_name(path, NameRules::common);
        if (file.named) return name ? name->role : Role::input;
        if (!name && (!folder_role || folder_has_pairs)) {
            name = read_case_file_name(path, NameRules::all);
            if (name && std::ranges::binary_search(paired_keys_, short_key(*name))) {
                return std::nullopt;
            }
        }
        if (name && (!name->doubtful || paired_kinds_.contains(name->kind))) {
            return folder_has_pairs && folder_role == Role::answer ? Role::answer : name->role;
        }
        return folder_has_pairs && belongs_in_folder(path, *folder_role) ? folder_role
                                                                         : std::nullopt;
    }

    static bool belongs_in_folder(const std::string& path, Role folder_role) {
        const auto name = file_name_of(path);
        // Programs write all sorts of files to a folder called `out`.
        const bool like_an_answer =
            has_digit(name) && without_txt(name).find('.') == std::string::npos;
        return (folder_role == Role::input || like_an_answer) && !cannot_be_a_case(name) &&
               !is_program_file(path);
    }

    std::span<FoundFile> files_;
    std::vector<bool> paired_;
    std::set<std::string> paired_kinds_;
    Words paired_keys_;
    std::map<std::string, std::size_t> folder_numbers_;
    std::unordered_set<std::string_view> paired_folders_;
};

}  // namespace

CaseSet pair_files(std::vector<FoundFile>& files) { return Pairing(files).set; }

}  // namespace host
