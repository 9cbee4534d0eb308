#include "commands/shared/generators.hpp"

#include <algorithm>

#include "base/executables.hpp"
#include "model/names.hpp"
#include "problems/command_line.hpp"

namespace host {
namespace {

/// Sizes mean nothing to a generator that is not told them.
Generator outside_generator(const std::string& command, std::optional<std::uint64_t> size) {
    constexpr std::uint64_t default_size = 100;
    const bool takes_size = command.find("{size}") != std::string::npos;
    return {command,
            parse_command_or_source(command),
            {1, takes_size ? size.value_or(default_size) : 1}};
}

/// A mistyped name should get a suggestion, and not be taken for a missing program.
bool names_its_own(const Problem& problem, const std::string& name) {
    if (std::ranges::count(problem.generators, name, &Generator::name) > 0) return true;
    return !problem.generators.empty() && is_valid_id(name) && !find_on_path(name) &&
           !fs::exists(name);
}

}  // namespace

void choose_generators(Problem& problem, const Words& names, std::optional<std::uint64_t> size) {
    if (names.empty()) return;
    std::vector<Generator> chosen;
    for (const auto& name : names) {
        if (std::ranges::count(chosen, name, &Generator::name) > 0) continue;
        chosen.push_back(names_its_own(problem, name)
                             ? problem.generator(problem.generator_index(name))
                             : outside_generator(name, size));
    }
    problem.generators = std::move(chosen);
}

}  // namespace host
