// Saved results, as docs/results-format.md describes them.
#pragma once

#include <string>

#include "base/types.hpp"
#include "model/results.hpp"

namespace host {

inline constexpr int results_format = 1;

std::string to_json(const Results& results);

/// Throws for a damaged file, or one in a newer format.
Results load_results(const fs::path& path);

}  // namespace host
