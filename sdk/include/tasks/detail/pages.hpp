// Fresh memory costs a fault for each page, which can take longer than reading the numbers in it.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "tasks/detail/rare.hpp"

namespace tasks::detail {

/// Asks for all the pages at once. It is only advice, so it does not matter if it fails.
void prepare_to_fill(void* start, std::size_t bytes);

#ifdef TASKS_RARE

TASKS_RARE void prepare_to_fill([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    constexpr std::size_t unit = 1 << 16;  // a whole number of pages
    if (bytes < 4 * unit) return;
    const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(start) % unit;
    for (const int advice : {MADV_HUGEPAGE, MADV_POPULATE_WRITE}) {
        madvise(static_cast<char*>(start) + skipped, (bytes - skipped) / unit * unit, advice);
    }
#endif
}

#endif

}  // namespace tasks::detail
