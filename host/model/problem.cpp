#include "model/problem.hpp"

#include <algorithm>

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

std::uint64_t Problem::largest_common_size(std::uint64_t size) const {
    for (const Solution& each : solutions) size = each.largest_up_to(size);
    return size;
}

const Solution* Problem::reference_for(std::uint64_t size) const {
    if (reference && reference->handles(size)) return &*reference;
    const auto found = std::ranges::find_if(
        fallback_references, [&](const Solution& solution) { return solution.handles(size); });
    return found == fallback_references.end() ? nullptr : &*found;
}

const Generator& Problem::generator(std::size_t index) const {
    if (generators.empty()) throw_missing("generator");
    return generators.at(index);
}

std::size_t Problem::generator_index(const std::string& name) const {
    return static_cast<std::size_t>(&find_named(generators, name, id, "generator") -
                                    generators.data());
}

void Problem::require_size(std::uint64_t size) const {
    const auto makes_it = [&](const Generator& each) { return each.sizes.contains(size); };
    if (std::ranges::any_of(generators, makes_it)) return;
    const Generator& first = generator();
    throw Error("--size must be from {} to {} for {}, found {}", first.sizes.min, first.sizes.max,
                first.is_unnamed() ? id : first.name, size);
}

void Problem::throw_missing(std::string_view part) const { throw Error("{} has no {}", id, part); }

}  // namespace host
