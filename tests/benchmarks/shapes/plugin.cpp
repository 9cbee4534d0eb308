// Each shape as the docs teach it, with every bound checked.
#include <algorithm>
#include <tasks/plugin.hpp>

namespace {

using tasks::Reader;
using tasks::Writer;

constexpr int million = 1'000'000;
constexpr int billion = 1'000'000'000;

void sums(Reader& in, Writer& out) {
    constexpr long long most = 1'000'000'000'000'000'000;
    for (int left = in.integer("t", 1, million); left > 0; --left) {
        const long long a = in.integer("a", 0, most);
        const long long b = in.integer("b", 0, most);
        out.line(a + b);
    }
}

std::vector<int> read_array(Reader& in) {
    return in.integers("a", in.integer("n", 1, million), -billion, billion);
}

void total(Reader& in, Writer& out) {
    long long sum = 0;
    for (const int value : read_array(in)) sum += value;
    out.line(sum);
}

void reversed(Reader& in, Writer& out) {
    std::vector<int> values = read_array(in);
    std::ranges::reverse(values);
    out.line(values);
}

void queries(Reader& in, Writer& out) {
    for (int left = in.integer("q", 1, million); left > 0; --left) {
        int sum = 0;
        for (int count = in.integer("k", 1, 3); count > 0; --count) {
            sum += in.integer("x", 1, million);
        }
        out.line(sum % 2 == 0 ? "YES" : "NO");
    }
}

void words(Reader& in, Writer& out) {
    std::size_t letters = 0;
    for (int left = in.integer("n", 1, million); left > 0; --left) {
        const auto word = in.word("a word", 1, 20, "abcdefghijklmnopqrstuvwxyz");
        letters += word.front() < word.back() ? word.size() : 0;
    }
    out.line(letters);
}

void reals(Reader& in, Writer& out) {
    for (int left = in.integer("n", 1, million); left > 0; --left) {
        out.line(tasks::Fixed{in.real("x", -million, million) / 3, 6});
    }
}

void grid(Reader& in, Writer& out) {
    const int side = in.integer("n", 1, 3000);
    std::ptrdiff_t walls = 0;
    for (const auto row : in.grid("the map", side, side, ".#")) {
        walls += std::count(row.begin(), row.end(), '#');
    }
    out.line(walls);
}

void sequence(Reader& in, Writer& out) {
    const int count = in.integer("n", 1, million);
    for (long long i = 1; i <= count; ++i) out.line(i * i * 7919 % billion);
}

void edges(Reader& in, Writer& out) {
    const int vertices = in.integer("n", 1, million);
    std::vector<long long> weights(vertices);
    in.records(in.integer("m", 1, million),
               {{"u", 1, vertices}, {"v", 1, vertices}, {"w", 1, billion}},
               [&](int u, int v, int w) {
                   weights[u - 1] += w;
                   weights[v - 1] += w;
               });
    out.line(weights);
}

void commands(Reader& in, Writer& out) {
    long long sum = 0;
    for (int left = in.integer("q", 1, million); left > 0; --left) {
        if (in.word("a command") == "add") {
            sum += in.integer("x", -million, million);
        } else {
            out.line(sum);
        }
    }
}

}  // namespace

TASKS_PLUGIN(.id = "shapes",
             .solvers = {{"sums", sums}, {"total", total}, {"reversed", reversed}, {"queries", queries},
                         {"words", words}, {"reals", reals}, {"grid", grid}, {"sequence", sequence},
                         {"edges", edges}, {"commands", commands}})
