#include "problems/cases/own_cases.hpp"

#include <algorithm>
#include <set>

#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/text/text.hpp"
#include "problems/cases/names.hpp"
#include "toolchain/source_folder.hpp"

namespace host {
namespace {

/// Whether the file is surely part of a case. `seen` collects the files that are so only in pairs.
bool shows_a_case(const fs::path& file, std::set<std::string>& seen) {
    const auto name = read_case_file_name(file.native());
    if (!name || !is_file(file) || is_program_file(file)) return false;
    return !name->doubtful || !seen.insert(name->key).second;
}

/// It looks `levels` folders down, and always into input/ and the like.
bool holds_cases(const fs::path& folder, int levels) {
    std::set<std::string> seen;
    std::error_code unlisted;
    return std::ranges::any_of(fs::directory_iterator(folder, unlisted), [&](const auto& entry) {
        const std::string name = entry.path().filename();
        if (is_hidden_name(name)) return false;
        if (!entry.is_directory(unlisted)) return shows_a_case(entry, seen);
        return (levels > 0 || (levels == 0 && role_of_folder(name))) &&
               holds_cases(entry, levels - 1);
    });
}

OwnCases whole_folder(const fs::path& folder) {
    constexpr int levels = 2;  // as in secret/group1/
    return holds_cases(folder, levels) ? OwnCases{{folder}, folder} : OwnCases();
}

/// The inputs directly in the folder, whose answers the search for cases will find.
Words inputs_in(const fs::path& folder) {
    const Paths files = entries_in_natural_order(folder);
    std::set<std::string> seen;
    std::set<std::string> sure;
    for (const auto& file : files) {
        if (shows_a_case(file, seen)) sure.insert(read_case_file_name(file.native()).value().key);
    }
    Words inputs;
    for (const auto& file : files) {
        const auto name = read_case_file_name(file.native());
        if (!name || name->role != CaseFileName::Role::input || !sure.contains(name->key)) continue;
        inputs.push_back(file);
    }
    return inputs;
}

}  // namespace

OwnCases cases_of_folder(const fs::path& folder) {
    if (holds_cases(folder, 0)) return {{folder}, folder};
    OwnCases samples = whole_folder(folder / "samples");
    OwnCases tests = whole_folder(folder / "tests");
    if (samples.empty() || tests.empty()) return samples.empty() ? tests : samples;
    return {samples.paths + tests.paths, folder};
}

OwnCases cases_in_namesake(const fs::path& source) {
    return whole_folder(fs::path(source).replace_extension());
}

OwnCases cases_of_solution(const fs::path& source) {
    if (OwnCases own = cases_in_namesake(source); !own.empty()) return own;
    const fs::path folder = source.has_parent_path() ? source.parent_path() : ".";
    const std::string stem = source.stem();
    Words stems{stem};
    for (const auto& other : contest_sources_in(folder)) {
        if (other.filename() != source.filename()) stems.push_back(other.stem());
    }
    const Words beside = inputs_in(folder);
    Words named = beside;
    std::erase_if(
        named, [&](const fs::path& file) { return named_after(file.filename(), stems) != stem; });
    if (!named.empty()) return {named, folder, stem + '_'};
    for (const char* const name : {"test", "tests", "samples"}) {
        if (OwnCases own = whole_folder(source.parent_path() / name); !own.empty()) return own;
    }
    return stems.size() == 1 ? OwnCases{beside, folder} : OwnCases();
}

std::optional<std::string> named_after(const fs::path& path, const Words& names) {
    std::optional<std::string> longest;
    for (const auto& part : path) {
        const std::string text = to_lower(part.native()) + '.';
        for (const auto& name : names) {
            if (!text.starts_with(to_lower(name)) || text.size() == name.size()) continue;
            if (!mentions("_-.", text.substr(name.size(), 1))) continue;
            if (!longest || name.size() > longest->size()) longest = name;
        }
    }
    return longest;
}

Paths contest_sources_in(const fs::path& folder) {
    Paths files = entries_in_natural_order(folder);
    std::erase_if(files, [](const fs::path& file) {
        const Language* const language = languages().of_file(file);
        return !language || language->name == "shell" || !is_file(file) || is_left_by_a_tool(file);
    });
    return files;
}

}  // namespace host
