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
    return std::string(text.substr(0, text.find_last_of(" \t\n") + 1));
}

/// A few cases with different answers, and how often each short answer comes.
struct AnswerSample {
    static constexpr std::size_t few = 8;
    std::map<std::string, TestAudit::Examples::value_type> examples;  ///< by their answers
    std::map<std::string, std::size_t> counts;

    void add(const std::string& name, const CaseText& text) {
        const std::string answer(trimmed(text.answer.value_or("")));
        if (answer.empty()) return;
        if (answer.size() <= 30) ++counts[answer];
        if (examples.size() < few) examples.try_emplace(answer, name, text);
    }

    [[nodiscard]] Words commonest() const {
        Words answers;
        for (const auto& [answer, count] : counts) answers.push_back(answer);
        std::ranges::stable_sort(answers, std::greater(),
                                 [&](const auto& each) { return counts.at(each); });
        answers.resize(std::min(answers.size(), few));
        return answers;
    }
};

std::optional<StressCase> search_briefly(const RunnerPool& pool, const PreparedSolution& solution,
                                         double seconds) try {
    const PreparedProblem& problem = pool.own().problem();
    const auto quietly = [](double /*done*/) {};
    if (problem.generators.empty()) {
        return StoredSearch(pool, solution, 1).run_varied({.seconds = seconds}, quietly);
    }
    Schedule schedule{1, {}};
    for (const PreparedGenerator& generator : problem.generators) {
        schedule.sizes.push_back(generator.sizes);
    }
    return FailureSearch(pool, solution, schedule).run({500, seconds}, quietly);
} catch (const Error& error) {
    throw Undrawable("{}", error.what());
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
    fail_if_any(faults);
}

/// Another case's answer may well be right here and there. One that passes everywhere, as a "NO"
/// that is taken on trust does, hardly is.
void TestAudit::checker_rejects_wrong_outputs() {
    skip_unless(problem_.judging.checker && problem_.judging.has_answers(), "it has no checker");
    AnswerSample sample;
    for (const Case& each : problem_.cases) {
        if (!std::holds_alternative<CaseFault>(each.data)) {
            sample.add(each.name, read_case(each, false));
        }
    }
    for (const auto& [name, text] : examples_) sample.add(name, text);
    Words faults;
    const auto try_each = [&](std::string_view what, bool may_earn_part, const auto& spoil) {
        for (const auto& [answer, example] : sample.examples) {
            const Judgement judgement = evaluator_.check(example.second, spoil(answer));
            if (judgement.verdict == Verdict::wrong_answer &&
                (may_earn_part || judgement.score == 0)) {
                continue;
            }
            return faults.push_back(format("{} gets {} on {} {}", what, name_of(judgement.verdict),
                                           example.first, judgement.detail));
        }
    };
    try_each("nonsense", false, [](const auto& /*answer*/) { return "<?> 0x -- <?>"; });
    try_each("an empty output", false, [](const auto& /*answer*/) { return ""; });
    try_each("the answer without its last word", true, without_last_token);
    for (const std::string& other : sample.examples.size() > 1 ? sample.commonest() : Words()) {
        const auto takes_it = [&](const auto& each) {
            return evaluator_.check(each.second.second, other + '\n').accepted();
        };
        if (std::ranges::all_of(sample.examples, takes_it)) {
            faults.push_back(
                format("another case's answer, '{}', is accepted on every case that was tried",
                       printable(other)));
        }
    }
    fail_if_any(faults);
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
    fail_if_any(faults);
}

std::string TestAudit::time_limit_suits() {
    require_cases();
    const JudgedSolution* slowest = nullptr;
    const JudgedSolution* least_slow = nullptr;
    for (const JudgedSolution& each : judged()) {
        if (each.should_be_in_time() && (!slowest || each.slowest_s > slowest->slowest_s)) {
            slowest = &each;
        }
        // Any other failure stopped it before its slow cases.
        const bool was_timed =
            each.first_failure == Verdict::time_limit || each.first_failure == Verdict::accepted;
        if (each.solution->claims.is_too_slow && was_timed &&
            (!least_slow || each.slowest_s < least_slow->slowest_s)) {
            least_slow = &each;
        }
    }
    if (!slowest) throw Inapplicable("it has no right solution");
    const double limit_s = slowest->solution->limits.values.cpu_s.value();
    const double suggested_s = suggest_time_limit(judged_);
    std::string facts =
        format("{} takes {}", slowest->solution->name, format_seconds(slowest->slowest_s));
    if (least_slow) {
        facts += format(", and the too slow {} at least {}", least_slow->solution->name,
                        format_seconds(least_slow->slowest_s));
    }
    const bool has_room =
        !least_slow || least_slow->slowest_s > suggested_s || least_slow->slowest_s > limit_s;
    facts += has_room ? format("; that suggests {:g} s", suggested_s)
                      : "; no limit of 1 s or more tells them apart with a margin";
    if (!described_.limits.stated.cpu_s && described_.plugin()) {
        throw Failure("it states none; {}", facts);
    }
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
        const Verdict verdict = failure->judgement.verdict;
        const std::string fault = verdict == Verdict::wrong_answer
                                      ? format("and {} disagree", problem_.reference.value().name)
                                      : format("gets {}", name_of(verdict));
        faults.push_back(format("{} {} on '{}'", other.name, fault,
                                printable(shorten(trimmed(failure->generated.input), 40))));
    }
    fail_if_any(faults);
}

}  // namespace host
