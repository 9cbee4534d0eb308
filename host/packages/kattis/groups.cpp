// How the folders under data/ combine their cases into a verdict and a score.
#include <numeric>

#include "base/error.hpp"
#include "packages/kattis/kattis.hpp"

namespace host::packages {
namespace {

using ScoreRule = Group::ScoreRule;

std::vector<std::size_t> cases_under(const DataNode& node) {
    if (node.case_index) return {*node.case_index};
    std::vector<std::size_t> cases;
    for (const auto& child : node.children) {
        std::ranges::copy(cases_under(*child), std::back_inserter(cases));
    }
    return cases;
}

/// Reserves a place in Scoring::groups, so that a group comes before those within it.
std::size_t reserve_group(KattisPackage& package, const DataNode& node) {
    package.scoring.groups.emplace_back();
    return package.group_indexes[node.name] = package.scoring.groups.size() - 1;
}

/// The subtasks are the folders right inside secret/.
Group group_for(const KattisPackage& package, const DataNode& node) {
    if (!node.parent) return {.name = package.problem.id};
    if (!package.scoring.gives_points || node.parent->name != "secret") return {.name = node.name};
    Group subtask{.name = fs::path(node.name).filename(), .is_shown = true};
    for (const std::size_t index : cases_under(node)) {
        package.problem.tests.cases[index].groups.push_back(subtask.name);
    }
    return subtask;
}

const Setting& new_scoring_key(const DataNode& node) {
    return node.settings.any_of({"max_score", "score_aggregation", "require_pass", "scoring"});
}

// The legacy format, in which every folder is a group.

void apply_grader_flags(Group& group, const Setting& flags) {
    using VerdictRule = Group::VerdictRule;
    static const std::map<std::string, ScoreRule> score_rules{{"sum", ScoreRule::sum},
                                                              {"avg", ScoreRule::average},
                                                              {"min", ScoreRule::min},
                                                              {"max", ScoreRule::max}};
    static const std::map<std::string, VerdictRule> verdict_rules{
        {"worst_error", VerdictRule::worst_failure},
        {"no_errors", VerdictRule::worst_failure},
        {"first_error", VerdictRule::first_failure},
        {"always_accept", VerdictRule::always_accepted}};
    group.verdict_rule = VerdictRule::worst_failure;
    for (const std::string& flag : flags.words()) {
        if (score_rules.contains(flag)) {
            group.score_rule = score_rules.at(flag);
        } else if (verdict_rules.contains(flag)) {
            group.verdict_rule = verdict_rules.at(flag);
        } else if (flag == "accept_if_any_accepted") {
            group.accepted_if_any_is = true;
        } else if (flag != "ignore_sample") {
            flags.fail(format("the default grader has no flag '{}'", flag));
        }
    }
}

/// Whether a key with two possible values has the one that is not its default.
bool is_switched(const Setting& setting, std::string_view usual, std::string_view other) {
    const std::string value = setting.text_or(usual);
    if (value != usual && value != other) setting.fail(format("expected {} or {}", usual, other));
    return value == other;
}

double top_of_range(const Setting& range) {
    if (!range) return unbounded;
    const Words bounds = range.words();
    if (bounds.size() != 2) range.fail("expected two numbers");
    if (is_one_of(to_lower(bounds[1]), {"inf", "+inf", "infinity"})) return unbounded;
    const auto top = parse_number(bounds[1]);
    if (!top) range.fail("expected two numbers");
    return *top;
}

/// What a group scores if all its cases are accepted. Unbounded if a program gives the points.
double best_score(const KattisPackage& package, const Group& group) {
    const auto& validator = package.output_validator();
    const bool has_points = validator && validator->points != Points::forbidden;
    std::vector<double> scores;
    for (const Member& member : group.members) {
        const double of_case = has_points ? unbounded : member.worth;
        if (!member.counts) continue;
        scores.push_back(member.is_group ? package.scoring.groups[member.index].max_score
                                         : of_case);
    }
    if (group.score_rule == ScoreRule::grader || scores.empty()) return unbounded;
    if (group.score_rule == ScoreRule::min) return std::ranges::min(scores);
    if (group.score_rule == ScoreRule::max) return std::ranges::max(scores);
    const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
    return group.score_rule == ScoreRule::sum ? sum : sum / static_cast<double>(scores.size());
}

std::size_t add_legacy_group(KattisPackage& package, const DataNode& node) {
    if (const Setting& key = new_scoring_key(node)) {
        key.fail("this key cannot be mixed with the legacy format's grading");
    }
    const std::size_t index = reserve_group(package, node);
    Group group = group_for(package, node);
    group.stops_at_failure = !is_switched(node.inherited({"on_reject"}), "break", "continue");
    group.rejected_score = node.inherited({"reject_score"}).number_or(0);
    group.points_may_exceed_worth = true;

    const Setting& flags = node.inherited({"grader_flags"});
    bool ignores_sample = false;
    if (const Setting& grading = node.inherited({"grading"});
        is_switched(grading, "default", "custom")) {
        if (!package.problem.judging.grader) grading.fail("there is no program in graders/");
        group.score_rule = ScoreRule::grader;
        group.grader_arguments = flags.words();
    } else {
        apply_grader_flags(group, flags);
        ignores_sample = std::ranges::count(flags.words(), "ignore_sample") > 0;
    }

    const double worth = node.inherited({"accept_score"}).number_or(1);
    for (const auto& child : node.children) {
        if (child->case_index) {
            group.members.push_back({.index = *child->case_index, .worth = worth});
        } else {
            group.members.push_back({.is_group = true,
                                     .index = add_legacy_group(package, *child),
                                     .counts = !ignores_sample || child->name != "sample"});
        }
    }
    if (package.scoring.gives_points) {
        group.max_score = top_of_range(node.inherited({"range"}));
        if (!node.settings["range"] || group.max_score == unbounded) {
            group.max_score = std::min(group.max_score, best_score(package, group));
        }
    }
    package.scoring.groups[index] = std::move(group);
    return index;
}

// The new format, in which the groups are sample/, secret/ and the subtasks.

/// A draft had these keys in a map called `scoring`.
const Setting& scoring_setting(const DataNode& node, std::string_view key, Names draft_keys) {
    const Setting& draft = node.settings["scoring"];
    draft.refuse_other_keys({"aggregation", "require-pass", "require_pass", "score"});
    return node.settings[key] ? node.settings[key] : draft.any_of(draft_keys);
}

double read_max_score(const DataNode& node) {
    const Setting& setting = scoring_setting(node, "max_score", {"score"});
    if (!setting) return node.name == "secret" ? 100 : unbounded;
    if (setting.text() == "unbounded") return unbounded;
    if (setting.number() < 0) setting.fail("it cannot be negative");
    return setting.number();
}

std::string read_aggregation(const DataNode& node) {
    const Setting& setting = scoring_setting(node, "score_aggregation", {"aggregation"});
    std::string name = setting.text_or(node.name == "secret" ? "sum" : "pass-fail");
    if (!is_one_of(name, {"pass-fail", "sum", "min"})) {
        setting.fail("expected pass-fail, sum or min");
    }
    return name;
}

std::vector<std::size_t> read_required_groups(const KattisPackage& package, const DataNode& node) {
    const Setting& setting =
        scoring_setting(node, "require_pass", {"require-pass", "require_pass"});
    std::vector<std::size_t> groups;
    for (const std::string& name : setting.words()) {
        const auto found = package.group_indexes.find(name);
        if (found != package.group_indexes.end() && !is_one_of(name, {"", "secret", node.name})) {
            groups.push_back(found->second);
        } else if (name != "sample") {  // a package need not have samples
            setting.fail(format("'{}' is not an earlier group with cases", name));
        }
    }
    return groups;
}

void refuse_scoring_below(const DataNode& node) {
    for (const auto& child : node.children) {
        if (const Setting& key = new_scoring_key(*child)) {
            key.fail("only secret/ and the groups right inside it can be scored");
        }
        refuse_scoring_below(*child);
    }
}

/// Says what the output validator has to write for these cases, or may not.
void set_points(KattisPackage& package, const std::vector<std::size_t>& cases, Points points) {
    for (const std::size_t index : cases) {
        std::uint32_t& place = package.problem.tests.cases[index].rules;
        CaseRules rules = package.problem.judging.case_rules[place];
        rules.points = points;
        place = package.rules.value().index_of(std::move(rules));
    }
}

void add_scored_cases(KattisPackage& package, Group& group, const DataNode& node) {
    const auto cases = cases_under(node);
    const bool is_pass_fail = read_aggregation(node) == "pass-fail";
    if (is_pass_fail && package.output_validator()) set_points(package, cases, Points::forbidden);
    double worth = group.max_score;
    if (group.score_rule == ScoreRule::sum) worth /= static_cast<double>(cases.size());
    if (group.max_score == unbounded) {
        if (!package.output_validator() || is_pass_fail) {
            node.settings.fail("this group needs a max_score");
        }
        set_points(package, cases, Points::required);
        group.points_may_exceed_worth = true;
        worth = 0;
    }
    for (const std::size_t index : cases) group.members.push_back({.index = index, .worth = worth});
}

std::size_t add_scored_group(KattisPackage& package, const DataNode& node) {
    const std::size_t index = reserve_group(package, node);
    const std::string aggregation = read_aggregation(node);
    Group group = group_for(package, node);
    group.max_score = read_max_score(node);
    group.dependencies = read_required_groups(package, node);
    group.score_rule = aggregation == "sum" ? ScoreRule::sum : ScoreRule::min;
    group.stops_at_failure = aggregation != "sum";

    const bool has_subtasks =
        node.name == "secret" && std::ranges::any_of(node.children, [](const auto& child) {
            return child->has_settings_file;
        });
    if (!has_subtasks) refuse_scoring_below(node);
    // If secret/ is all or nothing, its subtasks make no difference.
    if (!has_subtasks || aggregation == "pass-fail") {
        add_scored_cases(package, group, node);
    } else {
        for (const auto& child : node.children) {
            if (!child->has_settings_file) {
                throw Error("{} is in no group, though secret/ has groups",
                            (package.problem.path / "data" / child->name).native());
            }
            if (group.max_score != unbounded && read_max_score(*child) == unbounded) {
                child->settings.fail("this group needs a max_score, unless secret/ is unbounded");
            }
            group.members.push_back({.is_group = true, .index = add_scored_group(package, *child)});
        }
    }
    package.scoring.groups[index] = std::move(group);
    return index;
}

std::size_t add_unscored_group(KattisPackage& package, const DataNode& node) {
    const std::size_t index = reserve_group(package, node);
    Group& group = package.scoring.groups[index];
    group = group_for(package, node);
    group.stops_at_failure = true;
    if (package.scoring.gives_points) {
        // These are the samples. A validator may give them points, which count for nothing.
        group.max_score = 0;
        group.points_may_exceed_worth = true;
    }
    for (const std::size_t each : cases_under(node)) group.members.push_back({.index = each});
    return index;
}

void add_scored_problem(KattisPackage& package, const DataNode& data) {
    reserve_group(package, data);
    Group whole = group_for(package, data);
    for (const auto& child : data.children) {
        const bool is_secret = child->name == "secret";
        const std::size_t index =
            is_secret ? add_scored_group(package, *child) : add_unscored_group(package, *child);
        whole.members.push_back({.is_group = true, .index = index, .counts = is_secret});
        whole.max_score = package.scoring.groups[index].max_score;
    }
    package.scoring.groups[0] = std::move(whole);
}

}  // namespace

void read_kattis_groups(KattisPackage& package, const DataNode& data) {
    if (package.has_legacy_grading) {
        add_legacy_group(package, data);
    } else if (package.scoring.gives_points) {
        add_scored_problem(package, data);
    } else {
        add_unscored_group(package, data);
    }
    if (std::ranges::count(package.scoring.groups, ScoreRule::grader, &Group::score_rule) == 0) {
        package.problem.judging.grader.reset();
    }
}

}  // namespace host::packages
