// Whatever is being judged: a plugin's solver or an outside program, with its limits.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "model/problem.hpp"
#include "process/worker_executor.hpp"

namespace host {

using Problem = std::shared_ptr<const Manifest>;

/// What the user chose in place of the plugin's limits.
struct LimitChoices {
    std::optional<double> time_s;
    std::optional<std::uint64_t> memory_bytes;
};

struct Solution {
    Problem problem;                 ///< null for a program that is judged on files alone
    std::string name;                ///< the solver's, or the command as typed
    std::optional<Program> program;  ///< none for a solver
    Limits limits;
    std::string time_source;  ///< where each limit came from
    std::string memory_source;

    [[nodiscard]] std::string problem_id() const { return problem ? problem->id : ""; }
    [[nodiscard]] bool handles(std::uint64_t size) const {
        return program || problem->solver(name).handles(size);
    }
};

/// An empty name means the default solver. The problem's limits do not bind its reference.
Solution solver_solution(const Problem& problem, const std::string& name,
                         const LimitChoices& choices = {});

Solution program_solution(const Problem& problem, const std::string& name, Program program,
                          const LimitChoices& choices);

/// A solver under the limits of a reference, for when only its answer matters.
Solution with_reference_limits(const Problem& problem, const std::string& name);

/// The solver that gives right answers to judge others by, unhurried.
std::optional<Solution> oracle_of(const Problem& problem);

/// For a plugin's other functions, which only must not run away.
Limits helper_limits(const Manifest& problem);

/// Splits a command as a shell would, and makes words that name existing paths absolute. Throws
/// unless there is a program to run.
Program parse_program(const std::string& command, const std::string& files_name = "");

/// A word that a shell would read back unchanged.
std::string shell_quote(std::string_view word);

}  // namespace host
