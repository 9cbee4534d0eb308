#include <algorithm>

#include "base/text/text.hpp"
#include "othello/game.hpp"
#include "support/loaded.hpp"

namespace {

constexpr std::array<std::pair<const char*, std::uint64_t>, 3> problems{
    {{"puzzle", 10}, {"othello", 60}, {"cifre13", 2000}}};

std::uint64_t perft(const othello::Game& game, int depth) {
    if (depth == 1) return std::popcount(game.legal_moves());
    std::uint64_t sequences = 0;
    for (auto moves = game.legal_moves(); moves != 0; moves &= moves - 1) {
        othello::Game next = game;
        next.play(std::countr_zero(moves));
        sequences += perft(next, depth - 1);
    }
    return sequences;
}

using Grid = std::vector<std::string>;

Grid turned(const Grid& grid) {
    Grid result(grid.size());
    for (const auto& row : grid) {
        for (std::size_t i = 0; i < row.size(); ++i) result[i].insert(0, 1, row[i]);
    }
    return result;
}

/// The same piece somewhere in the largest grid.
std::string placed(const Grid& grid, host::Random& random) {
    const auto top = random.up_to(10 - grid.size());
    const auto left = random.up_to(10 - grid.size());
    Grid sheet(10, std::string(10, '.'));
    for (std::size_t i = 0; i < grid.size(); ++i) {
        sheet[top + i].replace(left, grid.size(), grid[i]);
    }
    return host::join(sheet, "\n") + '\n';
}

}  // namespace

TEST_CASE("Othello has the published numbers of move sequences") {
    int depth = 0;
    for (const std::uint64_t count : {4, 12, 56, 244, 1396, 8200, 55092, 390216}) {
        CHECK(perft({}, ++depth) == count);
    }
}

TEST_CASE("generated inputs validate, and the fast solver equals the reference on them") {
    for (const auto& [id, largest] : problems) {
        const Loaded problem(id);
        auto inputs = problem.inputs(300, largest);
        inputs.push_back(problem.generate({1, problem.plugin().abi().max_size}));
        for (const auto& input : inputs) {
            CAPTURE(input);
            REQUIRE(problem.validate(input) == "");
            REQUIRE(problem.solve("fast", input) == problem.solve("reference", input));
        }
    }
}

TEST_CASE("both solvers answer mutated input alike, or refuse it in the same words") {
    constexpr std::string_view bytes("0123456789#. \n-x\0\xFF", 18);
    host::Random random(3);
    for (const auto& [id, largest] : problems) {
        const Loaded problem(id);
        int refused = 0;
        for (auto input : problem.inputs(400, std::min<std::uint64_t>(largest, 60))) {
            const auto added = bytes.substr(random.up_to(bytes.size() - 1), 1);
            const auto at = random.up_to(input.size() - 1);
            input.replace(at, random.up_to(2), added);
            CAPTURE(input);
            const auto answer = problem.solve("fast", input);
            REQUIRE(answer == problem.solve("reference", input));
            refused += answer.starts_with("refused") ? 1 : 0;
        }
        CHECK(refused > 100);
    }
}

TEST_CASE("turning or shifting a puzzle piece changes nothing") {
    const Loaded puzzle("puzzle");
    host::Random random(4);
    for (const auto& input : puzzle.inputs(200, 10)) {
        const auto lines = host::split(input, '\n');
        const int side = std::stoi(input);
        std::string moved = "10\n";
        for (const int first : {1, 1 + side}) {
            Grid piece(lines.begin() + first, lines.begin() + first + side);
            for (auto turns = random.up_to(3); turns > 0; --turns) piece = turned(piece);
            moved += placed(piece, random);
        }
        CAPTURE(input);
        REQUIRE(puzzle.solve("fast", moved) == puzzle.solve("fast", input));
    }
}

TEST_CASE("a puzzle piece is never flipped over") {
    CHECK(Loaded("puzzle").solve("fast", "3\n.##\n##.\n...\n##.\n.##\n...\n") == "1\n");
}

TEST_CASE("a picture's marked cells add up to the answer") {
    const auto count = [](const host::Picture& picture, int role) {
        return std::ranges::count(picture.cells, role, &tasks_cell::role);
    };
    for (const auto& [id, largest] : problems) {
        const Loaded problem(id);
        for (const auto& input : problem.inputs(60, std::min<std::uint64_t>(largest, 300))) {
            const auto [pictures, answer] = problem.explain(input);
            std::ptrdiff_t counted = 0;
            for (const auto& picture : pictures) {
                counted += count(picture, TASKS_ROLE_MARKED);
                // There, only overlaps are marked, and every black cell counts.
                if (id == std::string("cifre13")) counted += count(picture, TASKS_ROLE_PRIMARY);
            }
            CAPTURE(input);
            REQUIRE(answer == problem.solve("reference", input));
            REQUIRE(counted == std::stoi(answer));
        }
    }
}

TEST_CASE("cifre13 marks the cells that more than one digit inks") {
    const auto marked = [](const std::string& input) {
        const auto cells = Loaded("cifre13").explain(input).pictures.at(0).cells;
        return std::ranges::count(cells, TASKS_ROLE_MARKED, &tasks_cell::role);
    };
    CHECK(marked("7 8 2\n0 1 1\n0 1 5\n") == 0);
    CHECK(marked("7 8 2\n0 1 1\n0 1 4\n") == 5);
    CHECK(marked("7 8 2\n0 1 1\n0 1 1\n") == 14);
}
