// Comparing an output with the right answer.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/judging.hpp"

namespace host {

/// The first tokens or lines that do not match. Each points into its text, or is nothing at its
/// end.
struct Mismatch {
    std::optional<std::string_view> found;
    std::optional<std::string_view> expected;
};

std::optional<Mismatch> find_mismatch(std::string_view output, std::string_view answer,
                                      const Comparison& comparison);

/// Where the first difference is, shortened; nothing if there is none.
std::optional<std::string> find_difference(std::string_view output, std::string_view answer,
                                           const Comparison& comparison = {});

}  // namespace host
