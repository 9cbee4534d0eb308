// Copied to PROBLEM.so, this is that problem. Copied to BUG.so, it also has the solver "wrong".
// With a name that ends in "-reads", it has a validator in place of its generator.
#include <tasks/streams.hpp>

#include "catalogue.hpp"
#include "fixtures/own_name.hpp"

namespace {

bool has_generator() { return !own_name().ends_with("-reads"); }

const std::string& own_subject() {
    static const std::string name = own_name().substr(0, own_name().rfind("-reads"));
    return name;
}

const bugs::Problem& own_problem() {
    static const bugs::Problem problem = bugs::problem_of(own_subject());
    return problem;
}

void solve_right(std::istream& in, std::ostream& out) {
    bugs::write_answer(out, own_problem().solve(in, ""));
}

void solve_wrong(std::istream& in, std::ostream& out) {
    bugs::write_answer(out, own_problem().solve(in, own_subject()));
}

void solve_reference(std::istream& in, std::ostream& out) {
    bugs::write_answer(out, own_problem().reference(in));
}

std::vector<tasks::Solver> own_solvers() {
    std::vector<tasks::Solver> solvers{
        {"right", solve_right},
        {"reference", solve_reference, nullptr, own_problem().reference_max_size}};
    if (own_subject() != own_problem().name) solvers.push_back({"wrong", solve_wrong});
    return solvers;
}

void validate(tasks::Reader& in) { bugs::validate(own_problem().format, in); }

tasks::Generator own_generator() {
    if (!has_generator()) return {};
    const bugs::Format& format = own_problem().format;
    return {format.generate, format.min_size, format.max_size};
}

}  // namespace

TASKS_PLUGIN(.id = own_name().c_str(), .time_limit_ms = 1000, .stateless = true,
             .solvers = own_solvers(), .reference = "reference", .validate = has_generator() ? nullptr : validate, .generator = own_generator())
