// A program's translation units and its own headers, as one unit that means the same.
#pragma once

#include <set>

#include "base/types.hpp"
#include "export/cpp_text.hpp"

namespace host {

struct JoinedUnits {
    CppLines lines{};     ///< without the SDK's #include lines
    Paths sdk_headers{};  ///< what those name
    Paths files{};        ///< the user's, that went into it
};

struct UnitsToJoin {
    Paths units;      ///< the first is where a solution starts
    fs::path folder;  ///< from which comments name the files
    Words line;       ///< the compiler's, with the user's flags
    bool is_solution = false;
};

/// A header's code appears once. A unit's macros end with it, and its private names are changed
/// where another file has them too.
JoinedUnits join_units(const UnitsToJoin& program);

struct DeclaredNames {
    std::set<std::string> all{};

    /// Those that another file may use for something else: what is static or in an unnamed
    /// namespace, constants, and types.
    std::set<std::string> own{};

    std::set<std::string> in_classes{};  ///< every name that a class's body mentions
};

DeclaredNames declared_names(const CppLines& lines);

/// Gives a declared name another spelling. What belongs to a library is left alone, as in
/// `std::size` or `list.size()`.
void rename_declared(CppLines& lines, const DeclaredNames& declared, const std::string& from,
                     const std::string& to);

}  // namespace host
