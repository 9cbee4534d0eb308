#include "model/problem.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace host {
namespace {

template <class Item>
const Item& find_named(const std::vector<Item>& items, const std::string& name, std::string_view id,
                       std::string_view kind) {
    std::vector<std::string> names;
    for (const Item& item : items) {
        if (item.name == name) return item;
        names.push_back(item.name);
    }
    throw Error("{} has no {} called '{}'; {}", id, kind, name, suggest(name, names));
}

}  // namespace

const SolverInfo& Manifest::solver(const std::string& name) const {
    return name.empty() ? solvers.front() : find_named(solvers, name, id, "solver");
}

const CommandInfo& Manifest::command(const std::string& name) const {
    return find_named(commands, name, id, "command");
}

const Sample& Manifest::sample(std::size_t number) const {
    if (number < 1 || number > samples.size()) {
        throw Error("there is no sample {}: {} has {}", number, id,
                    count_of(samples.size(), "sample"));
    }
    return samples[number - 1];
}

void Manifest::require(bool has, std::string_view what) const {
    if (!has) throw Error("{} has no {}", id, what);
}

void Manifest::require_size(std::uint64_t size) const {
    require(has_generator, "generator");
    if (size < sizes.min || size > sizes.max) {
        throw Error("--size must be from {} to {} for {}, found {}", sizes.min, sizes.max, id,
                    size);
    }
}

const SolverInfo* Manifest::oracle() const {
    if (!reference.empty()) return &solver(reference);
    return solvers.size() == 1 ? solvers.data() : nullptr;
}

}  // namespace host
