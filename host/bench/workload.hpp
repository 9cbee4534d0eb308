// The inputs of one benchmark case, with the answers that every timed run is held to.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "judge/evaluator.hpp"

namespace host {

/// A stored case, or the size at which to generate.
using Source = std::variant<const Case*, std::uint64_t>;

std::string name_of(const Source& source);

struct Workload {
    std::vector<CaseText> cases;          ///< never empty; all have answers, or none has
    std::optional<Solution> answered_by;  ///< none if the answers are from a file, or absent
    std::string oracle_fault;             ///< why the reference gave no answers, if it failed
};

/// Throws if the inputs cannot be had.
Workload prepare_workload(Judge& judge, const Problem& problem, const Source& source);

/// Small, middle and largest.
std::vector<std::uint64_t> usual_sizes(const Manifest& problem);

/// Evenly spread on a logarithmic scale up to `largest`, with enough for each solver's own range.
std::vector<std::uint64_t> sweep_sizes(const Manifest& problem, std::uint64_t largest);

}  // namespace host
