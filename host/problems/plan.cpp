#include "problems/plan.hpp"

#include <map>

#include "base/text/format.hpp"

namespace host {
namespace {

/// The seeds of a generator at a size count from 1 through the plan, so that no case comes twice.
using LastSeeds = std::map<std::pair<std::string, std::uint64_t>, std::uint64_t>;

void add_to_whole(Problem& problem, Group group) {
    problem.groups.front().members.push_back({true, problem.groups.size()});
    problem.groups.front().max_score += group.max_score;
    problem.groups.push_back(std::move(group));
}

void add_sample_group(Problem& problem) {
    Group samples{.name = "sample", .max_score = 0};
    for (std::size_t i = 0; i < problem.cases.size(); ++i) samples.members.push_back({false, i});
    add_to_whole(problem, std::move(samples));
}

void add_planned_group(Problem& problem, const PlannedGroup& planned, LastSeeds& last_seeds) {
    Group group{.name = planned.name,
                .score_rule = Group::ScoreRule::min,
                .stops_at_failure = true,
                .is_shown = true,
                .max_score = planned.points};
    const auto rules = static_cast<std::uint32_t>(problem.case_rules.size());
    problem.case_rules.push_back({.validator_arguments = {{planned.name}}});
    for (const auto& [generator, size, count] : planned.cases) {
        for (std::uint64_t i = 0; i < count; ++i) {
            const GeneratorCall origin{++last_seeds[{generator, size}], size,
                                       problem.generator_index(generator)};
            group.members.push_back({false, problem.cases.size(), planned.points});
            problem.cases.push_back(
                {.name = format("{}/{}-{}-{}", planned.name, generator, size, origin.seed),
                 .data = CaseToMake{.origin = origin},
                 .groups = {planned.name},
                 .rules = rules,
                 .size = size});
        }
    }
    add_to_whole(problem, std::move(group));
}

}  // namespace

void use_plan(Problem& problem) {
    problem.groups = {{.name = problem.id, .max_score = 0}};
    problem.is_scored = !problem.plan.empty();
    add_sample_group(problem);
    LastSeeds last_seeds;
    for (const PlannedGroup& planned : problem.plan) {
        add_planned_group(problem, planned, last_seeds);
    }
}

}  // namespace host
