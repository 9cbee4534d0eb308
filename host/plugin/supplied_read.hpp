// Running a plugin's validator, or else its solver, on an input that is supplied a word at a time:
// drawn within the bounds of each read, or taken from a stored input.
#pragma once

#include <functional>

#include "model/input_shape.hpp"
#include "plugin/caller.hpp"
#include "plugin/draw_source.hpp"

namespace host {

struct WatchedRead {
    std::array<char, 48> name{};
    std::uint32_t kind = 0;
    std::int64_t min = 0;
    std::int64_t max = 0;
    std::int64_t value = 0;  ///< or a word's length
    bool is_edge_of_list = false;
    bool starts_line = false;
};

struct SuppliedRead {
    enum class End : std::uint8_t {
        crashed,  ///< or it hung. The input ends where that happened
        accepted,
        refused,
        too_long,
        no_bounds,  ///< it read a value whose bounds are not stated
    };

    End end = End::crashed;
    std::string reason{};  ///< of a refusal, or the name of that value
    bool states_line_ends = false;
    std::string input{};
    DrawRecord draws{};
    std::vector<WatchedRead> reads{};  ///< only if they were asked for
};

struct Supply {
    /// Gives an integer, or a word's length, for a read; `draw` gives one from 0 to a maximum.
    using Draw = std::function<std::uint64_t(std::uint64_t)>;
    using Choose = std::function<std::int64_t(std::string_view name, std::int64_t min,
                                              std::int64_t max, const Draw& draw)>;

    const InputShape* shape = nullptr;  ///< says where lines end
    Choose choose{};
    DrawSource draws{};
    std::optional<std::string_view>
        stored{};  ///< if set, the values come from here, and none is drawn
    std::size_t most_values = 4'000'000;
    bool keeps_reads = false;
};

/// The name by which `choose` is asked whether an input goes on, with 1 for yes.
inline constexpr std::string_view more_input = "more input";

/// Whether the function that describes its input can ask for it.
bool asks_for_its_input(const Plugin& plugin);

/// In a process of its own, since the function may crash, or leave state behind.
SuppliedRead read_supplied(const Caller& caller, Supply supply);

}  // namespace host
