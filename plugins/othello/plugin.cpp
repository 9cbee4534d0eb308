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
             .solvers = {{"fast", othello::solve_fast, "bitboards and tables of rays"},
                         {"reference", othello::solve_reference, "the statement, square by square"}},
             .reference = "reference",
             .validate = othello::validate,
             .generator = {othello::generate, 0, othello::max_moves, "N, the number of moves"},
             .generators = {{"passes", othello::generate_passes}, {"greedy", othello::generate_greedy}},
             .plan = {{"openings", 30, {{"random", 0}, {"random", 8, 2}, {"greedy", 8}}},
                      {"games", 40, {{"random", 60, 2}, {"greedy", 60, 2}}},
                      {"passes", 30, {{"passes", 30, 2}, {"passes", 60, 2}}}},
             .explain = othello::explain,
             .commands = {{"from-transcript", othello::from_transcript,
                           "turn tournament notation (f5d6c3...) into an input"}})
