// The rules for a problem's inputs: valid, varied, and at the bounds.
#include <map>
#include <set>

#include "audit/test_audit.hpp"
#include "base/files/read_file.hpp"
#include "judge/failure.hpp"
#include "judge/read_case.hpp"
#include "prepare/choices.hpp"
#include "prepare/fingerprints.hpp"
#include "prepare/prepare.hpp"
#include "process/worker/pool.hpp"
#include "toolchain/source_folder.hpp"

namespace host {
namespace {

bool is_unusable(const Case& each) { return std::holds_alternative<CaseFault>(each.data); }

bool uses_testlib(const Validator& validator) {
    const auto* const source =
        validator.program ? std::get_if<Source>(&*validator.program) : nullptr;
    if (!source || validator.protocol == Protocol::cms) return false;
    return std::ranges::any_of(
        is_folder(source->path) ? files_under(source->path) : Paths{source->path},
        [](const fs::path& file) {
            return mentions(read_start(file, mebibyte), "registerValidation(arg");
        });
}

/// Its lines are such as `"n": min-value-hit max-value-hit` and `constant-bounds "n": 1 100`.
std::vector<ReachedBounds> read_overview_log(std::string_view log) {
    std::vector<ReachedBounds> all;
    for (const auto line : split(log, '\n')) {
        const std::size_t start = line.find('"') + 1;
        const std::size_t end = line.rfind("\":");
        if (end == std::string_view::npos || end < start) continue;
        const std::string_view name = line.substr(start, end - start);
        const auto rest = split(trimmed(line.substr(end + 2)), ' ');
        if (start == 1) {
            all.push_back({std::string(name), false, "", "", mentions(line, "min-value-hit"),
                           mentions(line, "max-value-hit")});
        } else if (const auto own = std::ranges::find(all, name, &ReachedBounds::name);
                   own != all.end() && rest.size() == 2 && line.starts_with("constant-bounds")) {
            own->min = rest[0] == "?" ? "" : rest[0];
            own->max = rest[1] == "?" ? "" : rest[1];
        }
    }
    return all;
}

std::string describe_bound(const ReachedBounds& bounds, bool is_upper) {
    const std::string& value = is_upper ? bounds.max : bounds.min;
    return format(
        "{}{} {}", bounds.is_length ? "the length of " : "", bounds.name,
        value.empty() ? format("at its {} bound", is_upper ? "upper" : "lower") : "= " + value);
}

std::string describe_unreached(const std::vector<ReachedBounds>& all, const std::string& group,
                               bool is_upper) {
    Words unreached;
    for (const ReachedBounds& each : all) {
        if (!(is_upper ? each.reaches_max : each.reaches_min)) {
            unreached.push_back(describe_bound(each, is_upper));
        }
    }
    if (unreached.empty()) return "";
    return format("no case{} has {}", group.empty() ? "" : " of " + group,
                  join(unreached, ", or "));
}

}  // namespace

void fail_if_any(Words faults) {
    constexpr std::size_t most = 6;
    std::erase(faults, "");
    if (faults.empty()) return;
    if (faults.size() > most + 1) {
        faults[most] = format("and {} more", faults.size() - most);
        faults.resize(most + 1);
    }
    throw Faults(std::move(faults));
}

TestAudit::TestAudit(const Problem& described, const Settings& settings, Examples examples)
    : described_(described),
      examples_(std::move(examples)),
      validators_(choose_validators(described, settings)),
      problem_(prepare(described, settings,
                       {.solutions = Purpose::Solutions::all,
                        .cases = Purpose::Cases::stored_and_planned,
                        .judges = true,
                        .validates = true,
                        .invents_inputs = true},
                       workspace_)) {}

/// Samples alone are not meant to be enough.
void TestAudit::require_cases() const {
    skip_unless(described_.is_package() || !described_.generation.plan.empty(), "it has no plan");
}

Paths TestAudit::inputs_in(const Words& names) const {
    const fs::path root =
        described_.plugin() ? described_.plugin()->folder / "tests" : described_.path / "data";
    Paths inputs;
    for (const auto& name : root.is_absolute() ? names : Words()) {
        if (!is_folder(root / name)) continue;
        std::ranges::copy_if(files_under(root / name), std::back_inserter(inputs),
                             [](const fs::path& file) { return file.extension() == ".in"; });
    }
    skip_unless(!inputs.empty(), "it has no such files");
    return inputs;
}

void TestAudit::has_a_validator() {
    require_cases();
    if (!problem_.can_validate()) {
        throw Failure("nothing shows that its inputs keep the statement's promises");
    }
}

void TestAudit::cases_are_valid() {
    require_cases();
    Words faults(problem_.cases.size());
    for_each_in_parallel(
        faults.size(), std::nullopt, workspace_, [&](Executor& executor, std::size_t i) {
            const Case& each = problem_.cases[i];
            try {
                faults[i] =
                    Inputs(executor, problem_)
                        .find_fault(read_case(each, described_.validates_raw_bytes()), each.name)
                        .value_or("");
            } catch (const Error& error) {
                faults[i] = format("{}: {}", each.name, error.what());
            }
        });
    fail_if_any(faults);
    skip_unless(problem_.can_validate(), "it has no validator");
}

void TestAudit::invalid_inputs_are_refused() {
    skip_unless(problem_.can_validate(), "it has no validator");
    Words faults;
    for (const fs::path& file : inputs_in({"invalid_input", "invalid_inputs"})) {
        // One that has arguments of its own may well be valid without them.
        const auto has_arguments = [](const fs::path& settings) {
            return mentions(read_start(settings, mebibyte), "input_validator_");
        };
        if (std::ranges::any_of(
                Paths{fs::path(file).replace_extension(".yaml"),
                      file.parent_path() / "test_group.yaml", file.parent_path() / "testdata.yaml"},
                has_arguments)) {
            continue;
        }
        const auto takes_it = [&](std::size_t rules) {
            return !Inputs(executor_, problem_)
                        .find_fault({read_file(file), std::nullopt, rules}, "input",
                                    {.is_strict = true});
        };
        if (std::ranges::any_of(problem_.rules_of_groups, takes_it)) {
            faults.push_back(file.filename().native() + " is taken as valid");
        }
    }
    fail_if_any(faults);
}

std::vector<ReachedBounds> TestAudit::bounds_in(Executor& executor, const Case& stored,
                                                std::size_t rules) const {
    const std::string input = read_case(stored, false).input;
    const auto& arguments = problem_.judging.case_rules[rules].validator_arguments;
    std::vector<ReachedBounds> all;
    for (std::size_t i = 0; i < validators_.size(); ++i) {
        const auto& built = problem_.validators[i].program;
        if (!built || judge_if_unbuilt(*built, "") ||
            (!is_plugin(*built) && !uses_testlib(validators_[i]))) {
            continue;
        }
        const Job job = with_arguments(
            {.program = runnable(*built),
             .limits = problem_.helper_limits.values,
             .trust = Trust::helper,
             .collected_files = {"overview"}},
            i < arguments.size() && !validators_[i].accepts_either_way ? arguments[i] : Words());
        merge_bounds(
            all,
            is_plugin(job.program)
                ? ask_plugin(executor, job.program, job.limits, request::WatchBounds{input}).value
                : read_overview_log(
                      executor
                          .run(with_arguments(job, {"--testOverviewLogFileName", "overview"}),
                               input, {})
                          .files["overview"]));
    }
    return all;
}

/// Each subtask should reach its upper bounds. The lower ones need to be reached only somewhere.
void TestAudit::cases_reach_the_bounds() {
    require_cases();
    std::vector<std::tuple<std::string, const Case*, std::size_t>> work;
    for (const Case& each : problem_.cases) {
        if (is_unusable(each)) continue;
        for (const auto& group : each.groups) {
            const auto& plan = described_.generation.plan;
            const auto planned = std::ranges::find(plan, group, &PlannedGroup::name);
            work.emplace_back(group, &each,
                              planned == plan.end()
                                  ? each.rules
                                  : static_cast<std::size_t>(planned - plan.begin()) + 1);
        }
        if (each.groups.empty()) work.emplace_back("", &each, each.rules);
    }
    std::vector<std::vector<ReachedBounds>> found(work.size());
    for_each_in_parallel(
        work.size(), std::nullopt, workspace_, [&](Executor& executor, std::size_t i) {
            found[i] = bounds_in(executor, *std::get<1>(work[i]), std::get<2>(work[i]));
        });
    std::vector<ReachedBounds> overall;
    std::map<std::string, std::vector<ReachedBounds>> by_group;
    for (std::size_t i = 0; i < work.size(); ++i) {
        merge_bounds(overall, found[i]);
        const auto& [group, stored, rules] = work[i];
        if (!problem_.scoring.gives_points || (!stored->is_sample && !group.empty())) {
            merge_bounds(by_group[problem_.scoring.gives_points ? group : ""], found[i]);
        }
    }
    skip_unless(!overall.empty(), "no validator tells its bounds");
    Words faults{describe_unreached(overall, "", false)};
    for (const auto& [group, own] : by_group) {
        faults.push_back(describe_unreached(own, group, true));
    }
    fail_if_any(faults);
}

void TestAudit::generators_are_used() {
    const auto& [generators, size_means, plan, validators] = described_.generation;
    skip_unless(!plan.empty(), "it has no plan");
    std::set<std::string_view> used;
    for (const PlannedGroup& group : plan) {
        for (const PlannedCases& cases : group.cases) {
            used.insert({cases.generator, split(cases.generator, ' ').front()});
        }
    }
    Words unused;
    for (const Generator& each : generators) {
        if (!used.contains(each.name) && !each.is_drawn()) unused.push_back(each.name);
    }
    if (!unused.empty()) throw Failure("no group uses {}", join(unused, ", "));
}

/// A sample may come again, and so may a case in another group.
void TestAudit::cases_differ() {
    require_cases();
    Words faults;
    for (const Group& group : problem_.scoring.groups) {
        std::map<std::string, std::string> names;  // by fingerprint
        for (const Member& member : group.members) {
            if (member.is_group || is_unusable(problem_.cases[member.index])) continue;
            const Case& each = problem_.cases[member.index];
            const CaseText text{read_case(each, false).input};
            const auto [first, is_new] = names.try_emplace(
                fingerprint_of(text) + fingerprint_of(problem_.judging.case_rules[each.rules]),
                each.name);
            const std::string fault = format("{} is the same as {}", each.name, first->second);
            // An interactor may play one input in several ways.
            if (!is_new && !each.is_sample && problem_.judging.has_answers() &&
                std::ranges::count(faults, fault) == 0) {
                faults.push_back(fault);
            }
        }
    }
    fail_if_any(faults);
}

}  // namespace host
