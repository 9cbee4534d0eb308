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
             .solvers = {{"fast", cifre13::solve_fast, "one 64-bit OR for each digit"},
                         {"reference", cifre13::solve_reference, "the statement, pixel by pixel"}},
             .reference = "reference",
             .validate = cifre13::validate,
             .generator = {cifre13::generate, 1, cifre13::max_digits, "C, the number of digits"},
             .generators = {{"edges", cifre13::generate_edges}, {"inside", cifre13::generate_inside}},
             .plan = {{"inside", 30, {{"inside", 1}, {"inside", 30, 2}, {"inside", 1000}}},
                      {"clipped", 40, {{"edges", 5, 2}, {"edges", 300, 2}, {"random", 1000}}},
                      {"large", 30, {{"random", 100'000}, {"edges", 100'000}}}},
             .explain = cifre13::explain)
