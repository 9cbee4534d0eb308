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

    std::string kind{};  ///< shared by names of one pattern

    /// An unrelated file might have this name. With no partner, it is part of a case only if other
    /// names of its kind have paired up.
    bool doubtful = false;
};

/// Files are paired by each of these in turn, so a looser rule cannot disturb a common layout:
/// beside 1.in and 1.out, 1.dat and 1.output are no part of the case.
enum class NameRules : std::uint8_t {
    common,
    by_folder,  ///< the same name in an input folder and an answer folder, whatever it is
    all,
};

/// Nothing for a file that is plainly not part of a case.
std::optional<CaseFileName> read_case_file_name(std::string_view path,
                                                NameRules rules = NameRules::all);

/// Whether a folder's name, such as `input` or `out`, says which half of each case it holds.
std::optional<CaseFileName::Role> role_of_folder(std::string_view name,
                                                 NameRules rules = NameRules::all);

}  // namespace host
