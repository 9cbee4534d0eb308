#include "packages/shared/rule_table.hpp"

#include "process/wire.hpp"

namespace host::packages {
namespace {

/// Member by member, since the padding of equal structs may differ.
std::string key_of(const Comparison& comparison) {
    const Tolerance tolerance = comparison.tolerance.value_or(Tolerance{-1, -1});
    return wire::encode(comparison.unit) + wire::encode(comparison.ignores_case) +
           wire::encode(tolerance);
}

}  // namespace

RuleTable::RuleTable(Problem& problem, CaseRules first) : problem_(problem) {
    problem_.case_rules.clear();
    index_of(std::move(first));
}

std::uint32_t RuleTable::index_of(CaseRules rules) {
    const auto* const usual = std::get_if<Comparison>(&problem_.checker);
    if (usual && rules.comparison && key_of(*usual) == key_of(*rules.comparison)) {
        rules.comparison.reset();
    }
    const std::string key =
        wire::encode(rules.checker_arguments) + wire::encode(rules.solution_arguments) +
        wire::encode(rules.validator_arguments) + wire::encode(rules.extra_files) +
        wire::encode(rules.worth) + (rules.comparison ? key_of(*rules.comparison) : "");
    const auto [place, is_new] =
        known_.try_emplace(key, static_cast<std::uint32_t>(problem_.case_rules.size()));
    if (is_new) problem_.case_rules.push_back(std::move(rules));
    return place->second;
}

}  // namespace host::packages
