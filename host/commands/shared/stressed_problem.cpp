#include "commands/shared/stressed_problem.hpp"

#include <algorithm>

#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "prepare/selection.hpp"
#include "problems/load.hpp"

namespace host {
namespace {

Problem load_package_to_stress(const StressOptions& options, const Workspace& workspace) {
    PackageReader reader(workspace);
    Problem problem = load_one_package(options.problem, reader);
    if (options.judging.generators.empty()) {
        throw Error("a package's generators take no seed; give a --generator that does");
    }
    problem.trial_cases = std::exchange(problem.cases, {});
    problem.groups.clear();
    return problem;
}

Problem load_what_is_named(const StressOptions& options, const Catalog& catalog,
                           const Workspace& workspace) {
    if (options.problem.empty()) {
        if (options.judging.names_a_program() && !options.judging.generators.empty()) return {};
        if (options.judging.names_a_program()) {
            throw Error("there are no inputs; name a PROBLEM, or add --generator gen.py");
        }
        throw Error(
            "name a PROBLEM, or give a program and its generator, as in -s sol.cpp --reference "
            "brute.py --generator gen.py");
    }
    Problem problem = names_packages(options.problem)
                          ? load_package_to_stress(options, workspace)
                          : load_and_announce(catalog.find(options.problem));
    problem.argument = shell_quote(options.problem);
    for (const auto& [name, value] : options.typed) {
        if (name == "--plugin-dir") {
            problem.argument += " --plugin-dir " + shell_quote(value.value());
        }
    }
    return problem;
}

bool are_one_source(const Solution& one, const Solution& other) {
    const auto* const first = std::get_if<Source>(&one.program);
    const auto* const second = std::get_if<Source>(&other.program);
    std::error_code unknown;
    return first && second && first->arguments.words == second->arguments.words &&
           fs::equivalent(first->path, second->path, unknown);
}

void refuse_to_compare_with_itself(const Problem& problem) {
    const auto& reference = problem.reference;
    if (!problem.has_answers() || !reference) return;
    // A plugin's only solver is still held to the limits.
    if (!reference->is_reference && !reference->is_shipped) return;
    for (const Solution& solution : problem.solutions) {
        if (!solution.is_same_as(*reference) && !are_one_source(solution, *reference)) continue;
        throw Error(
            "'{}' would be compared with itself; choose another --solver, --solution or "
            "--reference",
            solution.name);
    }
}

}  // namespace

Problem load_stressed_problem(const StressOptions& options, const Catalog& catalog,
                              const Workspace& workspace) {
    Problem problem = load_what_is_named(options, catalog, workspace);
    JudgingOptions judging = options.judging;
    judging.largest_size = options.size;
    apply_overrides(problem, judging,
                    judging.names_a_program() ? OwnSolutions::none : OwnSolutions::first);
    problem.require_size(options.size.value_or(problem.generator().sizes.max));
    refuse_to_compare_with_itself(problem);
    const std::uint64_t largest = problem.largest_common_size(options.size.value_or(UINT64_MAX));
    std::erase_if(problem.generators,
                  [&](const Generator& each) { return each.sizes.min > largest; });
    if (problem.generators.empty()) throw Error("no generator makes a size of {} or less", largest);
    if (!problem.infers_time_limit) problem.trial_cases.clear();
    return problem;
}

std::vector<SizeRange> sizes_to_stress(const Problem& problem, const Solution& solution,
                                       std::optional<std::uint64_t> asked) {
    std::uint64_t largest = 0;
    for (const Generator& generator : problem.generators) {
        largest = std::max(largest, asked.value_or(generator.sizes.max));
    }
    if (!solution.handles(largest)) {
        largest = solution.max_size;
        log::write(asked ? log::Level::warning : log::Level::info,
                   format("skipping sizes above {}, the largest that '{}' handles", largest,
                          solution.name));
    }
    if (const auto& reference = problem.reference;
        reference && !reference->handles(largest) && problem.has_answers()) {
        const Solution* const trusted = problem.reference_for(largest);
        log::info(
            "above size {}, the largest that '{}' handles, {}", reference->max_size,
            reference->name,
            trusted ? format("'{}' is taken as right", trusted->name) : "no answer is checked");
    }
    std::vector<SizeRange> sizes;
    sizes.reserve(problem.generators.size());
    for (const Generator& generator : problem.generators) {
        sizes.push_back({generator.sizes.min, std::min(generator.sizes.max, largest)});
    }
    return sizes;
}

}  // namespace host
