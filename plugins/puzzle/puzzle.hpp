#pragma once

#include <string_view>
#include <tasks/plugin.hpp>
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

inline Input read_input(tasks::Reader& in) {
    const int side = in.integer("n", 1, max_side);
    return {side, in.grid("A", side, side, "#."), in.grid("B", side, side, "#.")};
}

void solve_fast(tasks::Reader& in, tasks::Writer& out);
void solve_reference(tasks::Reader& in, tasks::Writer& out);
void validate(tasks::Reader& in);
void generate(tasks::Random& random, int side, tasks::Writer& out);
void explain(tasks::Reader& in, tasks::Pictures& pictures, tasks::Writer& out);

}  // namespace puzzle
