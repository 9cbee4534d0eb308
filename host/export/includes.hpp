// Where a plugin's #include lines lead.
#pragma once

#include <optional>

#include "base/types.hpp"
#include "export/cpp_text.hpp"

namespace host {

struct IncludedFile {
    fs::path path;  ///< with no links in it
    bool is_sdk = false;
};

/// The header that is named from the token at `index` on, in a line of `file`. Nothing unless it is
/// the SDK's, or the user's: beside the file, or in one of the `searched` folders.
std::optional<IncludedFile> find_header(const CppLine& line, std::size_t index,
                                        const fs::path& file, const Words& searched);

/// The header that the line includes, likewise.
inline std::optional<IncludedFile> find_included(const CppLine& line, const fs::path& file,
                                                 const Words& searched = {}) {
    return line.directive() == "include" ? find_header(line, 2, file, searched) : std::nullopt;
}

/// As "tasks/plugin.hpp".
fs::path sdk_header(std::string_view name);

CppLines read_cpp_file(const fs::path& file);

bool is_pragma_once(const CppLine& line);

/// What a directive adds to the depth of conditions: 1, 0 or -1.
int nesting_of(const CppLine& line);

/// Whether an `#ifndef X` and `#define X` are around the whole file.
bool has_include_guard(const CppLines& lines);

}  // namespace host
