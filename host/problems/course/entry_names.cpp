#include "problems/course/entry_names.hpp"

#include <algorithm>
#include <optional>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

bool is_all_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Moodle turns each '_' of a name into a space. Without folders, the file's name follows.
std::optional<NamedEntry> as_moodle_names_it(const std::string& name) {
    constexpr std::string_view mark = "_assignsubmission_";
    const std::size_t at = name.find(mark);
    if (at == std::string::npos) return std::nullopt;
    const std::string owner = name.substr(0, at);
    const std::size_t gap = owner.rfind('_');
    const std::size_t file = name.find('_', at + mark.size());
    return NamedEntry{{.name = owner.substr(0, gap),
                       .id = gap == std::string::npos ? "" : owner.substr(gap + 1),
                       .folder = format("{}{}file", owner, mark)},
                      file == std::string::npos ? "" : name.substr(file + 1)};
}

/// Under anonymous grading, the name and the id are `anon` and some letters.
std::optional<NamedEntry> as_canvas_names_it(const std::string& name) {
    const auto parts = split(name, '_');
    for (std::size_t i = 1; i + 1 < parts.size(); ++i) {
        const bool is_online =
            i + 2 == parts.size() && (parts[i + 1] == "text.html" || parts[i + 1] == "link.html");
        const bool is_upload = i + 2 < parts.size() && is_all_digits(parts[i + 1]);
        if (!(is_all_digits(parts[i]) || parts[i - 1] == "anon") || !(is_online || is_upload)) {
            continue;
        }
        Words owner(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(i));
        const bool is_late = std::erase(owner, "LATE") > 0;
        const std::string id(parts[i]);
        return NamedEntry{
            {.name = join(owner, "_"), .id = id, .folder = format("{}_{}", join(owner, "_"), id)},
            {parts[i + (is_upload ? 2 : 1)].data(), name.data() + name.size()},
            is_late};
    }
    return std::nullopt;
}

}  // namespace

NamedEntry read_entry_name(const std::string& name, bool is_folder) {
    if (auto entry = as_moodle_names_it(name)) return *entry;
    if (is_folder) return {{.name = name, .folder = name}, ""};
    if (auto entry = as_canvas_names_it(name)) return *entry;
    const std::string stem = fs::path(name).stem();
    return {{.name = stem, .folder = stem}, name};
}

std::string without_copy_number(const std::string& stem) {
    const bool is_bracketed = stem.ends_with(')');
    const std::size_t mark = stem.rfind(is_bracketed ? '(' : '-');
    if (mark == std::string::npos || mark == 0 ||
        !is_all_digits(stem.substr(mark + 1, stem.size() - mark - (is_bracketed ? 2 : 1)))) {
        return stem;
    }
    return std::string(trimmed(stem.substr(0, mark)));
}

}  // namespace host
