// The table of languages: the defaults, with the user's changes.
#pragma once

#include <string_view>

#include "base/types.hpp"

namespace host {

/// docs/languages.md explains each field.
struct Language {
    std::string name;
    std::string dialect;  ///< such as "c++17" or "pypy"; empty for the language itself
    Words extensions;
    Words shebang;
    Words includes;
    std::string package;
    std::string install;
    Words main;
    Words version;
    Words older;
    Words compile;
    std::string probe;
    Words track;
    Words search;
    Words preprocess;
    Words link;
    std::string linker;
    Words sanitize;
    Words debug;
    std::string precompile;
    std::string watch;
    std::string encoding;
    Words locate;
    Words run;
    Words plugin;
    Words plugin_link;

    /// Each is a copy of this language, with the keys of a section such as [c++:c++17] changed.
    std::vector<Language> dialects;

    /// Null if there is none.
    [[nodiscard]] const Language* dialect_named(std::string_view wanted) const;

    /// Whether its sources can use each other with no import, as in C, Go and Java.
    [[nodiscard]] bool compiles_all_sources() const;
};

class Languages {
public:
    /// Throws if the user's file is not well formed.
    Languages();

    /// By extension in any letter case, though an exact match comes first. Null if there is none.
    [[nodiscard]] const Language* of_file(const fs::path& file) const;

    /// By its own name, or else by that of one of its dialects. Null if there is none.
    [[nodiscard]] const Language* named(std::string_view name) const;

private:
    std::vector<Language> all_;  ///< the last to claim an extension has it
};

/// Read once, when it is first needed.
const Languages& languages();

/// Whether a file with this stem would hide a part of the standard library.
bool is_standard_name(const Language& language, const std::string& stem);

}  // namespace host
