// The bulk integer reader behind tasks_call::scan_integers, where its contract is written.
#pragma once

#include <tasks/abi.h>

#include <cstddef>
#include <cstdint>

namespace host {

using Scanner = decltype(tasks_call::scan_integers);

inline constexpr std::size_t most_scanned_digits = 18;

std::size_t scan_portably(tasks_bytes text, std::size_t* offset, std::int64_t* values,
                          std::size_t count);

/// Null if this processor has no vector path.
Scanner vector_scanner();

}  // namespace host
