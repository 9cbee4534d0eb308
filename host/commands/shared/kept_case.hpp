// Keeping the case that `stress` found.
#pragma once

#include "commands/shared/options.hpp"
#include "stress/runner.hpp"

namespace host {

struct CaseKeeper {
    fs::path folder;
    std::string prefix{};  ///< of its files' names
    std::string source{};  ///< whose own cases those are

    /// For --save, or else among a source's own cases. Throws now if --save cannot be written.
    static std::optional<CaseKeeper> for_options(const StressOptions& options);

    /// Overwrites nothing, and keeps no input twice. Returns a line that says what it did.
    [[nodiscard]] std::string keep(const StressCase& failure) const;
};

}  // namespace host
