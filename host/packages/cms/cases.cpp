// A CMS task's cases and subtasks, from gen/GEN and the score type.
#include <regex>
#include <set>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "packages/cms/cms.hpp"
#include "packages/shared/files.hpp"
#include "packages/shared/programs.hpp"

namespace host::packages {
namespace {

constexpr std::size_t most_cms_cases = 100'000;
constexpr std::size_t most_subtasks = 200;

struct Subtask {
    std::string name;
    double points = 0;
    std::set<std::size_t> cases{};
    std::set<std::size_t> includes{};  ///< other subtasks, whose cases it has too
    bool is_named = false;             ///< by gen/GEN; if not, its name is its number
};

/// One case of gen/GEN.
struct GenLine {
    Words arguments{};
    fs::path copied{};
};

class GenFile {
public:
    explicit GenFile(fs::path root) : root_(std::move(root)) {
        if (!is_file(path_)) return;
        const std::string text = read_settings(path_);
        for (const std::string_view line : split(text, '\n')) {
            ++line_;
            read_line(trimmed(line));
        }
        for (const Dependency& dependency : dependencies_) resolve(dependency);
    }

    std::vector<GenLine> cases;
    std::vector<Subtask> subtasks;

private:
    struct Dependency {
        std::size_t subtask;
        std::string pattern;
        std::size_t line;
    };

    void read_line(std::string_view line) {
        if (!line.starts_with('#')) {
            if (!line.empty()) add_case({.arguments = words_in(line.substr(0, line.find('#')))});
            return;
        }
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos) return;
        const std::string_view key = trimmed(line.substr(1, colon - 1));
        const std::string_view rest = line.substr(colon + 1);
        const std::string_view value = trimmed(rest.substr(0, rest.find('#')));
        if (key == "COPY") {
            const auto path = path_within(root_, value);
            if (!path) fail("COPY: expected a path within the task");
            add_case({.copied = *path});
        } else if (key == "ST") {
            start_subtask(value);
        } else if (is_one_of(key, {"STNAME", "STDEP"}) && subtasks.empty()) {
            fail(format("{}: it has to come after an ST line", key));
        } else if (key == "STNAME" && !value.empty()) {
            subtasks.back().name = value;
            subtasks.back().is_named = true;
        } else if (key == "STDEP") {
            for (std::string& pattern : words_in(value)) {
                dependencies_.push_back({subtasks.size() - 1, std::move(pattern), line_});
            }
        }
    }

    void add_case(GenLine line) {
        if (cases.size() == most_cms_cases) fail("there are too many cases");
        if (!subtasks.empty()) subtasks.back().cases.insert(cases.size());
        cases.push_back(std::move(line));
    }

    void start_subtask(std::string_view value) {
        const auto points = parse_number(value);
        if (!points || *points < 0) fail("ST: expected a number of points");
        if (subtasks.empty() && !cases.empty()) fail("ST: the cases above are in no subtask");
        if (subtasks.size() == most_subtasks) fail("ST: there are too many subtasks");
        subtasks.push_back({std::to_string(subtasks.size() + 1), *points});
    }

    /// `STDEP: *` means all the earlier subtasks.
    void resolve(const Dependency& dependency) {
        bool is_found = dependency.pattern == "*";
        const std::size_t end = is_found ? dependency.subtask : subtasks.size();
        for (std::size_t i = 0; i < end; ++i) {
            if (!matches(dependency.pattern, subtasks[i].name)) continue;
            subtasks[dependency.subtask].includes.insert(i);
            is_found = true;
        }
        line_ = dependency.line;
        if (!is_found) fail(format("STDEP: there is no subtask '{}'", dependency.pattern));
    }

    [[noreturn]] void fail(std::string_view reason) const {
        throw Error("{}:{}: {}", path_.native(), line_, reason);
    }

