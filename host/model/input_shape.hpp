// What a plugin's checked reads show of its input, found by watching them.
#pragma once

#include <algorithm>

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
    std::string min{};       ///< empty if it varies, or is not known
    std::string max{};
    bool reaches_min = false;
    bool reaches_max = false;
};

inline void merge_bounds(std::vector<ReachedBounds>& all, const std::vector<ReachedBounds>& more) {
    for (const ReachedBounds& each : more) {
        auto own = std::ranges::find(all, each.name, &ReachedBounds::name);
        if (own == all.end()) own = all.insert(own, each);
        if (own->min != each.min) own->min.clear();
        if (own->max != each.max) own->max.clear();
        own->reaches_min = own->reaches_min || each.reaches_min;
        own->reaches_max = own->reaches_max || each.reaches_max;
    }
}

}  // namespace host
