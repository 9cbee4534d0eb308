// The ways in which contests name their test files.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace host {

struct CaseFileName {
    enum class Role : std::uint8_t { input, answer };

    Role role;
    std::string key;  ///< what an input and its answer share, apart from letter case

    /// Set for a name that an unrelated file might have. With no partner, it is part of a case only
    /// if other names of this kind have paired up.
    std::string doubtful_kind{};
};

/// Nothing for a file that is plainly not part of a case.
std::optional<CaseFileName> read_case_file_name(std::string_view path);

/// Whether a folder's name, such as `input` or `out`, says which half of each case it holds.
std::optional<CaseFileName::Role> role_of_folder(std::string_view name);

bool is_archive_name(std::string_view path);

}  // namespace host
