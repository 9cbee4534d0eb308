#include "prepare/generators.hpp"

#include <algorithm>

#include "base/files/file_system.hpp"
#include "base/shell_words.hpp"
#include "base/system/terminal.hpp"
#include "model/names.hpp"
#include "problems/solutions/command_line.hpp"
#include "toolchain/commands.hpp"

namespace host {
namespace {

/// First for the user's own program or script. One that is installed, such as java, has options of
/// its own to come first, so there it is last.
Words::iterator place_for_seed(Program& program, const std::string& command) {
    if (auto* const source = std::get_if<Source>(&program)) return source->arguments.words.begin();
    auto& line = std::get<CommandLine>(program);
    const bool is_installed =
        line.code.size() == 1 && !fs::exists(command) && !fs::exists(split_words(command).front());
    return is_installed ? line.words.end()
                        : std::ranges::find(line.words, line.code.back().path) + 1;
}

/// Sizes mean nothing to a generator that is not told them.
Generator outside_generator(const std::string& command, std::optional<std::uint64_t> size) {
    constexpr std::uint64_t default_size = 100;
    Program program = parse_command_or_source(command);
    auto* const source = std::get_if<Source>(&program);
    Words& words = source ? source->arguments.words : std::get<CommandLine>(program).words;
    if (!uses(words, "{seed}")) words.insert(place_for_seed(program, command), "{seed}");
    Generator generator{command, std::move(program), {1, 1}};
    if (generator.takes_size()) {
        generator.sizes.max = std::max<std::uint64_t>(size.value_or(default_size), 1);
    } else if (size) {
        throw Error("the generator is not told a size; write --generator {}",
                    shell_quote(command + " {size}"));
    }
    return generator;
}

/// A mistyped name should get a suggestion, and not be taken for a missing program.
template <class Item>
bool names_one_of(const std::vector<Item>& own, const std::string& name) {
    if (std::ranges::count(own, name, &Item::name) > 0) return true;
    return !own.empty() && is_valid_id(name) && !find_on_path(name) && !fs::exists(name);
}

void require_built(const Program& program, std::string_view role, const std::string& name) {
    const auto* const failure = std::get_if<BuildFailure>(&program);
    if (!failure) return;
    print_stderr(printable_lines(failure->complaint));
    throw Error("the {} '{}' cannot be built: {}", role, name, failure->reason);
}

}  // namespace

void choose_generators(Problem& problem, const Words& names, std::optional<std::uint64_t> size) {
    if (names.empty()) return;
    std::vector<Generator> chosen;
    for (const auto& name : names) {
        if (std::ranges::count(chosen, name, &Generator::name) > 0) continue;
        chosen.push_back(names_one_of(problem.generators, name)
                             ? problem.generator(problem.generator_index(name))
                             : outside_generator(name, size));
    }
    problem.generators = std::move(chosen);
}

void choose_reference(Problem& problem, const std::string& name) {
    if (names_one_of(problem.solutions, name)) {
        problem.reference = problem.solution(name);
    } else {
        problem.reference = {name, parse_command_or_source(name, problem.io)};
        if (auto* const source = std::get_if<Source>(&problem.reference->program)) {
            source->overlays = problem.overlays;
            source->constants = problem.constants;
        }
    }
    problem.reference->is_reference = true;
}

void require_generators_and_reference(const Problem& problem) {
    for (const Generator& generator : problem.generators) {
        require_built(generator.program, "generator", generator.name);
    }
    if (problem.reference && !problem.generators.empty()) {
        require_built(problem.reference->program, "reference", problem.reference->name);
    }
}

}  // namespace host
