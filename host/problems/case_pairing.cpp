#include "problems/case_pairing.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "base/signals.hpp"
#include "base/text.hpp"
#include "problems/case_names.hpp"
#include "problems/file_kinds.hpp"

namespace host {
namespace {

class Pairing {
    using Role = CaseFileName::Role;

public:
    explicit Pairing(std::vector<FoundFile>& files) : files_(files), paired_(files.size()) {
        for (const auto rules : {NameRules::common, NameRules::by_folder, NameRules::all}) {
            pair_by(rules);
        }
        for (std::size_t file = 0; file < files_.size(); ++file) {
            if (!paired_[file]) add_alone(file);
        }
        for (std::size_t file = 0; file < files_.size(); ++file) {
            if (paired_[file] && !files_[file].taken) set.nearby_files.push_back(files_[file].path);
        }
    }

    CaseSet set;

private:
    struct Candidate {
        std::size_t file;
        CaseFileName name;  ///< with its key in lower case
    };

    void pair_by(NameRules rules) {
        std::vector<Candidate> candidates;
        for (std::size_t file = 0; file < files_.size(); ++file) {
            throw_if_interrupted();
            if (paired_[file]) continue;
            if (auto name = read_case_file_name(files_[file].path, rules)) {
                name->key = to_lower(name->key);
                candidates.push_back({file, std::move(*name)});
            }
        }
        std::ranges::sort(candidates, [](const Candidate& a, const Candidate& b) {
            return std::tie(a.name.key, a.name.role, a.file) <
                   std::tie(b.name.key, b.name.role, b.file);
        });
        for (auto first = candidates.begin(); first != candidates.end();) {
            const auto end = std::find_if(first, candidates.end(), [&](const Candidate& each) {
                return each.name.key != first->name.key;
            });
            const auto answers = std::find_if(
                first, end, [](const Candidate& each) { return each.name.role == Role::answer; });
            pair_up({first, answers}, {answers, end}, rules);
            first = end;
        }
    }

    /// Their keys are all equal, apart from letter case.
    void pair_up(std::span<const Candidate> inputs, std::span<const Candidate> answers,
                 NameRules rules) {
        const auto exact_key = [&](const Candidate& candidate) {
            return read_case_file_name(files_[candidate.file].path, rules).value().key;
        };
        for (const Candidate& input : inputs) {
            std::vector members{input.file};
            for (const Candidate& answer : answers) {
                // Beside both a.in and A.in, letter case does matter.
                if (inputs.size() == 1 || exact_key(answer) == exact_key(input)) {
                    members.push_back(answer.file);
                }
            }
            if (members.size() == 1) continue;
            paired_kinds_.insert(input.name.kind);
            paired_keys_.insert(input.name.key);
            for (const std::size_t file : members) {
                paired_[file] = true;
                paired_folders_.insert(folder_of(files_[file].path));
            }
            add_pair(members);
        }
    }

    /// The input comes first. Asking for any of them asks for the case.
    void add_pair(const std::vector<std::size_t>& members) {
        if (std::ranges::none_of(members,
                                 [&](std::size_t file) { return files_[file].asked_for; })) {
            return;
        }
        const FoundFile& input = files_[members.front()];
        CaseFiles paths{input.path, {}};
        for (const std::size_t file : members) {
            files_[file].taken = true;
            if (file != members.front()) paths.answers.push_back(files_[file].path);
        }
        set.cases.push_back(
            {input.asked_for ? input.name : fs::proximate(input.path).native(), std::move(paths)});
    }

    void add_alone(std::size_t index) {
        FoundFile& file = files_[index];
        const auto role = role_alone(file);
        if (!role) return;
        if (!file.asked_for) return set.nearby_files.push_back(file.path);
        file.taken = true;
        set.cases.push_back({file.name, role == Role::input ? CaseFiles{file.path, {}}
                                                            : CaseFiles{"", {file.path}}});
    }

    /// What a file with no partner is, if it is part of a case all the same.
    [[nodiscard]] std::optional<Role> role_alone(const FoundFile& file) const {
        const auto folder = folder_of(file.path);
        const auto folder_role = role_of_folder(file_name_of(folder));
        const bool folder_has_pairs = folder_role && paired_folders_.contains(folder);
        auto name = read_case_file_name(file.path, NameRules::common);
        if (file.named) return name ? name->role : Role::input;
        if (!name && (!folder_role || folder_has_pairs)) {
            name = read_case_file_name(file.path, NameRules::all);
            if (name && paired_keys_.contains(to_lower(name->key))) return std::nullopt;
        }
        if (name && (!name->doubtful || paired_kinds_.contains(name->kind))) {
            return folder_has_pairs && folder_role == Role::answer ? Role::answer : name->role;
        }
        return folder_has_pairs && belongs_in_folder(file.path, *folder_role) ? folder_role
                                                                              : std::nullopt;
    }

    static bool belongs_in_folder(const std::string& path, Role folder_role) {
        const auto name = file_name_of(path);
        // Programs write all sorts of files to a folder called `out`.
        const bool like_an_answer =
            has_digit(name) && without_txt(name).find('.') == std::string::npos;
        return (folder_role == Role::input || like_an_answer) && !is_other_file(name) &&
               !is_program_file(path);
    }

    std::span<FoundFile> files_;
    std::vector<bool> paired_;
    std::set<std::string> paired_kinds_;
    std::unordered_set<std::string> paired_keys_;
    std::unordered_set<std::string_view> paired_folders_;
};

}  // namespace

CaseSet pair_files(std::vector<FoundFile>& files) { return Pairing(files).set; }

}  // namespace host
