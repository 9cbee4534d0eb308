// The files that a compiler is given.
#pragma once

#include <map>

#include "toolchain/source_set.hpp"

namespace host {

/// A compiler that lists the files that it reads works on the user's own. Any other works on
/// copies, so that it cannot use a file that the cache knows nothing of.
class Staging {
public:
    explicit Staging(const SourceSet& set);

    [[nodiscard]] bool is_in_place() const { return copies_.empty(); }

    /// As the compiler is to name them, the main one first.
    [[nodiscard]] const Words& sources() const { return sources_; }

    /// The user's files that were read.
    [[nodiscard]] const std::vector<fs::path>& originals() const { return originals_; }

    /// Changes with the name or the contents of any copy.
    [[nodiscard]] std::string fingerprint() const;

    void write_copies(const fs::path& folder) const;

private:
    std::string add_copy(const SourceSet& set, const fs::path& file);

    Words sources_;
    std::vector<fs::path> originals_;
    std::map<std::string, std::string> copies_;
};

}  // namespace host
