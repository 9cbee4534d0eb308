// Saved results, as docs/results-format.md describes them.
#pragma once

#include <string>

#include "base/types.hpp"
#include "model/results.hpp"

namespace host {

inline constexpr int results_format = 2;

void write_json(const Results& results, const TextSink& sink);

/// The timed rows alone, since hyperfine's scripts fail on a row that has no times.
std::string to_hyperfine(const Results& results);

/// Throws for a damaged file, or one in a newer format.
Results load_results(const fs::path& path);

}  // namespace host
