#pragma once

#include <string_view>
#include <tasks/plugin.hpp>
#include <utility>
#include <vector>

namespace puzzle {

constexpr int max_side = 10;
constexpr char square = '#';

using Rows = std::vector<std::string_view>;

struct Input {
    int side;
    Rows a;
    Rows b;
};

inline Input read_input(tasks::Reader& in, int most_side = max_side) {
    const int side = in.integer("n", 1, most_side);
    in.end_line();
    Rows a = in.grid("A", side, side, "#.");
    in.end_line();
    Rows b = in.grid("B", side, side, "#.");
    in.end_line();
    return {side, std::move(a), std::move(b)};
}

void solve_fast(tasks::Reader& in, tasks::Writer& out);
void solve_reference(tasks::Reader& in, tasks::Writer& out);
void validate(tasks::Reader& in, std::string_view group);
void generate(tasks::Random& random, int side, tasks::Writer& out);
/// B is the mirror image of A, so that it would hide all of A if it could be flipped.
void generate_mirrored(tasks::Random& random, int side, tasks::Writer& out);
/// Both pieces nearly fill their grids, so that every position has the most squares to compare.
void generate_dense(tasks::Random& random, int side, tasks::Writer& out);
void explain(tasks::Reader& in, tasks::Pictures& pictures, tasks::Writer& out);

}  // namespace puzzle
