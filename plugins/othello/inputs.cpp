// Checking and making inputs: random games, and games in tournament notation.
#include <vector>

#include "game.hpp"

namespace othello {
namespace {

void write_input(const std::vector<int>& squares, tasks::Writer& out) {
    out.line(squares.size());
    for (const int square : squares) out.line(row_of(square), column_of(square));
}

int pick_square(tasks::Random& random, Squares choices) {
    for (int skip = random.integer(0, std::popcount(choices) - 1); skip > 0; --skip) {
        choices &= choices - 1;
    }
    return std::countr_zero(choices);
}

/// Those of the legal moves that `rate(game after the move, flipped discs)` puts highest.
template <class Rate>
Squares best_moves(const Game& game, Rate rate) {
    Squares best = 0;
    int highest = 0;
    for (Squares moves = game.legal_moves(); moves != 0; moves &= moves - 1) {
        const int square = std::countr_zero(moves);
        Game next = game;
        const Squares flipped = next.play(square);
        const int rating = rate(next, flipped);
        if (best == 0 || rating > highest) {
            best = 0;
            highest = rating;
        }
        if (rating == highest) best |= only(square);
    }
    return best;
}

/// Writes a game in which each move is any of `choices(game)`.
template <class Choices>
void write_game(tasks::Random& random, int moves, tasks::Writer& out, Choices choices) {
    Game game;
    std::vector<int> squares;
    while (std::ssize(squares) < moves) {
        if (game.legal_moves() == 0) game.pass();
        if (game.legal_moves() == 0) break;
        squares.push_back(pick_square(random, choices(game)));
        game.play(squares.back());
    }
    write_input(squares, out);
}

}  // namespace

void validate(tasks::Reader& in, std::string_view group) {
    replay(in, [](const auto&...) {}, group == "openings" ? opening_moves : max_moves);
}

void generate(tasks::Random& random, int moves, tasks::Writer& out) {
    write_game(random, moves, out, [](const Game& game) { return game.legal_moves(); });
}

void generate_passes(tasks::Random& random, int moves, tasks::Writer& out) {
    // X leaves O as few moves as it can, and O leaves X as many.
    write_game(random, moves, out, [](const Game& game) {
        const int sign = game.mover() == 'X' ? -1 : 1;
        return best_moves(game, [&](const Game& next, Squares) {
            return sign * std::popcount(next.legal_moves());
        });
    });
}

void generate_greedy(tasks::Random& random, int moves, tasks::Writer& out) {
    write_game(random, moves, out, [](const Game& game) {
        return best_moves(game,
                          [](const Game&, Squares flipped) { return std::popcount(flipped); });
    });
}

void from_transcript(const tasks::Arguments& arguments, tasks::Reader& in, tasks::Writer& out) {
    if (!arguments.empty()) {
        in.refuse_at(TASKS_NOWHERE, "from-transcript takes no arguments: pipe the moves into it");
    }
    std::string letters;
    std::vector<std::size_t> offsets;
    // One move more than a game can have is enough to find an illegal one.
    constexpr std::size_t enough = 2 * max_moves + 2;
    do {
        const auto word = in.word("a move such as f5").substr(0, enough);
        letters += word;
        for (std::size_t i = 0; i < word.size(); ++i) offsets.push_back(in.offset_of(word) + i);
    } while (!in.at_end() && letters.size() < enough);

    Game game;
    std::vector<int> squares;
    for (std::size_t i = 0; i < letters.size(); i += 2) {
        const auto move = letters.substr(i, 2);
        const int file = move[0] - (move[0] >= 'a' ? 'a' : 'A') + 1;
        const int rank = move[1] - '0';
        if (file < 1 || file > side || rank < 1 || rank > side) {
            in.refuse_at(offsets[i],
                         tasks::text("expected a move from a1 to h8, found '", move, "'"));
        }
        // This problem's board is the mirror image of the tournament one.
        const int square = square_at(rank, side + 1 - file);
        squares.push_back(square);
        if (game.play(square) == 0) {
            in.refuse_at(offsets[i], tasks::text("move ", squares.size(), " (", move,
                                                 ") is illegal: ", game.objection(square)));
        }
    }
    write_input(squares, out);
}

}  // namespace othello
