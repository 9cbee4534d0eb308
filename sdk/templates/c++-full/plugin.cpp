// Most of what a plugin can do. Only the id and one solver are required: delete what you like.
#include <algorithm>
#include <tasks/gen/arrays.hpp>
#include <tasks/plugin.hpp>
#include <vector>

namespace {

constexpr int small_n = 1000;
constexpr int max_n = 100'000;

std::vector<int> read_digits(tasks::Reader& in, int most = max_n) {
    const int n = in.integer("n", 1, most);
    in.end_line();  // only `tasks validate --strict` checks where lines end
    auto a = in.integers("a", n, 0, 9);
    in.end_line();
    return a;
}

std::size_t first_largest(const std::vector<int>& a) {
    return std::ranges::max_element(a) - a.begin();
}

void solve_fast(tasks::Reader& in, tasks::Writer& out) {
    out.line(first_largest(read_digits(in)) + 1);
}

// Too slow for large inputs, but plainly right.
void solve_brute(tasks::Reader& in, tasks::Writer& out) {
    const auto a = read_digits(in);
    std::size_t found = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        if (std::ranges::count_if(a, [&](int other) { return other > a[i]; }) == 0) {
            found = i;
        }
    }
    out.line(found + 1);
}

// For what bounds cannot say, call in.refuse("why").
// The group is empty for an input outside the plan.
void validate(tasks::Reader& in, std::string_view group) {
    read_digits(in, group == "small" ? small_n : max_n);
}

void generate(tasks::Random& random, int n, tasks::Writer& out) {
    out.line(n);
    out.line(tasks::gen::array(random, n, 0, 9));
}

// A worst case: the only largest digit is the last.
void generate_last(tasks::Random& random, int n, tasks::Writer& out) {
    auto a = tasks::gen::array(random, n, 0, 8);
    a.back() = 9;
    out.line(n);
    out.line(a);
}

void check(tasks::Reader& input, tasks::Reader& output, tasks::Reader& answer) {
    const auto a = read_digits(input);
    const int largest = a[answer.integer("the position", 1, a.size()) - 1];
    const int chosen = a[output.integer("the position", 1, a.size()) - 1];
    if (chosen < largest) {
        output.refuse(tasks::text(chosen, " is there, but ", largest, " is larger"));
    }
}

void explain(tasks::Reader& in, tasks::Pictures& pictures, tasks::Writer& out) {
    const auto a = read_digits(in);
    const std::size_t best = first_largest(a);
    tasks::Grid grid(1, a.size());
    for (std::size_t i = 0; i < a.size(); ++i) {
        const auto role = a[i] == a[best] ? tasks::Role::marked : tasks::Role::primary;
        grid.set(0, i, static_cast<char>('0' + a[i]), role);
    }
    pictures.show("The digits", grid, {.marked = "a largest one"});
    out.line(best + 1);
}

void from_arguments(const tasks::Arguments& arguments, tasks::Reader& /*in*/, tasks::Writer& out) {
    out.line(arguments.size());
    out.line(arguments);
}

}  // namespace

TASKS_PLUGIN(.id = "@id@",
             .title = "Find a largest digit",
             .source = "the tasks template",
             .statement = "Given n and n digits, print the position, from 1, of any largest one.",
             .time_limit_ms = 1000,
             .memory_limit_mib = 256,
             .stateless = true,
             .solvers = {{.name = "fast", .solve = solve_fast, .summary = "one pass"},
                         {.name = "brute", .solve = solve_brute,
                          .summary = "compares every pair", .max_size = small_n}},
             .reference = "brute",
             .validate = validate,
             .generator = {.generate = generate, .min_size = 1, .max_size = max_n,
                           .size_means = "n"},
             .generators = {{.name = "last", .generate = generate_last}},
             .plan = {{.name = "small", .points = 40,
                       .cases = {{.generator = "random", .size = 1},
                                 {.generator = "random", .size = 10, .count = 2},
                                 {.generator = "last", .size = small_n}}},
                      {.name = "large", .points = 60,
                       .cases = {{.generator = "random", .size = max_n},
                                 {.generator = "last", .size = max_n}}}},
             .check = check,
             .explain = explain,
             .commands = {{.name = "from-arguments", .run = from_arguments,
                           .summary = "make an input from digits"}})
