// Looking through a package's files. Links are followed.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "model/source.hpp"

namespace host::packages {

using Names = std::initializer_list<std::string_view>;

/// Letter case counts.
inline bool is_one_of(std::string_view word, Names names) {
    return std::ranges::find(names, word) != names.end();
}

/// Whether `name` would stay in the folder that it is put in. An empty one would.
inline bool is_plain_name(std::string_view name) {
    return !mentions(name, "/") && !is_one_of(name, {".", ".."});
}

/// Sorted, without hidden files and what tools leave behind. Empty if there is no such folder.
std::vector<fs::path> entries_of(const fs::path& folder);

/// The files at any depth, named from `folder`.
std::vector<NamedFile> files_below(const fs::path& folder);

/// The path that a package calls `name`; nothing if that would lead out of it.
std::optional<fs::path> path_within(const fs::path& root, const fs::path& name);

/// A file of settings, without a byte-order mark or CRLF. Throws if it is too large to be one.
std::string read_settings(const fs::path& file);

/// Splits at white space.
Words words_in(std::string_view text);

/// In a pattern, `*` is any text within one name, and `{a,b}` is a choice.
bool matches(std::string_view pattern, std::string_view path);

/// Whether it matches the path, or a folder that the path is in.
bool covers(std::string_view pattern, std::string_view path);

}  // namespace host::packages
