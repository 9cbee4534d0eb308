// Listing the files in what the user gave to `--cases`.
#pragma once

#include <memory>
#include <span>

#include "base/files/file_path.hpp"
#include "base/types.hpp"

namespace host {

struct FoundFile {
    FilePath path;                                      ///< absolute
    std::shared_ptr<const std::string> shown_folder{};  ///< null unless it was asked for
    bool named = false;                                 ///< given by itself, not through its folder
    bool taken = false;  ///< set once it is part of a case that will run

    /// If not, it is here only in case it is the partner of one that is.
    [[nodiscard]] bool asked_for() const { return shown_folder != nullptr; }

    /// As the user will know it.
    [[nodiscard]] std::string name() const {
        return asked_for() ? *shown_folder + path.name() : fs::proximate(path.str()).native();
    }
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

    [[nodiscard]] std::span<const FoundFile> starting_with(const std::string& prefix) const;
};

/// Each real folder is searched once, under its own name rather than a link's.
FoundFiles search_for_files(const Words& paths);

}  // namespace host