    fs::path root_;
    fs::path path_ = root_ / "gen/GEN";
    std::size_t line_ = 0;
    std::vector<Dependency> dependencies_;
};

fs::path stored_file(const Problem& problem, std::string_view kind, std::size_t index) {
    return problem.path / kind / format("{}{}.txt", kind, index);
}

/// Up to the highest number that is stored, so that a gap shows as a faulty case.
std::size_t count_stored(const Problem& problem) {
    std::size_t count = 0;
    for (const fs::path& file : entries_of(problem.path / "input")) {
        const std::string stem = file.stem();
        if (!stem.starts_with("input") || file.extension() != ".txt") continue;
        const double number = parse_number(stem.substr(5)).value_or(-1);
        if (number >= 0 && number < most_cms_cases) {
            count = std::max(count, static_cast<std::size_t>(number) + 1);
        }
    }
    return count;
}

decltype(Case::data) cms_case(const Problem& problem, const GenFile& gen, std::size_t index) {
    const GenLine* const line = index < gen.cases.size() ? &gen.cases[index] : nullptr;
    fs::path input = stored_file(problem, "input", index);
    if (!is_file(input) && line && !line->copied.empty()) input = line->copied;
    const fs::path answer = stored_file(problem, "output", index);
    if (is_file(input) && is_file(answer)) return CaseFiles{input, {answer}};
    if (is_file(input)) return CaseToMake{.input = input};
    const std::string missing = "there is no " + input.lexically_relative(problem.path).native();
    if (!line || !line->copied.empty()) return CaseFault{missing};
    if (problem.tests.generators.empty()) return CaseFault{missing + ", and no generator in gen/"};
    return CaseToMake{.answer = is_file(answer) ? answer : "", .arguments = line->arguments};
}

void add_cms_cases(Problem& problem, const Setting& settings, const GenFile& gen) {
    std::size_t count = gen.cases.size();
    if (const Setting& stated = settings["n_input"]; count == 0 && stated) {
        count = stated.count();
        if (count > most_cms_cases) stated.fail("there are too many cases");
    }
    if (count == 0) count = count_stored(problem);
    if (count == 0) throw Error("{} has no cases in input/ or gen/GEN", problem.path.native());
    if (count_stored(problem) > count) {
        add_note(problem, "input/ has more than the {} that the task lists",
                 count_of(count, "case"));
    }
    for (std::size_t i = 0; i < count; ++i) {
        problem.tests.cases.push_back({format("{:03}", i), cms_case(problem, gen, i)});
    }
}

std::set<std::size_t> cases_matching(const Problem& problem, const Setting& pattern) {
    constexpr std::size_t longest = 4000;  // std::regex recurses
    if (pattern.text().size() > longest) pattern.fail("the pattern is too long");
    std::set<std::size_t> cases;
    try {
        const std::regex expression(pattern.text());
        for (std::size_t i = 0; i < problem.tests.cases.size(); ++i) {
            if (std::regex_search(problem.tests.cases[i].name, expression,
                                  std::regex_constants::match_continuous)) {
                cases.insert(i);
            }
        }
    } catch (const std::regex_error&) {
        pattern.fail(format("'{}' is not a regular expression", shorten(pattern.text(), 40)));
    }
    return cases;
}

std::set<std::size_t> cases_named(const Problem& problem, const Setting& names) {
    const auto& all = problem.tests.cases;
    std::set<std::size_t> cases;
    for (const Setting& name : names.items()) {
        const auto found = std::ranges::find(all, name.text(), &Case::name);
        if (found == all.end()) {
            name.fail(format("there is no case '{}'", shorten(name.text(), 40)));
        }
        cases.insert(static_cast<std::size_t>(found - all.begin()));
    }
    return cases;
}

/// The points and the cases of a subtask in score_type_parameters.
std::pair<const Setting&, const Setting&> parts_of_subtask(const Setting& item) {
    if (item.is_list() && item.items().size() >= 2) return {item.items()[0], item.items()[1]};
    if (!item.is_map() || !item["max_score"] || !item["testcases"]) {
        item.fail("expected [points, cases], or the keys max_score and testcases");
    }
    item.refuse_other_keys({"always_show_testcases", "max_score", "testcases"});
    return {item["max_score"], item["testcases"]};
}

std::vector<Subtask> subtasks_from(const Problem& problem, const Setting& parameters) {
    const auto& items = parameters.items();
    if (items.size() > most_subtasks) parameters.fail("there are too many subtasks");
    // A pattern may look like a number, as "007" does.
    const bool are_counts = std::ranges::all_of(items, [](const Setting& item) {
        const Setting& cases = parts_of_subtask(item).second;
        return cases.is_text() && parse_number(cases.text()) &&
               (cases.text() == "0" || !cases.text().starts_with('0'));
    });
    std::vector<Subtask> subtasks;
    std::size_t next = 0;
    for (const Setting& item : items) {
        const auto [points, cases] = parts_of_subtask(item);
        Subtask subtask{std::to_string(subtasks.size() + 1), points.number()};
        if (subtask.points < 0) points.fail("it cannot be negative");
        if (are_counts) {
            const std::size_t end = next + cases.count();
            if (end > problem.tests.cases.size()) item.fail("there are not that many cases");
            while (next < end) subtask.cases.insert(next++);
        } else {
            subtask.cases =
                cases.is_list() ? cases_named(problem, cases) : cases_matching(problem, cases);
        }
        if (subtask.cases.empty()) item.fail("this subtask has no cases");
        subtasks.push_back(std::move(subtask));
    }
    return subtasks;
}

std::set<std::size_t> with_included_cases(const std::vector<Subtask>& subtasks, std::size_t first) {
    std::vector<std::size_t> reached{first};
    std::set<std::size_t> cases;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Subtask& subtask = subtasks[reached[next]];
        cases.insert(subtask.cases.begin(), subtask.cases.end());
        for (const std::size_t other : subtask.includes) {
            if (std::ranges::count(reached, other) == 0) reached.push_back(other);
        }
    }
    return cases;
}

