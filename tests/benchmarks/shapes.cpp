// `tasks run` on many shapes of input and output. The programs are in shapes/.
#include <array>

#include "base/random.hpp"
#include "benchmarks/comparisons.hpp"
#include "benchmarks/parts.hpp"

namespace {

using namespace host;

class Draws {
public:
    std::int64_t operator()(std::int64_t min, std::int64_t max) {
        return min +
               static_cast<std::int64_t>(random_.up_to(static_cast<std::uint64_t>(max - min)));
    }

private:
    Random random_{1};
};

constexpr std::int64_t million = 1'000'000;
constexpr std::int64_t billion = 1'000'000'000;

std::string two_long_numbers(Draws& draw) {
    constexpr auto most = billion * billion - 1;
    const auto first = draw(most / 10, most);
    return format("{} {}", first, draw(most / 10, most));
}

std::string signed_number(Draws& draw) { return format("{}", draw(-billion, billion)); }

std::string query(Draws& draw) {
    auto count = draw(1, 3);
    std::string line = format("{}", count);
    while (count-- > 0) line += format(" {}", draw(1, million));
    return line;
}

std::string word(Draws& draw) {
    std::string letters(static_cast<std::size_t>(draw(1, 20)), ' ');
    for (char& letter : letters) letter = static_cast<char>(draw('a', 'z'));
    return letters;
}

std::string real(Draws& draw) {
    return format("{:.6f}", static_cast<double>(draw(-million * million, million * million)) / 1e6);
}

std::string grid_row(Draws& draw) {
    std::string cells(3000, '.');
    for (char& cell : cells) cell = draw(0, 2) == 0 ? '#' : '.';
    return cells;
}

std::string edge(Draws& draw) {
    const auto from = draw(1, 200'000);
    const auto to = draw(1, 200'000);
    return format("{} {} {}", from, to, draw(1, billion));
}

std::string command(Draws& draw) {
    return draw(0, 1) == 0 ? "print" : format("add {}", draw(-million, million));
}

struct Shape {
    const char* solver;
    const char* name;
    int count;
    std::string (*line)(Draws&);  ///< makes each of `count` lines; null if there are none
    const char* before_count = "";
};

constexpr std::array<Shape, 10> shapes{{
    {"sums", "sums of 18-digit numbers", 500'000, two_long_numbers},
    {"total", "signed integers in", million, signed_number},
    {"reversed", "signed integers in and out", million, signed_number},
    {"queries", "queries, YES or NO out", 500'000, query},
    {"words", "words", 300'000, word},
    {"reals", "reals in and out", 200'000, real},
    {"grid", "a grid", 3000, grid_row},
    {"sequence", "integers out", million, nullptr},
    {"edges", "weighted edges", 500'000, edge, "200000 "},
    {"commands", "words and numbers mixed", 500'000, command},
}};

std::string input_of(const Shape& shape) {
    Draws draw;
    std::string text = format("{}{}\n", shape.before_count, shape.count);
    for (int i = 0; shape.line && i < shape.count; ++i) text += shape.line(draw) + '\n';
    return text;
}

}  // namespace

void measure_shapes() {
    const Sandbox box;
    Comparisons comparisons;
    // Emptying the last output would be timed too, and is the file system's work.
    comparisons.before_turn = [&](bool is_ours) {
        fs::remove(box.path(is_ours ? "ours" : "theirs"));
    };
    for (const Shape& shape : shapes) {
        must_run(box, format("tasks export $SOURCE/tests/benchmarks/shapes/plugin.cpp --solver {0} "
                             "| g++ -std=c++20 -O2 -xc++ - -o {0}",
                             shape.solver));
    }
    for (const auto& [is_exported, rival, each_target, mean_target, rounds] :
         {std::tuple{false, "iostream", 2.0, 0.0, 9},
          {false, "hand-tuned", 0.85, 1.15, 31},
          {true, "iostream", 2, 2, 9}}) {
        const std::string against = format("{} / {}", is_exported ? ", exported" : "", rival);
        std::vector<double> speedups;
        for (const Shape& shape : shapes) {
            box.write("in", input_of(shape));
            const auto run_into = [&](const char* output, const Words& words) -> Work {
                return
                    [&box, output, words] { run_process(words, box.path("in"), box.path(output)); };
            };
            speedups.push_back(comparisons.compare(
                shape.name + against, each_target, rounds,
                run_into("ours", is_exported
                                     ? Words{box.path(shape.solver)}
                                     : Words{built("host/tasks"), "run", built("tests/shapes.so"),
                                             "--solver", shape.solver, "-q"}),
                run_into("theirs", {built(format("tests/shapes-{}", rival)), shape.solver})));
            must_run(box, "cmp ours theirs >&2");
        }
        comparisons.add_mean("geometric mean" + against, mean_target, speedups);
    }
    comparisons.show();
}
