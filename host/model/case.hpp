#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <variant>

#include "base/types.hpp"

namespace host {

struct CaseText {
    std::string input;
    std::optional<std::string> answer{};

    auto fields() { return std::tie(input, answer); }
};

/// Paths alone, so that there can be any number of cases.
struct CaseFiles {
    std::string input;  ///< empty for an answer that was found without one
    Words answers;      ///< if there are several, they have to agree

    auto fields() { return std::tie(input, answers); }
};

/// Stands for files that seem to hold cases but cannot be used, so that they are not passed over.
struct CaseFault {
    std::string message;

    auto fields() { return std::tie(message); }
};

struct Case {
    std::string name;
    std::variant<CaseFiles, CaseText, CaseFault> data;
    Words groups{};  ///< those that it counts toward

    auto fields() { return std::tie(name, data, groups); }
};

struct GroupPoints {
    std::string name;
    double points = 0;
};

}  // namespace host
