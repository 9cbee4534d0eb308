// Keeps a report from replacing saved results by mistake.
#pragma once

#include "model/results.hpp"

namespace host {

/// Whether the file is, or once was, what `--json` saves. It may be damaged, or in a newer format.
bool holds_results(const std::string& path);

/// Throws if the file is what `test` or `bench` saved, and its run is not among those `merged`.
void require_merged_in(const std::string& path, const Results& merged);

}  // namespace host
