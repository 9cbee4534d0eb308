// Finding stored cases, and reading them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/problem.hpp"

namespace host {

struct CaseText {
    std::string input;
    std::optional<std::string> answer;
};

/// Holds no file's contents, so that there can be any number of them.
struct Case {
    std::string name;
    std::string input{};
    std::vector<std::string> answers{};  ///< if there are several, they have to agree
    const Sample* sample = nullptr;      ///< in place of the files

    /// Throws if the case is unreadable, has no input, or has answers that differ.
    [[nodiscard]] CaseText read(bool raw_input) const;
};

struct CaseSet {
    std::vector<Case> cases;  ///< in natural order
    std::size_t other_files = 0;
};

/// Searches files and folders. Throws if one of them holds no case.
CaseSet find_cases(const std::vector<std::string>& paths);

/// The manifest has to outlive them.
std::vector<Case> sample_cases(const Manifest& problem);

}  // namespace host
