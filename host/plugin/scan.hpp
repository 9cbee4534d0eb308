// The scanner that the host lends to plugins.
#pragma once

#include "plugin/scan_words.hpp"

namespace host {

using scanning::scan_portably;
using scanning::Scanner;

/// Null if this processor has no vector path. It is here so that the path is compiled only once.
Scanner vector_scanner();

}  // namespace host
