#include "puzzle.hpp"

constexpr auto statement =
    R"(Two pieces, A and B, are made of unit squares joined along their edges. You may
slide a piece and give it quarter turns, but never flip it over. Lay B on top
of A, sticking out if you like, so as to hide as much of A as you can.

Input: n (1 to 10), then n rows of n characters for A, then n more for B.
'#' is a square and '.' is empty. A blank line may separate the two grids.

Output: the fewest squares of A that stay visible.)";

TASKS_PLUGIN(.id = "puzzle",
             .title = "Hide one piece under another",
             .source = "Croatian county competition in informatics, 2021",
             .statement = statement,
             .time_limit_ms = 1000,
             .memory_limit_mib = 512,
             .stateless = true,
             .solvers = {{"fast", puzzle::solve_fast, "each piece is a 128-bit board"},
                         {"reference", puzzle::solve_reference, "the statement, cell by cell"}},
             .reference = "reference",
             .validate = puzzle::validate,
             .generator = {puzzle::generate, 1, puzzle::max_side, "n, the side of each grid"},
             .generators = {{"mirrored", puzzle::generate_mirrored}, {"dense", puzzle::generate_dense}},
             .plan = {{"small", 30, {{"random", 1}, {"random", 3, 2}, {"random", 4, 2}}},
                      {"large", 40, {{"random", 10, 3}, {"dense", 10}}},
                      {"mirrored", 30, {{"mirrored", 5}, {"mirrored", 10, 2}}}},
             .explain = puzzle::explain)
