#include "model/problem.hpp"

#include "model/names.hpp"

namespace host {

const Solution& Problem::solution(const std::string& name) const {
    if (solutions.empty()) throw_missing("solution");
    return name.empty() ? solutions.front() : find_named(solutions, name, id, "solver");
}

std::vector<const Case*> Problem::samples() const {
    std::vector<const Case*> found;
    for (const Case& each : cases) {
        if (each.is_sample) found.push_back(&each);
    }
    return found;
}

const Case& Problem::sample(std::size_t number) const {
    const auto all = samples();
    if (number < 1 || number > all.size()) {
        throw Error("there is no sample {}: {} has {}", number, id, count_of(all.size(), "sample"));
    }
    return *all[number - 1];
}

void Problem::require_size(std::uint64_t size) const {
    const auto [min, max] = sizes();
    if (size < min || size > max) {
        throw Error("--size must be from {} to {} for {}, found {}", min, max, id, size);
    }
}

void Problem::throw_missing(std::string_view part) const { throw Error("{} has no {}", id, part); }

}  // namespace host
