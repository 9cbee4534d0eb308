#include "commands/shared/stressed.hpp"

#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "commands/shared/batch.hpp"
#include "generate/drawn_generator.hpp"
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
    if (options.settings.generation.generators.empty() && options.settings.cases.paths.empty()) {
        throw Error(
            "there are no inputs; name a PROBLEM, or add --generator gen.py, or --cases with a "
            "--validator");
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

void leave_out_reference(Selection& selection) {
    if (selection.reference && selection.judging.has_answers()) {
        std::erase_if(selection.solutions, [&](const Solution& each) {
            return are_same_solution(each, *selection.reference);
        });
    }
    if (!selection.solutions.empty()) return;
    throw Error("{} has no two accepted solutions to compare; give a --solution",
                selection.problem->id);
}

void keep_usable_generators(Selection& selection) {
    const auto size = selection.settings->generation.largest_size;
    require_generator(selection.generators, selection.problem->id, size);
    const std::uint64_t largest =
        largest_common_size(selection.solutions, size.value_or(UINT64_MAX));
    std::erase_if(selection.generators,
                  [&](const Generator& each) { return each.sizes.min > largest; });
    if (selection.generators.empty()) {
        throw Error("no generator makes a size of {} or less", largest);
    }
}

}  // namespace

PreparedProblem prepare_to_stress(const StressOptions& options, const Context& context,
                                  Workspace& workspace) {
    PackageReader reader(workspace);
    Batch batch({place_to_stress(options, context.catalog(), reader)}, context);
    batch.load(reader);
    const BatchProblem& member = batch.members().front();
    const Settings& settings = member.settings();
    const bool starts_from_cases =
        settings.generation.generators.empty() && (member.given || !member.problem.plugin());
    batch.for_each([&](BatchProblem& each) {
        name_as_typed(each.problem, options);
        if (starts_from_cases) each.problem.generation.generators.clear();
        if (!starts_from_cases && settings.generation.generators.empty()) {
            each.problem = with_drawn_generator(each.problem);
        }
    });
    if (const auto caution = caution_on_drawn_inputs(member.problem); !caution.empty()) {
        log::info("{}", caution);
    }
    using enum Purpose::Solutions;
    const bool compares_accepted = member.problem.is_package() && !member.problem.plugin() &&
                                   !settings.solutions.names_a_program() &&
                                   settings.solutions.solvers.empty();
    const Purpose purpose{
        .solutions = settings.solutions.names_a_program() ? none
                     : compares_accepted                  ? right
                                                          : first,
        .cases = starts_from_cases ? Purpose::Cases::stored : Purpose::Cases::none,
        .judges = true,
        .validates = true,
        .invents_inputs = true};
    Selection selection = batch.select_each([&](const BatchProblem&) { return purpose; }).front();
    if (compares_accepted) leave_out_reference(selection);
    refuse_to_compare_with_itself(selection);
    if (!starts_from_cases) keep_usable_generators(selection);
    return std::move(prepare({&selection, 1}, workspace, Outputs()).front());
}

std::optional<std::string> command_to_shrink(const BatchProblem& member,
                                             const std::string& solution) {
    const Problem& problem = member.problem;
    const Settings& settings = member.settings();
    const bool has_validator =
        std::ranges::any_of(problem.generation.validators,
                            [](const Validator& each) { return each.program.has_value(); });
    if (!has_validator || !problem.reference || problem.reference->name == solution ||
        (problem.plugin() && !member.given)) {
        return std::nullopt;
    }
    Words words{"tasks stress"};
    if (!member.place.name.empty()) {
        words.push_back(member.place.kind == Place::Kind::package ? problem.argument
                                                                  : shell_quote(member.place.name));
    }
    for (const auto& path : settings.cases.paths) words.push_back("--cases " + shell_quote(path));
    const bool is_own = std::ranges::count(problem.solutions, solution, &Solution::name) > 0;
    const bool is_command = std::ranges::count(settings.solutions.commands, solution) > 0;
    if (solution != member.place.name) {
        words.push_back((is_own       ? "--solver "
                         : is_command ? "--command "
                                      : "-s ") +
                        shell_quote(solution));
    }
    return join(words, " ");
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
