// Usage: planted PROBLEM [reference], or planted BUG. Solves the input on standard input.
#include <iostream>

#include "catalogue.hpp"

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    try {
        const std::string_view name = argc > 1 ? argv[1] : "";
        const auto problem = bugs::problem_of(name);
        bugs::write_answer(std::cout,
                           argc > 2 ? problem.reference(std::cin) : problem.solve(std::cin, name));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
