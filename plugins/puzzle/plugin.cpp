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
             .solvers = {{.name = "fast", .solve = puzzle::solve_fast,
                          .summary = "each piece is a 128-bit board"},
                         {.name = "reference", .solve = puzzle::solve_reference,
                          .summary = "the statement, cell by cell"}},
             .reference = "reference",
             .validate = puzzle::validate,
             .generator = {.generate = puzzle::generate, .min_size = 1,
                           .max_size = puzzle::max_side, .size_means = "n, the side of each grid"},
             .generators = {{.name = "mirrored", .generate = puzzle::generate_mirrored},
                            {.name = "dense", .generate = puzzle::generate_dense}},
             .plan = {{.name = "small", .points = 30,
                       .cases = {{.generator = "random", .size = 1},
                                 {.generator = "random", .size = 3, .count = 2},
                                 {.generator = "random", .size = 4, .count = 2}}},
                      {.name = "large", .points = 40,
                       .cases = {{.generator = "random", .size = 10, .count = 3},
                                 {.generator = "dense", .size = 10}}},
                      {.name = "mirrored", .points = 30,
                       .cases = {{.generator = "mirrored", .size = 5},
                                 {.generator = "mirrored", .size = 10, .count = 2}}}},
             .explain = puzzle::explain)
