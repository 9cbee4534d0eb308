#pragma once

#include "model/problem.hpp"

namespace host::packages {

/// A package in any format. Throws if it is damaged, or cannot be judged rightly.
Problem read_package(const fs::path& folder);

}  // namespace host::packages
