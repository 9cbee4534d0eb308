#include "problems/cases/names.hpp"

#include <algorithm>

#include "base/files/file_kinds.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

using Role = CaseFileName::Role;
using Name = std::optional<CaseFileName>;

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool is_number(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string::npos;
}

/// A case's label, such as `12` or `1a`.
bool is_label(std::string_view word) {
    return is_number(word.substr(0, 1)) && word.find_first_of(".~") == std::string::npos;
}

std::optional<Role> role_of_ending(std::string_view word) {
    if (is_any_case_of(word, {"in"})) return Role::input;
    if (is_any_case_of(word, {"out", "ans", "ok", "sol"})) return Role::answer;
    return std::nullopt;
}

/// NAME.in and NAME.out.
Name by_ending(std::string_view name) {
    const auto [stem, last] = split_ending(without_txt(name));
    const auto role = role_of_ending(last);
    if (!role) return std::nullopt;
    const bool everyday_name = stem.empty() || is_any_case_of(name, {"a.out", "nohup.out"});
    return CaseFileName{*role, format("{}.*", stem), everyday_name ? to_lower(name) : "",
                        everyday_name};
}

/// t.in.1a and t.out.1a; I.1 and O.1.
Name by_marker_before_label(std::string_view name) {
    const auto [marked, label] = split_ending(without_txt(name));
    if (!is_label(label)) return std::nullopt;
    const auto [stem, marker] = split_ending(marked);
    auto role = role_of_ending(marker);
    if (is_any_case_of(marked, {"i"})) role = Role::input;
    if (is_any_case_of(marked, {"o"})) role = Role::answer;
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
            return CaseFileName{role, format("*{}", rest), rest.empty() ? "unnumbered" : "",
                                rest.empty()};
        }
    }
    return std::nullopt;
}

/// 01 and 01.a.
Name by_number(std::string_view name) {
    if (is_number(name)) return CaseFileName{Role::input, format("#{}", name), "number", true};
    const auto [stem, last] = split_ending(name);
    if (!is_number(stem) || !is_any_case_of(last, {"a"})) return std::nullopt;
    return CaseFileName{Role::answer, format("#{}", stem)};
}

/// 001.dat and NAME.inp.
Name by_rare_ending(std::string_view name) {
    const auto [stem, last] = split_ending(name);
    if (stem.empty() || !is_any_case_of(last, {"dat", "inp"})) return std::nullopt;
    const bool doubtful = is_any_case_of(last, {"dat"}) && !is_number(stem);
    return CaseFileName{Role::input, format("{}.*", stem), to_lower(last), doubtful};
}

struct Marker {
    std::string_view before;
    std::string_view after;
    Role role;
    bool is_plain;  ///< "input" or "output", which have no other meaning
};

/// The word that says which half of a case a file is. Of several, the last of the plainest.
std::optional<Marker> find_marker(std::string_view name) {
    std::optional<Marker> best;
    for (auto start = name.find_first_of(letters); start != std::string::npos;) {
        const auto end = std::min(name.find_first_not_of(letters, start), name.size());
        const auto word = name.substr(start, end - start);
        const bool is_input = is_any_case_of(word, {"in", "input"});
        const bool is_plain = is_any_case_of(word, {"input", "output"});
        if ((is_input || is_any_case_of(word, {"out", "output", "ans", "answer", "expected"})) &&
            (is_plain || !best || !best->is_plain)) {
            auto before = name.substr(0, start);
            // expected_output is one marker.
            if (best && !is_input && best->role == Role::answer &&
                best->after.size() == name.size() - start + 1) {
                before = best->before;
            }
            best = {before, name.substr(end), is_input ? Role::input : Role::answer, is_plain};
        }
        start = name.find_first_of(letters, end);
    }
    return best;
}

/// ts1_input.txt and ts1_output.txt; in1 and ans1; 1.input and 1.expected.
Name by_marker_word(std::string_view name) {
    const auto marker = find_marker(without_txt(name));
    if (!marker || cannot_be_a_case(name)) return std::nullopt;
    const auto [before, after, role, is_plain] = *marker;
    if (const auto [rest, last] = split_ending(after); last != after && !is_label(last)) {
        return std::nullopt;  // it has some other extension
    }
    const auto has_words = [](std::string_view text) {
        return text.find_first_of(letters) != std::string::npos;
    };
    const auto key = format("{}*{}", before, after);
    if (key == "*") return CaseFileName{role, key, "unnumbered", true};
    // Ordinary names have these words too, as notes_in_english.txt and my_output1.txt do.
    const bool is_sure = role == Role::input && has_digit(key) && (is_plain || !has_words(key));
    return CaseFileName{
        role, key, format("{}*{}", has_words(before) ? "word" : "", has_words(after) ? "word" : ""),
        !is_sure};
}

/// in/NAME and out/NAME.
Name by_folder(std::string_view name, std::optional<Role> role) {
    if (!role || is_notes_file(name)) return std::nullopt;
    if (is_label(without_txt(name))) return CaseFileName{*role, format("#{}", name)};
    const auto [stem, last] = split_ending(name);
    return CaseFileName{*role, format("#{}", name),
                        format("*.{}", stem.empty() ? "" : to_lower(last)), true};
}

Name by_any_rule(std::string_view name, std::optional<Role> folder_role, NameRules rules) {
    Name read = by_ending(name);
    if (!read) read = by_marker_before_label(name);
    if (!read) read = by_prefix(name);
    if (!read && rules == NameRules::all) read = by_rare_ending(name);
    if (!read && rules == NameRules::all) read = by_marker_word(name);
    if (!read && folder_role != Role::answer) read = by_number(name);
    return read ? read : by_folder(name, folder_role);
}

}  // namespace

std::optional<Role> role_of_folder(std::string_view name, NameRules rules) {
    if (is_any_case_of(name, {"in", "input", "inputs"})) return Role::input;
    if (is_any_case_of(name, {"out", "output", "outputs"})) return Role::answer;
    if (rules != NameRules::common &&
        is_any_case_of(name, {"ans", "answer", "answers", "expected"})) {
        return Role::answer;
    }
    return std::nullopt;
}

Name read_case_file_name(std::string_view path, NameRules rules) {
    const auto name = file_name_of(path);
    const auto folder = folder_of(path);
    const auto folder_role = role_of_folder(file_name_of(folder), rules);
    Name read = rules == NameRules::by_folder ? by_folder(name, folder_role)
                                              : by_any_rule(name, folder_role, rules);
    if (!read) return read;
    read->key = folder_role ? format("{}/*/{}", folder_of(folder), read->key)
                            : format("{}/{}", folder, read->key);
    return read;
}

}  // namespace host
