// The scanner, which the host shares with exported programs.
#pragma once

#include <tasks/standalone/scan.hpp>

namespace host {

using tasks::standalone::scan_portably;
using tasks::standalone::Scanner;

/// Null if this processor has no vector path. It is here so that the path is compiled only once.
Scanner vector_scanner();

}  // namespace host