Group::ScoreRule read_score_type(const Setting& type, std::string_view usual) {
    const std::string name = to_lower(type.text_or(usual));
    if (name == "sum") return Group::ScoreRule::sum;
    if (name == "groupmul") return Group::ScoreRule::product;
    if (!is_one_of(name, {"groupmin", "min"})) type.fail(type.text() + " is not supported");
    return Group::ScoreRule::min;
}

Group scored_group(const Subtask& subtask, const std::set<std::size_t>& cases,
                   Group::ScoreRule rule) {
    const bool is_sum = rule == Group::ScoreRule::sum;
    Group group{.name = subtask.name,
                .score_rule = rule,
                .stops_at_failure = !is_sum,
                .max_score = subtask.points};
    const double worth = subtask.points / (is_sum ? static_cast<double>(cases.size()) : 1);
    for (const std::size_t index : cases) group.members.push_back({.index = index, .worth = worth});
    return group;
}

void add_subtasks(Problem& problem, const std::vector<Subtask>& subtasks, Group::ScoreRule rule) {
    std::vector<Case>& all_cases = problem.tests.cases;
    problem.tests.scoring.groups.push_back({.name = problem.id, .max_score = 0});
    for (std::size_t i = 0; i < subtasks.size(); ++i) {
        const auto cases = with_included_cases(subtasks, i);
        if (cases.empty()) {
            throw Error("{}: subtask {} has no cases", (problem.path / "gen/GEN").native(),
                        subtasks[i].name);
        }
        add_subtask(problem.tests.scoring, scored_group(subtasks[i], cases, rule));
        for (const std::size_t index : cases) all_cases[index].groups.push_back(subtasks[i].name);
    }
    if (subtasks[0].points == 0 || is_one_of(subtasks[0].name, {"samples", "examples"})) {
        for (const std::size_t index : subtasks[0].cases) all_cases[index].is_sample = true;
    }
    const auto left_out =
        static_cast<std::size_t>(std::ranges::count(all_cases, Words(), &Case::groups));
    if (left_out > 0) add_note(problem, "the subtasks leave out {}", count_of(left_out, "case"));
}

/// The validator's argument counts subtasks from 1, and task-maker's variables count from 0.
CaseRules cms_validation(const std::vector<Subtask>& subtasks, std::size_t subtask,
                         std::size_t index) {
    CaseRules rules{.validator_arguments = {{std::to_string(subtask + 1)}},
                    .validator_environment = {format("TM_SUBTASK={}", subtask),
                                              format("TM_TESTCASE={}", index)}};
    if (subtask < subtasks.size() && subtasks[subtask].is_named) {
        rules.validator_environment.push_back("TM_SUBTASK_NAME=" + subtasks[subtask].name);
    }
    return rules;
}

/// A case is validated for the first subtask that lists it. Any other input is validated for the
/// last, which is nearly always the one with no extra constraints.
void set_validation(Problem& problem, const std::vector<Subtask>& subtasks) {
    if (problem.generation.validators.empty()) return;
    const std::size_t last = std::max(subtasks.size(), 1UL) - 1;
    RuleTable table(problem.judging, cms_validation(subtasks, last, 0));
    for (std::size_t i = 0; i < problem.tests.cases.size(); ++i) {
        std::size_t subtask = 0;
        while (subtask < last && !subtasks[subtask].cases.contains(i)) ++subtask;
        problem.tests.cases[i].rules = table.index_of(cms_validation(subtasks, subtask, i));
    }
}

}  // namespace

void read_cms_cases(Problem& problem, const Setting& settings, bool is_task_makers) {
    const GenFile gen(problem.path);
    add_cms_cases(problem, settings, gen);
    problem.tests.scoring.gives_points = true;

    std::vector<Subtask> subtasks = gen.subtasks;
    // CMS takes a lone subtask as all or nothing, and task-maker sums its cases.
    const bool is_sum = subtasks.empty() || (is_task_makers && subtasks.size() == 1);
    const auto rule = read_score_type(settings["score_type"], is_sum ? "sum" : "min");
    Subtask whole{problem.id, settings["total_value"].positive_or(100)};
    if (const Setting& parameters = settings["score_type_parameters"];
        parameters && settings["score_type"]) {
        if (rule == Group::ScoreRule::sum && !parameters.is_list()) {
            whole.points = parameters.positive() * static_cast<double>(problem.tests.cases.size());
            subtasks.clear();
        } else {
            subtasks = subtasks_from(problem, parameters);
        }
    }
    // task-maker writes score_type_parameters from gen/GEN, but leaves out the subtasks' names.
    for (std::size_t i = 0; i < subtasks.size() && subtasks.size() == gen.subtasks.size(); ++i) {
        subtasks[i].name = gen.subtasks[i].name;
    }
    if (subtasks.empty()) {
        for (std::size_t i = 0; i < problem.tests.cases.size(); ++i) whole.cases.insert(i);
        problem.tests.scoring.groups.push_back(scored_group(whole, whole.cases, rule));
    } else {
        add_subtasks(problem, subtasks, rule);
    }
    set_validation(problem, gen.subtasks.empty() ? subtasks : gen.subtasks);
}

}  // namespace host::packages
