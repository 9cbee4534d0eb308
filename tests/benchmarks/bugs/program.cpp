// Usage: planted PROBLEM [reference|validate], or planted BUG. Reads standard input.
#include <iostream>
#include <iterator>

#include "catalogue.hpp"

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    try {
        const std::string_view name = argc > 1 ? argv[1] : "";
        const std::string_view role = argc > 2 ? argv[2] : "";
        const auto problem = bugs::problem_of(name);
        if (role == "validate") {
            const std::string input(std::istreambuf_iterator<char>(std::cin), {});
            tasks::Reader in(input);
            in.be_strict();
            bugs::validate(problem.format, in);
            in.expect_end();
            return 0;
        }
        bugs::write_answer(std::cout, role == "reference" ? problem.reference(std::cin)
                                                          : problem.solve(std::cin, name));
    } catch (const tasks::Refusal& refusal) {
        std::cerr << refusal.message << '\n';
        return 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
