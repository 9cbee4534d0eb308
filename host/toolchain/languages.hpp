// The table of languages: the defaults, with the user's changes.
#pragma once

#include <string_view>

#include "base/types.hpp"

namespace host {

using Paths = std::vector<fs::path>;

/// docs/languages.md explains each field.
struct Language {
    std::string name;
    Words extensions;
    Words includes;
    std::string package;
    Words main;
    Words compile;
    Words track;
    Words search;
    Words preprocess;
    Words link;
    std::string linker;
    Words sanitize;
    std::string precompile;
    std::string watch;
    std::string encoding;
    Words run;
    Words plugin;
    Words plugin_link;

    /// Whether its sources can use each other with no import, as in C, Go and Java.
    [[nodiscard]] bool compiles_all_sources() const;
};

class Languages {
public:
    /// Throws if the user's file is not well formed.
    Languages();

    /// By extension in any letter case, though an exact match comes first. Null if there is none.
    [[nodiscard]] const Language* of_file(const fs::path& file) const;

    /// Null if there is none.
    [[nodiscard]] const Language* named(std::string_view name) const;

private:
    void read(const std::string& text, const std::string& file);

    std::vector<Language> all_;  ///< the last to claim an extension has it
};

/// Read once, when it is first needed.
const Languages& languages();

/// Whether a file with this stem would hide a part of the standard library.
bool is_standard_name(const Language& language, const std::string& stem);

}  // namespace host
