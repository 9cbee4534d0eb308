#pragma once

#include <array>
#include <string_view>
#include <tasks/plugin.hpp>

namespace cifre13 {

constexpr int max_side = 1000;
constexpr int max_digits = 100'000;
constexpr int digit_rows = 7;
constexpr int digit_columns = 4;

constexpr std::array<std::string_view, digit_rows> font{
    ".##.  ..#.  .##.  .##.  ..#.  .###  .##.  ####  .##.  .##.",
    "#..#  .##.  #..#  #..#  .#..  #...  #..#  ...#  #..#  #..#",
    "#..#  #.#.  #..#  #..#  #...  #...  #...  ..#.  #..#  #..#",
    "#..#  ..#.  ..#.  ..#.  ####  .##.  ###.  ..#.  .##.  .###",
    "#..#  ..#.  .#..  #..#  ..#.  ...#  #..#  .#..  #..#  ...#",
    "#..#  ..#.  #...  #..#  ..#.  #..#  #..#  .#..  #..#  #..#",
    ".##.  .###  ####  .##.  ..#.  .##.  .##.  .#..  .##.  .##.",
};

constexpr bool is_black(int digit, int row, int column) {
    return font[row][digit * (digit_columns + 2) + column] == '#';
}

void solve_fast(tasks::Reader& in, tasks::Writer& out);
void solve_reference(tasks::Reader& in, tasks::Writer& out);
void validate(tasks::Reader& in, std::string_view group);
void generate(tasks::Random& random, int digits, tasks::Writer& out);
/// Every digit is at the sheet's bottom or right edge, where it has to be clipped.
void generate_edges(tasks::Random& random, int digits, tasks::Writer& out,
                    const tasks::Arguments& side);
/// Every digit is wholly on the sheet, so that none of its pixels can be skipped.
void generate_inside(tasks::Random& random, int digits, tasks::Writer& out,
                     const tasks::Arguments& side);
void explain(tasks::Reader& in, tasks::Pictures& pictures, tasks::Writer& out);

}  // namespace cifre13
