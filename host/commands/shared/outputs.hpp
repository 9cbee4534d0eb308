// The files that a command will write, kept from replacing anything that it needs.
#pragma once

#include "model/problem.hpp"

namespace host {

class Outputs {
public:
    /// Throws now for a file that could not be written later, or that is named twice.
    explicit Outputs(Words paths);

    [[nodiscard]] bool takes_stdout() const { return takes_stdout_; }

    /// Throws if an output would replace the file. `role` completes "FILE is ...".
    void protect(const fs::path& file, std::string_view role) const;

    /// The same, for all of a problem's cases and programs.
    void protect(const Problem& problem) const;

private:
    void protect(const Program& program) const;

    Words existing_;
    bool takes_stdout_ = false;
};

}  // namespace host
