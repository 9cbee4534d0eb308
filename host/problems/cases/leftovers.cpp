#include "problems/cases/leftovers.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/files/file_kinds.hpp"
#include "base/system/signals.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "problems/cases/names.hpp"

namespace host {
namespace {

using FileList = std::vector<const FoundFile*>;
using FileGroups = std::map<std::string, FileList>;

bool is_packed(const FoundFile& file, const FoundFiles& found) {
    const std::string path = file.path.str();
    const auto stem = archive_stem(path);
    if (!stem || is_other_file(file_name_of(*stem))) return false;
    // What it unpacks to is a folder, or one file. The archive itself is always among these.
    const bool has_file = found.starting_with(std::string(*stem)).front().path.str() == *stem;
    return !has_file && found.starting_with(format("{}/", *stem)).empty();
}

/// The numbers in a name, apart from a year, which unrelated files often share.
std::string numbers_in(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    std::string numbers;
    for (auto start = name.find_first_of(digits); start != std::string::npos;) {
        const auto number = name.substr(start, name.find_first_not_of(digits, start) - start);
        const bool is_year =
            number.size() == 4 && (number.starts_with("19") || number.starts_with("20"));
        if (!is_year) numbers.append(number).push_back(' ');
        start = name.find_first_of(digits, start + number.size());
    }
    return numbers;
}

std::string_view first_part(const FoundFile& file) {
    const std::string_view name = file.path.name();
    return name.substr(0, name.find('.'));
}

std::string folder_and_numbers(const FoundFile& file) {
    const auto numbers = numbers_in(file.path.name());
    return numbers.empty() ? "" : file.path.folder() + numbers;
}

/// Such as q1.txt and a1.txt, but not 1.res and 1.time beside the case 1.in.
FileGroups group_by_numbers(const FileList& leftovers, const FoundFiles& found) {
    FileGroups groups;
    for (const FoundFile* file : leftovers) groups[folder_and_numbers(*file)].push_back(file);
    groups.erase("");
    for (const FoundFile& file : found.files) {
        if (!file.taken || groups.empty()) continue;
        const auto group = groups.find(folder_and_numbers(file));
        if (group == groups.end()) continue;
        std::erase_if(group->second, [&](const FoundFile* other) {
            return first_part(*other).starts_with(first_part(file));
        });
    }
    return groups;
}

/// Such as questions/1.txt and replies/1.txt, but not two students' outputs for the case 1.in.
FileGroups group_across_folders(const FileList& leftovers, const FoundFiles& found) {
    FileGroups groups;
    for (const FoundFile* file : leftovers) {
        if (!numbers_in(first_part(*file)).empty()) {
            groups[std::string(first_part(*file))].push_back(file);
        }
    }
    if (groups.empty()) return groups;
    std::set<std::string_view> case_folders;
    for (const FoundFile& file : found.files) {
        if (!file.taken) continue;
        groups.erase(std::string(first_part(file)));
        case_folders.insert(file.path.folder());
    }
    for (auto& [name, files] : groups) {
        std::erase_if(files, [&](const FoundFile* file) {
            return case_folders.contains(file->path.folder());
        });
    }
    return groups;
}

/// Such as in.txt and expected.txt, or big_input and output_big: halves in two different layouts.
FileGroups group_by_words(const FileList& leftovers) {
    FileGroups groups;
    std::map<std::string, std::set<CaseFileName::Role>> roles;
    for (const FoundFile* file : leftovers) {
        auto name = read_case_file_name(file->path.str());
        if (!name || !numbers_in(file->path.name()).empty()) continue;
        std::erase_if(name->key,
                      [](char c) { return c == '*' || c == '.' || c == '_' || c == '-'; });
        groups[name->key].push_back(file);
        roles[name->key].insert(name->role);
    }
    std::erase_if(groups, [&](const auto& group) { return roles[group.first].size() < 2; });
    return groups;
}

}  // namespace

std::vector<Case> find_overlooked_cases(const FoundFiles& found) {
    std::vector<Case> faults;
    FileList leftovers;
    for (const FoundFile& file : found.files) {
        if (!file.asked_for() || file.taken) continue;
        if (is_packed(file, found)) {
            faults.push_back(
                {file.name(),
                 CaseFault{
                     format("{} is an archive; unpack it into a folder called {}, or move it away",
                            file.name(), file_name_of(archive_stem(file.path.str()).value()))}});
        } else if (!is_other_file(file.path.name())) {
            leftovers.push_back(&file);
        }
    }

    std::set<const FoundFile*> reported;
    const auto report = [&](FileGroups groups) {
        for (auto& [key, files] : groups) {
            throw_if_interrupted();
            if (files.size() < 2) continue;
            std::erase_if(files, [&](const FoundFile* file) {
                return reported.contains(file) || is_program_file(file->path.str());
            });
            if (files.size() < 2) continue;
            reported.insert(files.begin(), files.end());
            faults.push_back(
                {files[0]->name(),
                 CaseFault{format("{} and {} look like a case in an unknown layout; rename them to "
                                  "NAME.in and NAME.out, or move them away",
                                  files[0]->name(), files[1]->name())}});
        }
    };
    report(group_by_numbers(leftovers, found));
    report(group_across_folders(leftovers, found));
    report(group_by_words(leftovers));
    return faults;
}

}  // namespace host
