#pragma once

#include <tasks/plugin.hpp>

namespace othello {

constexpr int side = 8;
constexpr int max_moves = 60;

void solve_fast(tasks::Reader& in, tasks::Writer& out);
void solve_reference(tasks::Reader& in, tasks::Writer& out);
inline constexpr int opening_moves = 16;

void validate(tasks::Reader& in, std::string_view group);
void generate(tasks::Random& random, int moves, tasks::Writer& out);
/// O is starved of moves, and often has to pass.
void generate_passes(tasks::Random& random, int moves, tasks::Writer& out);
/// Each move flips as many discs as it can, which makes for long lines in several directions.
void generate_greedy(tasks::Random& random, int moves, tasks::Writer& out);
void explain(tasks::Reader& in, tasks::Pictures& pictures, tasks::Writer& out);
void from_transcript(const tasks::Arguments& arguments, tasks::Reader& in, tasks::Writer& out);

}  // namespace othello
