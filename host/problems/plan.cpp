#include "problems/plan.hpp"

#include <map>

#include "base/text/format.hpp"

namespace host {
namespace {

void add_to_whole(Scoring& scoring, Group group) {
    scoring.groups.front().members.push_back({true, scoring.groups.size()});
    scoring.groups.front().max_score += group.max_score;
    scoring.groups.push_back(std::move(group));
}

}  // namespace

TestData grouped_samples(const Problem& problem) {
    TestData tests{problem.tests.cases, {{{.name = problem.id, .max_score = 0}}}, {}, {}};
    Group samples{.name = "sample", .max_score = 0};
    for (std::size_t i = 0; i < tests.cases.size(); ++i) samples.members.push_back({false, i});
    add_to_whole(tests.scoring, std::move(samples));
    return tests;
}

TestData planned_tests(const Problem& problem) {
    const auto& generators = problem.generation.generators;
    TestData tests = grouped_samples(problem);
    tests.scoring.gives_points = !problem.generation.plan.empty();
    // The seeds of a generator at a size count from 1 through the plan, so that no case comes
    // twice.
    std::map<std::pair<std::string, std::uint64_t>, std::uint64_t> last_seeds;
    std::uint32_t rules = 0;
    for (const auto& [name, points, entries] : problem.generation.plan) {
        Group group{.name = name,
                    .score_rule = Group::ScoreRule::min,
                    .stops_at_failure = true,
                    .is_shown = true,
                    .max_score = points};
        ++rules;
        for (const auto& [generator, size, count] : entries) {
            const auto index = static_cast<std::size_t>(
                &find_named(generators, generator, problem.id, "generator") - generators.data());
            for (std::uint64_t i = 0; i < count; ++i) {
                const GeneratorCall origin{++last_seeds[{generator, size}], size, index};
                group.members.push_back({false, tests.cases.size(), points});
                tests.cases.push_back(
                    {.name = format("{}/{}-{}-{}", name, generator, size, origin.seed),
                     .data = CaseToMake{.origin = origin},
                     .groups = {name},
                     .rules = rules,
                     .size = size});
            }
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
