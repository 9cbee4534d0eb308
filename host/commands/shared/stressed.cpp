#include "commands/shared/stressed.hpp"

#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "commands/shared/batch.hpp"
#include "prepare/prepare.hpp"

namespace host {
namespace {

Place place_to_stress(const StressOptions& options, const Catalog& catalog, PackageReader& reader) {
    if (!options.problem.empty()) return find_one_place(options.problem, catalog, reader);
    if (!options.settings.solutions.names_a_program()) {
        throw Error(
            "name a PROBLEM, or give a program and its generator, as in -s sol.cpp --reference "
            "brute.py --generator gen.py");
    }
    if (options.settings.generation.generators.empty()) {
        throw Error("there are no inputs; name a PROBLEM, or add --generator gen.py");
    }
    return choose_places({}, options.settings, catalog, reader).front();
}

void name_as_typed(Problem& problem, const StressOptions& options) {
    problem.argument = shell_quote(options.problem);
    for (const auto& [name, value] : options.typed) {
        if (name == "--plugin-dir") {
            problem.argument += " --plugin-dir " + shell_quote(value.value());
        }
    }
}

bool are_one_source(const Solution& one, const Solution& other) {
    const auto* const first = std::get_if<Source>(&one.program);
    const auto* const second = std::get_if<Source>(&other.program);
    std::error_code unknown;
    return first && second && first->arguments.words == second->arguments.words &&
           fs::equivalent(first->path, second->path, unknown);
}

void refuse_to_compare_with_itself(const Selection& selection) {
    const auto& reference = selection.reference;
    if (!selection.judging.has_answers() || !reference) return;
    // A plugin's only solver is still held to the limits.
    if (!reference->claims.is_reference && !reference->claims.is_in_package) return;
    for (const Solution& solution : selection.solutions) {
        if (!are_same_solution(solution, *reference) && !are_one_source(solution, *reference)) {
            continue;
        }
        throw Error(
            "'{}' would be compared with itself; choose another --solver, --solution or "
            "--reference",
            solution.name);
    }
}

}  // namespace

PreparedProblem prepare_to_stress(const StressOptions& options, const Context& context,
                                  Workspace& workspace) {
    PackageReader reader(workspace);
    Batch batch({place_to_stress(options, context.catalog(), reader)}, context);
    batch.load(reader);
    batch.for_each([&](BatchProblem& member) { name_as_typed(member.problem, options); });
    const Settings& settings = batch.members().front().settings();
    const Problem& problem = batch.members().front().problem;
    if (!problem.plugin() && settings.generation.generators.empty()) {
        throw Error("there are no inputs; add --generator gen.py");
    }
    const auto own =
        settings.solutions.names_a_program() ? Purpose::Solutions::none : Purpose::Solutions::first;
    Selection selection =
        batch
            .select_each([&](const BatchProblem&) {
                return Purpose{.solutions = own, .judges = true, .validates = true};
            })
            .front();
    const auto size = settings.generation.largest_size;
    require_generator(selection.generators, problem.id, size);
    refuse_to_compare_with_itself(selection);
    const std::uint64_t largest =
        largest_common_size(selection.solutions, size.value_or(UINT64_MAX));
    std::erase_if(selection.generators,
                  [&](const Generator& each) { return each.sizes.min > largest; });
    if (selection.generators.empty()) {
        throw Error("no generator makes a size of {} or less", largest);
    }
    return std::move(prepare({&selection, 1}, workspace, Outputs()).front());
}

std::vector<SizeRange> sizes_to_stress(const PreparedProblem& problem,
                                       const PreparedSolution& solution,
                                       std::optional<std::uint64_t> asked) {
    std::uint64_t largest = 0;
    for (const PreparedGenerator& generator : problem.generators) {
        largest = std::max(largest, asked.value_or(generator.sizes.max));
    }
    if (!solution.claims.handles(largest)) {
        largest = solution.claims.max_size;
        log::write(asked ? log::Level::warning : log::Level::info,
                   format("skipping sizes above {}, the largest that '{}' handles", largest,
                          solution.name));
    }
    if (const auto& reference = problem.reference;
        reference && !reference->claims.handles(largest) && problem.judging.has_answers()) {
        const PreparedSolution* const trusted = problem.reference_for(largest);
        log::info(
            "above size {}, the largest that '{}' handles, {}", reference->claims.max_size,
            reference->name,
            trusted ? format("'{}' is taken as right", trusted->name) : "no answer is checked");
    }
    std::vector<SizeRange> sizes;
    sizes.reserve(problem.generators.size());
    for (const PreparedGenerator& generator : problem.generators) {
        sizes.push_back({generator.sizes.min, std::min(generator.sizes.max, largest)});
    }
    return sizes;
}

}  // namespace host
