// Listing the files in what the user gave to `--cases`.
#pragma once

#include <span>

#include "base/types.hpp"

namespace host {

struct FoundFile {
    std::string path;        ///< absolute
    std::string name{};      ///< as the user will know it, if it was asked for
    bool asked_for = false;  ///< if not, it is here only in case it is the partner of one that is
    bool named = false;      ///< given by itself, not through its folder
    bool taken = false;      ///< set once it is part of a case that will run
};

struct GivenFolder {
    std::string name;
    std::string path;               ///< absolute, with a '/' at its end
    bool links_to_another = false;  ///< so that some of its files are listed under that one
};

struct FoundFiles {
    std::vector<FoundFile> files;  ///< each once, in order of path
    std::vector<GivenFolder> folders;
    std::size_t hidden = 0;

    [[nodiscard]] std::span<const FoundFile> starting_with(std::string_view prefix) const;
};

/// Each real folder is searched once, under its own name rather than a link's.
FoundFiles search_for_files(const Words& paths);

}  // namespace host
