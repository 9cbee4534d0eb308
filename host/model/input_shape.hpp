// What a plugin's checked reads show of its input, found by watching them.
#pragma once

#include "base/types.hpp"
#include "model/schedule.hpp"

namespace host {

/// Where a sample has two values in a row, by their names.
struct SampleGap {
    std::string before;
    std::string after;
    bool is_edge_of_list = false;
    bool ends_line = false;
};

struct InputShape {
    Words counts{};    ///< the values that say how much more there is; the first is the size
    Words repeated{};  ///< those that are read more than once
    bool states_line_ends = false;
    std::vector<SampleGap> gaps{};
    SizeRange sizes{1, 1};
};

/// The bounds that some reads of one name had, and whether a value was at them.
struct ReachedBounds {
    std::string name;
    bool is_length = false;  ///< of a word
    std::int64_t min = 0;    ///< the lowest, if they varied
    std::int64_t max = 0;
    bool reaches_min = false;
    bool reaches_max = false;
};

}  // namespace host
