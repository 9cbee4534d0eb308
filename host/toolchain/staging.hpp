// The files that a compiler is given.
#pragma once

#include <map>

#include "model/source.hpp"
#include "toolchain/source_set.hpp"

namespace host {

/// A program's files, held in memory so that a build can be known by their contents.
class Copies {
public:
    explicit Copies(std::vector<Constant> constants) : constants_(std::move(constants)) {}

    /// Replaces any of that name. Text gets LF line ends, and the values of the constants.
    void add(const fs::path& name, std::string bytes, bool is_executable = false);

    [[nodiscard]] bool empty() const { return files_.empty(); }
    [[nodiscard]] bool has(const fs::path& name) const { return files_.contains(name); }
    [[nodiscard]] const std::string& text(const fs::path& name) const {
        return files_.at(name).bytes;
    }

    /// Whether a compiler that searches these could take one of them for the file at this path.
    [[nodiscard]] bool could_hide(const std::string& path) const;

    /// Changes with the name or the contents of any.
    [[nodiscard]] std::string fingerprint() const;

    void write(const fs::path& folder) const;

private:
    struct File {
        std::string bytes;
        bool is_executable = false;
    };

    std::vector<Constant> constants_;
    std::map<std::string, File> files_;
};

/// A binary file stays as it is.
std::string with_constants(std::string bytes, const std::vector<Constant>& constants);

/// The one for every language, with the one for that language laid over it.
Overlay overlay_for(const Source& source, const std::string& language);

/// A compiler that lists the files that it reads works on the user's own, unless the program is
/// isolated. Any other works on copies, so that it cannot use a file that the cache knows nothing
/// of.
class Staging {
public:
    Staging(const SourceSet& set, const Source& source);

    [[nodiscard]] bool is_in_place() const { return copies_.empty(); }
    [[nodiscard]] const Copies& copies() const { return copies_; }

    /// As the compiler is to name them, the one that starts the program first.
    [[nodiscard]] const Words& sources() const { return sources_; }

    /// The first of those, unless an overlay starts the program.
    [[nodiscard]] const std::string& own_main() const { return own_main_; }

    /// The class to start, if the language has classes and several could start it.
    [[nodiscard]] std::string main_class() const;

    /// What the overlay adds to the compiler's line, and to that of a precompiled header.
    [[nodiscard]] const Words& flags() const { return overlay_.flags; }

    /// These make the compiler find the overlay's headers.
    [[nodiscard]] Words search_flags() const;

    /// The user's files that were read.
    [[nodiscard]] const Words& originals() const { return originals_; }

private:
    void add_own_files(const SourceSet& set);
    void add_overlay();
    std::string add_source(const fs::path& file, fs::path name);
    void add_other(const fs::path& file, const fs::path& name);
    [[nodiscard]] bool starts_program(const std::string& name) const;

    const Language& language_;
    Overlay overlay_;
    std::string entry_;
    Copies copies_;
    fs::path folder_;  ///< the program's among the copies; not "." if it imports from above
    Words sources_;
    std::string own_main_;
    Words originals_;
};

}  // namespace host
