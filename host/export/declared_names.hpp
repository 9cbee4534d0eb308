// The names that a C++ file declares outside its functions and classes, as far as its text shows.
#pragma once

#include <set>

#include "export/cpp_text.hpp"

namespace host {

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
