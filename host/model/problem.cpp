#include "model/problem.hpp"

#include <algorithm>

namespace host {

const PluginFile* Problem::plugin() const {
    if (solutions.empty() || !is_plugin(solutions.front().program)) return nullptr;
    return &std::get<PluginFunction>(solutions.front().program).file;
}

std::vector<Case> Problem::samples() const {
    std::vector<Case> found;
    std::ranges::copy_if(tests.cases, std::back_inserter(found), &Case::is_sample);
    return found;
}

const Solution& Problem::solution(const std::string& name) const {
    if (solutions.empty()) throw Error("{} has no solution", id);
    return name.empty() ? solutions.front() : find_named(solutions, name, id, "solver");
}

Case Problem::sample(std::size_t number) const {
    const auto all = samples();
    if (number < 1 || number > all.size()) {
        throw Error("there is no sample {}: {} has {}", number, id, count_of(all.size(), "sample"));
    }
    return all[number - 1];
}

}  // namespace host
