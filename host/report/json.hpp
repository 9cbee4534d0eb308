// Everything that tasks says in JSON. docs/results-format.md describes the saved results.
#pragma once

#include <string>
#include <vector>

#include "catalog/manifest.hpp"
#include "report/results.hpp"

namespace host {

inline constexpr int results_format = 1;

/// As many as `--shard` allows.
inline constexpr std::size_t most_shards = 100'000;

std::string to_json(const Results& results);

/// Throws for a damaged file, or one in a newer format.
Results load_results(const fs::path& path);

std::string to_json(const Manifest& problem);

/// Without statements and samples.
std::string to_json(const std::vector<Manifest>& problems);

}  // namespace host
