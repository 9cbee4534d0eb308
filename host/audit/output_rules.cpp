// The rules for what judges outputs, and for the solutions that come with a problem.
#include <map>

#include "audit/test_audit.hpp"
#include "base/files/read_file.hpp"
#include "base/text/units.hpp"
#include "judge/read_case.hpp"
#include "stress/stored_search.hpp"

namespace host {
namespace {

std::string without_last_token(std::string_view text) {
    text = trimmed(text);
    return std::string(text.begin(), std::find_if(text.rbegin(), text.rend(), is_space).base());
}

std::optional<StressCase> search_briefly(const RunnerPool& pool, const PreparedSolution& solution,
                                         double seconds) {
    const PreparedProblem& problem = pool.own().problem();
    const auto quietly = [](double /*done*/) {};
    if (problem.generators.empty())
        return StoredSearch(pool, solution, 1).run_varied({.seconds = seconds}, quietly);
    Schedule schedule{1, {}};
    for (const PreparedGenerator& generator : problem.generators)
        schedule.sizes.push_back(generator.sizes);
    return FailureSearch(pool, solution, schedule).run({500, seconds}, quietly);
}

}  // namespace

void TestAudit::invalid_outputs_are_refused() {
    skip_unless(problem_.judging.has_answers(), "it is interactive");
    Words faults;
    for (const fs::path& file : inputs_in({"invalid_output", "invalid_outputs"})) {
        const auto read = [&](const char* ending) {
            return normalised(read_file(fs::path(file).replace_extension(ending)));
        };
        const Judgement judgement = evaluator_.check(
            {read(".in"), read(".ans"), problem_.rules_of_groups.front()}, read(".out"));
        if (judgement.verdict != Verdict::wrong_answer) {
            faults.push_back(format("{}.out gets {} {}", file.stem().native(),
                                    name_of(judgement.verdict), judgement.detail));
        }
    }
    require_none(faults);
}

/// Short answers are tried as others' outputs, since "NO" and "-1" are the ones that go unchecked.
void TestAudit::checker_rejects_wrong_outputs() {
    skip_unless(problem_.judging.checker && problem_.judging.has_answers(), "it has no checker");
    constexpr std::size_t most_cases = 8;
    constexpr std::size_t most_others = 2;
    std::map<std::pair<std::size_t, std::string>, Examples::value_type> by_answer;
    const auto add = [&](const std::string& name, CaseText text) {
        const std::string answer(trimmed(text.answer.value_or("")));
        if (!answer.empty()) by_answer.try_emplace({answer.size(), answer}, name, std::move(text));
        if (by_answer.size() > most_cases)
            by_answer.erase(std::next(by_answer.begin(), most_cases / 2));
    };
    for (const Case& each : problem_.cases) {
        if (!std::holds_alternative<CaseFault>(each.data)) add(each.name, read_case(each, false));
    }
    for (const auto& [name, text] : examples_) add(name, text);
    std::map<std::string, std::string> faults;  // one of each kind
    for (const auto& [key, example] : by_answer) {
        const auto& [name, text] = example;
        std::vector<std::pair<std::string, std::string>> outputs{{"nonsense", "<?> 0x -- <?>"},
                                                                 {"an empty output", ""}};
        if (const auto cut = without_last_token(key.second); !cut.empty())
            outputs.emplace_back("its answer without the last word", cut);
        const std::size_t end = outputs.size() + most_others;
        for (const auto& [other, unused] : by_answer) {
            if (other != key && outputs.size() < end)
                outputs.emplace_back(
                    format("another case's answer, '{}',", printable(shorten(other.second, 30))),
                    other.second + '\n');
        }
        for (const auto& [what, output] : outputs) {
            const Judgement judgement = evaluator_.check(text, output);
            if (judgement.accepted())
                faults.try_emplace(what, format("{} is accepted on {}", what, name));
            if (judgement.verdict == Verdict::error)
                faults.try_emplace(
                    what, format("{} is an ERROR on {}: {}", what, name, judgement.detail));
        }
    }
    Words lines;
    for (const auto& [what, line] : faults) lines.push_back(line);
    require_none(lines);
}

const std::vector<JudgedSolution>& TestAudit::judged() {
    skip_unless(problem_.has_groups() && !problem_.solutions.empty(),
                "it has no plan, or no solutions");
    if (judged_.empty()) judged_ = judge_each_solution(problem_, workspace_);
    return judged_;
}

void TestAudit::solutions_are_as_declared() {
    Words faults;
    for (const JudgedSolution& each : judged()) {
        if (!each.is_as_declared()) faults.push_back(each.describe_surprise());
    }
    require_none(faults);
}

std::string TestAudit::time_limit_suits() {
    require_cases();
    const JudgedSolution* slowest = nullptr;
    const JudgedSolution* least_slow = nullptr;
    for (const JudgedSolution& each : judged()) {
        if (each.should_be_in_time() && (!slowest || each.slowest_s > slowest->slowest_s))
            slowest = &each;
        if (each.solution->claims.is_too_slow && each.first_failure != Verdict::compile_error &&
            (!least_slow || each.slowest_s < least_slow->slowest_s))
            least_slow = &each;
    }
    if (!slowest) throw Inapplicable("it has no right solution");
    const double limit_s = slowest->solution->limits.values.cpu_s.value();
    const double suggested_s = suggest_time_limit(judged_);
    std::string facts =
        format("{} takes {}", slowest->solution->name, format_seconds(slowest->slowest_s));
    if (least_slow)
        facts += format(", and the too slow {} at least {}", least_slow->solution->name,
                        format_seconds(least_slow->slowest_s));
    const bool has_room =
        !least_slow || least_slow->slowest_s > suggested_s || least_slow->slowest_s > limit_s;
    facts += has_room ? format("; that suggests {:g} s", suggested_s)
                      : "; no limit tells them apart with a margin";
    if (!described_.limits.stated.cpu_s && described_.plugin())
        throw Failure("it states none; {}", facts);
    if (2 * slowest->slowest_s > limit_s || (least_slow && least_slow->slowest_s <= limit_s)) {
        throw Failure("it is {:g} s; {}", limit_s, facts);
    }
    return format("it is {:g} s; {}", limit_s, facts);
}

void TestAudit::accepted_solutions_agree() {
    skip_unless(problem_.reference && (problem_.can_validate() || !problem_.generators.empty()),
                "it has no way to make inputs");
    std::vector<PreparedSolution> others = problem_.witnesses;
    std::erase_if(others, [&](const PreparedSolution& each) {
        return are_same_solution(each, problem_.reference.value()) ||
               std::holds_alternative<BuildFailure>(each.program);
    });
    skip_unless(!others.empty(), "it has one accepted solution");
    const RunnerPool pool(workspace_, problem_, std::nullopt);
    Words faults;
    for (const PreparedSolution& other : others) {
        const auto failure =
            search_briefly(pool, other, std::max(1.0, 4 / static_cast<double>(others.size())));
        if (!failure) continue;
        faults.push_back(format("{} gets {} against {}, on '{}'", other.name,
                                name_of(failure->judgement.verdict),
                                problem_.reference.value().name,
                                printable(shorten(trimmed(failure->generated.input), 40))));
    }
    require_none(faults);
}

}  // namespace host
