// The inputs of one benchmark case, with the answers that every timed run is held to.
#pragma once

#include <set>
#include <variant>

#include "judge/evaluator.hpp"
#include "model/prepared.hpp"

namespace host {

/// A stored case, or the first of the inputs to generate.
using InputSource = std::variant<const Case*, GeneratorCall>;

/// Empty for a stored case, and for a plugin's unnamed generator.
std::string generator_of(const PreparedProblem& problem, const InputSource& source);
std::string name_of(const PreparedProblem& problem, const InputSource& source);

struct Workload {
    std::vector<CaseText> cases;                    ///< never empty; all have answers, or none has
    const PreparedSolution* answered_by = nullptr;  ///< if the answers were not stored
    bool must_be_checked = false;  ///< it is a stored case, and there is a checker for it
};

/// Throws if the inputs cannot be had, and NoAnswer if the reference fails on one.
Workload prepare_workload(const Evaluator& evaluator, const InputSource& source);

/// The sizes to generate by default: small, middle and largest.
std::set<std::uint64_t> usual_sizes(SizeRange sizes);

/// The sizes for --scale: evenly spread on a logarithmic scale, with enough for each solution's own
/// range.
std::set<std::uint64_t> sweep_sizes(const PreparedProblem& problem, SizeRange range);

}  // namespace host
