#include <string>

#include "cifre13.hpp"

namespace {

constexpr auto rules =
    R"(C digits are stamped on a white sheet of N rows and M columns. Each is 7 rows by
4 columns, and only its black pixels leave a mark. Digits may overlap, and may
lie partly or wholly off the sheet.

Input: N, M (1 to 1000) and C (1 to 100000), then C lines 't lin col': a digit,
and the row and column (1 to 1000) of its top left corner.

Output: the number of black cells on the sheet.

The digits from 0 to 9:
)";

const char* statement() {
    static const std::string with_font = [] {
        std::string text = rules;
        for (const auto row : cifre13::font) text += tasks::text("\n  ", row);
        return text;
    }();
    return with_font.c_str();
}

}  // namespace

TASKS_PLUGIN(.id = "cifre13",
             .title = "Count the black cells under stamped digits",
             .source = "Iași municipal informatics olympiad, 2018 (pbinfo 2359)",
             .statement = statement(),
             .time_limit_ms = 700,
             .memory_limit_mib = 64,
             .stateless = true,
             .solvers = {{.name = "fast", .solve = cifre13::solve_fast,
                          .summary = "one 64-bit OR for each digit"},
                         {.name = "reference", .solve = cifre13::solve_reference,
                          .summary = "the statement, pixel by pixel"}},
             .reference = "reference",
             .validate = cifre13::validate,
             .generator = {.generate = cifre13::generate, .min_size = 1,
                           .max_size = cifre13::max_digits, .size_means = "C, the number of digits"},
             .generators = {{.name = "edges", .generate = cifre13::generate_edges},
                            {.name = "inside", .generate = cifre13::generate_inside}},
             .plan = {{.name = "inside", .points = 30,
                       .cases = {{.generator = "inside", .size = 1},
                                 {.generator = "inside", .size = 30},
                                 {.generator = "inside", .size = 1000, .count = 2, .arguments = "1000"}}},
                      {.name = "clipped", .points = 40,
                       .cases = {{.generator = "edges", .size = 5},
                                 {.generator = "edges", .size = 5, .arguments = "1"},
                                 {.generator = "edges", .size = 300},
                                 {.generator = "edges", .size = 1000, .arguments = "1000"},
                                 {.generator = "random", .size = 1000}}},
                      {.name = "large", .points = 30,
                       .cases = {{.generator = "random", .size = 100'000},
                                 {.generator = "edges", .size = 100'000}}}},
             .explain = cifre13::explain)
