// The files that a package's program finds in its working folder, such as a table of its own.
#pragma once

#include "toolchain/builder.hpp"

namespace host {

/// Copies them into the workspace, and gives the built program a link to each copy. So a large file
/// costs a case nothing, and no run can change what the next one reads.
void add_working_files(BuildResult& built, const Source& source, const Workspace& workspace);

}  // namespace host
