#include "model/leaning.hpp"

#include <array>

#include "base/random.hpp"

namespace host {
namespace {

DrawStyle choose_style(Random& random) {
    using enum Anchor;
    constexpr std::array<std::int64_t, 4> spreads{1, 2, 4, 12};
    const std::int64_t few = spreads[random.up_to(spreads.size() - 1)];
    const auto styles = std::to_array<DrawStyle>({
        {{anywhere}},
        {{anywhere}},
        {{low}},
        {{high}},
        {{high}},
        {{low, high}},
        {{low, high}, -1, 1},
        {{low}, 0, few},
        {{low}, 0, few},
        {{high}, -few, 0},
        {{middle}, -few, few},
        {{previous}},
        {{previous}, 0, few},
        {{previous}, -few, 0},
        {{anywhere, recent}},
        {{anywhere, recent, recent}, -1, 1},
        {{anywhere, low, high, middle, previous, recent}},
    });
    return styles[random.up_to(styles.size() - 1)];
}

}  // namespace

Leaning choose_leaning(const GeneratorCall& call) {
    if (!call.leans) return {};
    constexpr std::size_t most_styles = 6;
    Random random(~call.seed);
    Leaning leaning;
    // Each parent in a tree has a range of its own. With few styles, those ranges share one, and
    // the tree becomes a path or a star.
    leaning.styles.resize(random.up_to(1) == 0 ? most_styles : 1 + random.up_to(2));
    for (DrawStyle& style : leaning.styles) style = choose_style(random);
    // Some generators, such as a grid's, draw far more than their size.
    leaning.reach = 8 * call.size + (random.up_to(15) == 0 ? 250'000 : 128);
    return leaning;
}

}  // namespace host
