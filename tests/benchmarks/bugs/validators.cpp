// What a setter would write for each kind of input.
#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "catalogue.hpp"

namespace bugs {
namespace {

using tasks::Reader;

void read_values(Reader& in, int n, int min) {
    in.end_line();
    in.integers("a", n, min, billion);
    in.end_line();
}

void validate_array(Reader& in) { read_values(in, in.integer("n", 1, 200'000), 1); }

void validate_signed(Reader& in) { read_values(in, in.integer("n", 1, 200'000), -billion); }

void validate_window(Reader& in) {
    const int n = in.integer("n", 1, 200'000);
    in.integer("k", 1, n);
    read_values(in, n, 1);
}

void read_distinct(Reader& in, int n, int min, int max) {
    in.end_line();
    std::set<int> seen;
    for (int i = 0; i < n; ++i) {
        if (!seen.insert(in.integer("a", min, max)).second) in.refuse("a value is repeated");
    }
    in.end_line();
}

void validate_permutation(Reader& in) {
    const int n = in.integer("n", 1, 200'000);
    read_distinct(in, n, 1, n);
}

void validate_stalls(Reader& in) {
    const int n = in.integer("n", 2, 100'000);
    in.integer("k", 2, n);
    in.end_line();
    for (int i = 0, last = -1; i < n; ++i) last = in.integer("x", last + 1, billion);
    in.end_line();
}

void validate_intervals(Reader& in) {
    for (int n = in.integer("n", 1, 100'000); n > 0; --n) {
        in.end_line();
        in.integer("r", in.integer("l", 1, billion), billion);
    }
    in.end_line();
}

void validate_tests(Reader& in) {
    int tests = in.integer("t", 1, 10);
    in.end_line();
    for (; tests > 0; --tests) read_values(in, in.integer("n", 1, 20'000), 1);
}

void validate_tree(Reader& in) {
    const int n = in.integer("n", 1, 100'000);
    std::vector<int> leaders(n + 1);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](int v) {
        while (leaders[v] != v) v = leaders[v] = leaders[leaders[v]];
        return v;
    };
    for (int i = 1; i < n; ++i) {
        in.end_line();
        const int u = leader_of(in.integer("u", 1, n));
        const int v = leader_of(in.integer("v", 1, n));
        if (u == v) in.refuse("that closes a cycle");
        leaders[u] = v;
    }
    in.end_line();
}

void validate_graph(Reader& in) {
    const int n = in.integer("n", 2, 100'000);
    std::set<std::pair<int, int>> used;
    for (Number m = in.integer("m", 0, std::min(Number{n} * (n - 1) / 2, Number{200'000})); m > 0;
         --m) {
        in.end_line();
        const int u = in.integer("u", 1, n);
        const int v = in.integer("v", 1, n);
        if (u == v || !used.insert(std::minmax(u, v)).second) in.refuse("the graph is not simple");
        in.integer("w", 1, billion);
    }
    in.end_line();
}

void validate_grid(Reader& in) {
    const int rows = in.integer("rows", 1, 500);
    const int columns = in.integer("columns", 1, 500);
    in.grid("cells", rows, columns, ".#");
}

void validate_word(Reader& in) { in.word("s", 1, 5000, "abcdefghijklmnopqrstuvwxyz"); }

void validate_brackets(Reader& in) { in.word("s", 1, 200'000, "()"); }

}  // namespace

void validate(const Format& format, Reader& in) {
    static const std::map<std::string, void (*)(Reader&)> by_name{
        {"array", validate_array},
        {"long_array", validate_array},
        {"signed", validate_signed},
        {"window", validate_window},
        {"permutation", validate_permutation},
        {"stalls", validate_stalls},
        {"intervals", validate_intervals},
        {"tests", validate_tests},
        {"tree", validate_tree},
        {"graph", validate_graph},
        {"grid", validate_grid},
        {"word", validate_word},
        {"brackets", validate_brackets}};
    by_name.at(format.name)(in);
}

}  // namespace bugs
