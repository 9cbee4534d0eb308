// The parts of a file's path, and what its name says about it.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "base/types.hpp"

namespace host {

// Unlike fs::path, these allocate nothing, which counts at 100,000 cases.
std::string_view file_name_of(std::string_view path);
std::string_view folder_of(std::string_view path);  ///< with no '/' at its end
std::string_view without_txt(std::string_view name);

/// Whether the path is the folder, or lies somewhere below it.
bool is_within(const fs::path& path, const fs::path& folder);

struct SplitName {
    std::string_view stem;  ///< empty if there is no dot
    std::string_view last;
};

SplitName split_ending(std::string_view name);

/// In any letter case.
bool is_any_case_of(std::string_view word, std::initializer_list<std::string_view> choices);

bool has_digit(std::string_view name);

inline constexpr std::string_view settings_file_name = "tasks.toml";

/// README, LICENSE, notes.txt and the like.
bool is_notes_file(std::string_view name);

enum class FileKind : std::uint8_t {
    unknown,
    case_data,
    program,  ///< a source in any language, an executable, or an archive that may hold them
    header,
    other,  ///< documents, settings, and what editors and compilers leave behind
};

FileKind kind_of_file(std::string_view name);

inline bool is_header(const fs::path& file) {
    return kind_of_file(file.filename().native()) == FileKind::header;
}

inline bool cannot_be_a_case(std::string_view name) {
    return kind_of_file(name) != FileKind::unknown && kind_of_file(name) != FileKind::case_data;
}

/// What an archive unpacks to, as `tests` for tests.tar.gz. Nothing for any other file.
std::optional<std::string_view> archive_stem(std::string_view path);

/// By its first bytes, since on some disks every file is marked executable.
bool is_program_file(const std::string& path);

/// For a path that is not there: "; did you mean 'NAME'?" if a neighbour is spelt much like it.
std::string hint_at_similar(const fs::path& missing);

}  // namespace host
