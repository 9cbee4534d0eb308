#include "problems/plan.hpp"

#include <map>
#include <set>

#include "base/files/used_files.hpp"
#include "base/system/log.hpp"
#include "problems/cases/folder.hpp"

namespace host {
namespace {

void add_to_whole(Scoring& scoring, Group group) {
    scoring.groups.front().members.push_back({true, scoring.groups.size()});
    scoring.groups.front().max_score += group.max_score;
    scoring.groups.push_back(std::move(group));
}

/// Each case of the group's own that is stored, then each that it generates.
std::vector<Case> cases_of(
    const PlannedGroup& group, const Problem& problem,
    std::map<std::pair<std::string, std::uint64_t>, std::uint64_t>& last_seeds) {
    const auto& generators = problem.generation.generators;
    std::vector<Case> cases = group.own_cases;
    for (const auto& [generator, size, count] : group.cases) {
        const auto index = static_cast<std::size_t>(
            &find_named(generators, generator, problem.id, "generator") - generators.data());
        for (std::uint64_t i = 0; i < count; ++i) {
            const GeneratorCall origin{++last_seeds[{generator, size}], size, index};
            cases.push_back({.name = format("{}/{}-{}-{}", group.name,
                                            replace_all(generator, " ", "_"), size, origin.seed),
                             .data = CaseToMake{.origin = origin},
                             .size = size});
        }
    }
    return cases;
}

/// They are taken to be as large as the group's largest, or the plan's, so that a slow solver is
/// spared them.
std::uint64_t size_of_own_cases(const PlannedGroup& own, const Generation& generation) {
    std::uint64_t size = 0;
    for (const PlannedGroup& group : generation.plan) {
        if (&group != &own && !own.cases.empty()) continue;
        for (const PlannedCases& cases : group.cases) size = std::max(size, cases.size);
    }
    return size;
}

std::vector<Case> own_cases_in(const fs::path& folder, const PlannedGroup& group,
                               std::uint64_t size) {
    note_used(folder);
    const auto is_input = [](const fs::path& file) {
        return to_lower(file.extension().native()) == ".in";
    };
    if (std::ranges::none_of(visible_entries(folder), is_input)) return {};
    std::vector<Case> cases = find_cases({folder}).cases;
    for (Case& each : cases) {
        each.name = format("{}/{}", group.name, fs::path(each.name).stem().native());
        each.size = size;
        const auto* const files = std::get_if<CaseFiles>(&each.data);
        if (files && !files->input.empty()) {
            each.data = CaseToMake{files->input.str(),
                                   files->answers.empty() ? "" : files->answers[0].str()};
        }
    }
    return cases;
}

}  // namespace

void add_own_cases(Problem& problem, const fs::path& tests) {
    auto& plan = problem.generation.plan;
    if (!is_folder(tests)) return;
    if (plan.empty()) {
        // Beside a loose source, tests/ may be for anything.
        if (is_folder(problem.path) || problem.path.stem() == "plugin") {
            log::warning("{} has no plan, so its tests/ is used only as --cases", problem.id);
        }
        return;
    }
    problem.tests.secret_files.push_back(tests);
    note_used(tests);
    for (const fs::path& folder : visible_entries(tests)) {
        const std::string name = folder.filename();
        const auto group = std::ranges::find(plan, name, &PlannedGroup::name);
        if (group != plan.end()) {
            group->own_cases =
                own_cases_in(folder, *group, size_of_own_cases(*group, problem.generation));
        } else if (!name.starts_with("invalid_") &&
                   (folder.extension() == ".in" || !own_cases_in(folder, {}, 0).empty())) {
            log::warning(
                "{}: tests/{} is not used; a case goes in a folder that is named after a group",
                problem.id, name);
        }
    }
}

TestData grouped_samples(const Problem& problem) {
    TestData tests{problem.tests.cases, {{{.name = problem.id, .max_score = 0}}}, {}, {}};
    Group samples{.name = "sample", .max_score = 0};
    for (std::size_t i = 0; i < tests.cases.size(); ++i) samples.members.push_back({false, i});
    add_to_whole(tests.scoring, std::move(samples));
    return tests;
}

TestData planned_tests(const Problem& problem) {
    TestData tests = grouped_samples(problem);
    tests.scoring.gives_points = !problem.generation.plan.empty();
    // The seeds of a generator at a size count from 1 through the plan, so that no case comes
    // twice.
    std::map<std::pair<std::string, std::uint64_t>, std::uint64_t> last_seeds;
    std::map<std::string, std::set<std::size_t>> members;  // by group
    std::uint32_t rules = 0;
    for (const PlannedGroup& planned : problem.generation.plan) {
        ++rules;
        auto& own = members[planned.name];
        for (const auto& name : planned.includes) {
            own.insert(members[name].begin(), members[name].end());
        }
        for (Case& each : cases_of(planned, problem, last_seeds)) {
            own.insert(tests.cases.size());
            tests.cases.emplace_back(std::move(each)).rules = rules;
        }
        if (own.empty()) {
            throw Error(
                "{}: the group '{}' has no cases; a case in tests/ needs the plugin's source",
                problem.id, planned.name);
        }
        Group group{.name = planned.name,
                    .score_rule = Group::ScoreRule::min,
                    .stops_at_failure = true,
                    .is_shown = true,
                    .max_score = planned.points};
        for (const std::size_t index : own) {
            group.members.push_back({false, index, planned.points});
            tests.cases[index].groups.push_back(planned.name);
        }
        add_to_whole(tests.scoring, std::move(group));
    }
    return tests;
}

std::vector<CaseRules> planned_rules(const Problem& problem) {
    std::vector<CaseRules> rules(1);
    for (const PlannedGroup& group : problem.generation.plan) {
        rules.push_back({.validator_arguments = {{group.name}}});
    }
    return rules;
}

}  // namespace host
