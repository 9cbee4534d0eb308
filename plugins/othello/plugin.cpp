#include "othello.hpp"

constexpr auto statement =
    R"(Two players, X and O, take turns to put a disc on an 8 by 8 board. X starts with
discs on (4,4) and (5,5), O with discs on (4,5) and (5,4), and X moves first.
A new disc must trap at least one unbroken line of the opponent's discs, in any
of the eight directions, against another disc of the mover's. Every trapped
disc is flipped. A player passes when, and only when, no move is legal.

Input: N (0 to 60), then the game's first N moves, each as a row R and a
column S (1 to 8). Passes are not written.

Output: how many times a disc was flipped, in all.)";

TASKS_PLUGIN(.id = "othello",
             .title = "Count the flips in a game of Othello",
             .source = "Croatian national competition in informatics, 2012",
             .statement = statement,
             .time_limit_ms = 1000,
             .memory_limit_mib = 256,
             .stateless = true,
             .solvers = {{.name = "fast", .solve = othello::solve_fast,
                          .summary = "bitboards and tables of rays"},
                         {.name = "reference", .solve = othello::solve_reference,
                          .summary = "the statement, square by square"}},
             .reference = "reference",
             .validate = othello::validate,
             .generator = {.generate = othello::generate, .min_size = 0,
                           .max_size = othello::max_moves, .size_means = "N, the number of moves"},
             .generators = {{.name = "passes", .generate = othello::generate_passes},
                            {.name = "greedy", .generate = othello::generate_greedy}},
             .plan = {{.name = "openings", .points = 30,
                       .cases = {{.generator = "random", .size = 0},
                                 {.generator = "random", .size = othello::opening_moves, .count = 2},
                                 {.generator = "greedy", .size = othello::opening_moves}}},
                      {.name = "games", .points = 40,
                       .cases = {{.generator = "random", .size = 60, .count = 2},
                                 {.generator = "greedy", .size = 60, .count = 2}}},
                      {.name = "passes", .points = 30,
                       .cases = {{.generator = "passes", .size = 30, .count = 2},
                                 {.generator = "passes", .size = 60, .count = 2}}}},
             .explain = othello::explain,
             .commands = {{.name = "from-transcript", .run = othello::from_transcript,
                           .summary = "turn tournament notation (f5d6c3...) into an input"}})
