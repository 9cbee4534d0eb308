// Results as files that other programs read. docs/results-format.md describes the JSON.
#pragma once

#include <string>

#include "base/types.hpp"
#include "report/tables/analysis.hpp"

namespace host {

inline constexpr int results_format = 2;

/// Throws for a damaged file, or one in a newer format.
Results load_results(const fs::path& path);

// These may be long, so they are written piece by piece.
void write_json(const Results& results, const Analysis& analysis, const TextSink& sink);
void write_csv(const Results& results, const Analysis& analysis, const TextSink& sink);
void write_junit(const Results& results, const Analysis& analysis, const TextSink& sink);

std::string to_marks(const Results& results, const Analysis& analysis);

/// The timed rows alone, since hyperfine's scripts fail on a row that has no times.
std::string to_hyperfine(const Results& results, const Analysis& analysis);

}  // namespace host
