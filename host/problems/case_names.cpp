#include "problems/case_names.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/text.hpp"

namespace host {
namespace {

using Role = CaseFileName::Role;
using Name = std::optional<CaseFileName>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::ranges::count(choices, to_lower(word)) > 0;
}

bool is_number(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

/// A case's label, such as `12` or `1a`.
bool is_label(std::string_view word) {
    return is_number(word.substr(0, 1)) && word.find_first_of(".~") == std::string::npos;
}

std::string_view without_txt(std::string_view name) {
    return to_lower(name).ends_with(".txt") ? name.substr(0, name.size() - 4) : name;
}

struct SplitName {
    std::string_view stem;
    std::string_view last;
};

SplitName split_ending(std::string_view name) {
    const auto dot = name.rfind('.');
    if (dot == std::string::npos) return {"", name};
    return {name.substr(0, dot), name.substr(dot + 1)};
}

std::optional<Role> role_of_ending(std::string_view word) {
    if (is_one_of(word, {"in"})) return Role::input;
    if (is_one_of(word, {"out", "ans", "ok", "sol"})) return Role::answer;
    return std::nullopt;
}

/// NAME.in and NAME.out.
Name by_ending(std::string_view name) {
    const auto [stem, last] = split_ending(without_txt(name));
    const auto role = role_of_ending(last);
    if (!role) return std::nullopt;
    const bool everyday_name = stem.empty() || is_one_of(name, {"a.out", "nohup.out"});
    return CaseFileName{*role, format("{}.*", stem), everyday_name ? to_lower(name) : ""};
}

/// t.in.1a and t.out.1a; I.1 and O.1.
Name by_marker_before_label(std::string_view name) {
    const auto [marked, label] = split_ending(without_txt(name));
    if (!is_label(label)) return std::nullopt;
    const auto [stem, marker] = split_ending(marked);
    auto role = role_of_ending(marker);
    if (is_one_of(marked, {"i"})) role = Role::input;
    if (is_one_of(marked, {"o"})) role = Role::answer;
    if (!role) return std::nullopt;
    return CaseFileName{*role, format("{}.*.{}", stem, label)};
}

/// input0.txt and output0.txt.
Name by_prefix(std::string_view name) {
    for (const auto& [prefix, role] : {std::pair{"input", Role::input}, {"output", Role::answer}}) {
        if (!to_lower(name).starts_with(prefix)) continue;
        const auto rest = without_txt(name).substr(std::string_view(prefix).size());
        const auto label = rest.substr(rest.find_first_of("._-") == 0 ? 1 : 0);
        if (rest.empty() || is_label(label)) {
            return CaseFileName{role, format("*{}", rest), rest.empty() ? "unnumbered" : ""};
        }
    }
    return std::nullopt;
}

/// 01 and 01.a.
Name by_number(std::string_view name) {
    if (is_number(name)) return CaseFileName{Role::input, format("#{}", name), "number"};
    const auto [stem, last] = split_ending(name);
    if (!is_number(stem) || !is_one_of(last, {"a"})) return std::nullopt;
    return CaseFileName{Role::answer, format("#{}", stem)};
}

}  // namespace

std::optional<Role> role_of_folder(std::string_view name) {
    if (is_one_of(name, {"in", "input", "inputs"})) return Role::input;
    if (is_one_of(name, {"out", "output", "outputs"})) return Role::answer;
    return std::nullopt;
}

Name read_case_file_name(std::string_view path) {
    const auto name = path.substr(path.rfind('/') + 1);
    auto folder = path.substr(0, path.size() - name.size());
    std::optional<Role> folder_role;
    if (folder.size() > 1) {
        const auto start = folder.rfind('/', folder.size() - 2) + 1;
        folder_role = role_of_folder(folder.substr(start, folder.size() - 1 - start));
        if (folder_role) folder = folder.substr(0, start);
    }

    Name read = by_ending(name);
    if (!read) read = by_marker_before_label(name);
    if (!read) read = by_prefix(name);
    if (!read && folder_role != Role::answer) read = by_number(name);
    if (!read && folder_role) {
        read = CaseFileName{*folder_role, format("#{}", name)};
        if (!is_label(without_txt(name))) {
            const auto [stem, last] = split_ending(name);
            read->doubtful_kind = format("*.{}", stem.empty() ? "" : to_lower(last));
        }
    }
    if (read) read->key = format("{}{}{}", folder, folder_role ? "*/" : "", read->key);
    return read;
}

bool is_archive_name(std::string_view path) {
    return is_one_of(split_ending(path).last,
                     {"zip", "tar", "gz", "tgz", "bz2", "xz", "zst", "7z", "rar"}) &&
           !split_ending(path).stem.empty();
}

}  // namespace host
