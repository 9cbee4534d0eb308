// The files that a command will write. Each command tells it what it reads and runs, and no output
// replaces one of those.
#pragma once

#include "prepare/selection.hpp"

namespace host {

class Outputs {
public:
    /// Throws now for a file that could not be written later, is named twice, or is a program.
    explicit Outputs(const Words& paths = {});

    [[nodiscard]] bool takes_stdout() const { return takes_stdout_; }

    // Each throws if an output would replace what it is given.

    /// `role` completes "FILE is ...".
    void protect(const fs::path& file, std::string_view role) const;
    void protect(const Selection& selection) const;
    void protect(const Code& program) const;

    /// For a further name that may be written, such as FILE.partial.
    void add_if_present(const std::string& path);

    /// Throws if an output is a program or its source, which a command may use without naming it.
    /// Call it last, since the other checks give better reasons.
    void protect_any_program() const;

    /// For reports alone, since a program's output may well look like a file of points.
    void protect_any_points_file() const;

private:
    void protect_project(const PluginFile& plugin) const;
    void protect_paths_in(const std::string& word) const;

    Words existing_;
    bool takes_stdout_ = false;
};

}  // namespace host
