#pragma once

#include <map>

#include "model/program.hpp"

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

}  // namespace host
