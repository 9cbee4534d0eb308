// Small contest problems, and the mistakes that contestants make in them.
#pragma once

#include <cstdint>
#include <istream>
#include <ostream>
#include <string>
#include <string_view>
#include <tasks/random.hpp>
#include <tasks/reader.hpp>
#include <tasks/writer.hpp>
#include <vector>

namespace bugs {

using Number = std::int64_t;
using Numbers = std::vector<Number>;

inline constexpr int billion = 1'000'000'000;

/// A kind of input. Its generators are the obvious ones, and must never be tuned to show a bug.
struct Format {
    std::string name;  ///< the same generator in Python is generators/NAME_gen.py
    void (*generate)(tasks::Random&, int size, tasks::Writer&);
    unsigned min_size;
    unsigned max_size;
    Number (*count_items)(std::istream&);
};

void validate(const Format& format, tasks::Reader& in);

struct Bug {
    std::string name;
    std::string smallest{};  ///< a failing input with the fewest items; none if all are huge
};

struct Problem {
    std::string name;
    Format format;
    Numbers (*solve)(std::istream&, std::string_view bug);  ///< right, but for the bug named
    Numbers (*reference)(std::istream&);                    ///< right, by another method
    unsigned reference_max_size;                            ///< 0 for any
    std::vector<Bug> bugs;
};

using Problems = std::vector<Problem>;

Problems array_problems();
Problems string_problems();
Problems graph_problems();
Problems grid_problems();
Problems all_problems();

/// The problem that has this name, or a bug of this name. Throws if there is none.
Problem problem_of(std::string_view name);

void write_answer(std::ostream& out, const Numbers& answer);

Number read_number(std::istream& in);
Numbers read_numbers(std::istream& in, Number count);
std::string read_word(std::istream& in);

/// What an `int` would hold, without the undefined behaviour of a real overflow.
inline Number as_int(Number value) { return static_cast<std::int32_t>(value); }

}  // namespace bugs
