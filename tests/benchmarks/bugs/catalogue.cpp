#include "catalogue.hpp"

#include <algorithm>
#include <stdexcept>

namespace bugs {

Problems all_problems() {
    Problems all;
    for (const auto& some :
         {array_problems(), string_problems(), graph_problems(), grid_problems()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

Problem problem_of(std::string_view name) {
    for (const auto& problem : all_problems()) {
        if (problem.name == name || std::ranges::count(problem.bugs, name, &Bug::name) > 0) {
            return problem;
        }
    }
    throw std::invalid_argument(tasks::text("no problem or bug is named '", name, "'"));
}

void write_answer(std::ostream& out, const Numbers& answer) {
    for (const Number number : answer) out << number << '\n';
}

Number read_number(std::istream& in) {
    Number number = 0;
    in >> number;
    return number;
}

Numbers read_numbers(std::istream& in, Number count) {
    Numbers numbers(count);
    for (Number& number : numbers) in >> number;
    return numbers;
}

std::string read_word(std::istream& in) {
    std::string word;
    in >> word;
    return word;
}

}  // namespace bugs
