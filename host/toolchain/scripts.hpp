// A program that is a folder with its own `build` or `run` script.
#pragma once

#include "toolchain/compiler.hpp"

namespace host {

bool has_scripts(const Source& source);

/// Copies the folder to the output, and runs any `build` there. Adds the files read to `originals`.
Compilation script_compilation(const Source& source, Words& originals);

/// The words that start its `run`. Throws Failure if the build left none.
Words script_words(const fs::path& output);

}  // namespace host
