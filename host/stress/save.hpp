// Keeping a failing case, as `stress --save` does.
#pragma once

#include "stress/runner.hpp"

namespace host {

/// Creates the folder, and throws now if nothing could be saved in it later.
void prepare_save_folder(const fs::path& folder);

/// Under the first name that is free for both files. Returns the input's path.
fs::path save_case(const fs::path& folder, const StressCase& failure);

}  // namespace host
