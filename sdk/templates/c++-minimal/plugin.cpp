// Prints the sum of n numbers. Put your own problem here, and its examples in samples/.
#include <tasks/plugin.hpp>

void solve(tasks::Reader& in, tasks::Writer& out) {
    const int n = in.integer("n", 1, 100'000);
    long long sum = 0;
    for (const int a : in.integers("a", n, -1'000'000'000, 1'000'000'000)) sum += a;
    out.line(sum);
}

TASKS_PLUGIN(.id = "@id@", .solvers = {{.name = "main", .solve = solve}})
