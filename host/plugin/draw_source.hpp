// A plugin's generator gets its draws from here. generate/draws.py does the same for a Python one.
#pragma once

#include <array>
#include <optional>

#include "base/random.hpp"
#include "model/leaning.hpp"

namespace host {

/// Replays a script, which is a list of earlier draws, and then draws from the seed.
class DrawSource {
public:
    explicit DrawSource(const GeneratorCall& call = {})
        : random_(call.seed), leaning_(choose_leaning(call)) {}

    void record_in(DrawRecord& record) { record_ = &record; }
    void follow(const Draws& script) { script_ = &script; }

    /// Throws if a script is overrun so far that the input cannot be a small one.
    std::uint64_t draw(std::uint64_t max);

private:
    struct Range {
        std::uint64_t max = 0;
        std::optional<std::uint64_t> previous{};
    };

    std::uint64_t lean(std::uint64_t max);
    std::uint64_t place_of(Anchor anchor, const Range& range);

    Random random_;
    Leaning leaning_;
    DrawRecord* record_ = nullptr;
    const Draws* script_ = nullptr;
    std::size_t drawn_ = 0;
    std::vector<Range> ranges_;  ///< one for each style that is in use
    std::array<std::uint64_t, 8> recent_{};
};

}  // namespace host
