#include "judge/batch/expectations.hpp"

#include <algorithm>
#include <cmath>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

bool is_among(Verdict verdict, const std::vector<Verdict>& verdicts) {
    return std::ranges::count(verdicts, verdict) > 0;
}

bool covers(const Expectation& expectation, std::size_t index) {
    return !expectation.cases || std::ranges::binary_search(*expectation.cases, index);
}

/// What the cases that were run show.
struct Evidence {
    std::optional<std::size_t> forbidden;  ///< the first with a verdict that is not permitted
    bool has_required;
    bool has_message;

    Evidence(const Expectation& expectation, std::span<const Judgement> known)
        : has_required(expectation.required.empty()), has_message(expectation.message.empty()) {
        for (std::size_t i = 0; i < known.size(); ++i) {
            const Judgement& judgement = known[i];
            if (judgement.verdict == Verdict::skipped || !covers(expectation, i)) continue;
            if (!forbidden && !expectation.permitted.empty() &&
                !is_among(judgement.verdict, expectation.permitted)) {
                forbidden = i;
            }
            has_required = has_required || is_among(judgement.verdict, expectation.required);
            has_message = has_message ||
                          judgement.message.str().find(expectation.message) != std::string::npos;
        }
    }
};

std::string either_of(const std::vector<Verdict>& verdicts) {
    Words names;
    for (const Verdict verdict : verdicts) names.emplace_back(name_of(verdict));
    return join(names, " or ");
}

std::optional<std::string> find_surprise_in(const Grade& grade, const Group& group,
                                            const Expectation& expectation) {
    const double slack = 1e-6 * std::max(1.0, std::abs(grade.score));
    const std::string where = expectation.group == 0 ? "" : " on " + group.name;
    if (!expectation.overall.empty() && !is_among(grade.verdict, expectation.overall)) {
        return format("it gets {}{}, not {}", name_of(grade.verdict), where,
                      either_of(expectation.overall));
    }
    if (expectation.least_score && grade.score < *expectation.least_score - slack) {
        return format("it scores {:g}{}, less than {:g}", grade.score, where,
                      *expectation.least_score);
    }
    if (expectation.most_score && grade.score > *expectation.most_score + slack) {
        return format("it scores {:g}{}, more than {:g}", grade.score, where,
                      *expectation.most_score);
    }
    if (expectation.short_of_full_score && grade.score >= group.max_score - slack) {
        return format("it has the full score{}", where);
    }
    return std::nullopt;
}

}  // namespace

bool needs_case(const Expectation& expectation, std::span<const Judgement> known,
                std::size_t index) {
    if (!covers(expectation, index)) return false;
    const Evidence evidence(expectation, known);
    return !evidence.forbidden &&
           (expectation.runs_every_case || !evidence.has_required || !evidence.has_message);
}

bool is_about_a_grade(const Expectation& expectation) {
    return !expectation.overall.empty() || expectation.least_score || expectation.most_score ||
           expectation.short_of_full_score;
}

std::optional<std::string> find_surprise(const Expectation& expectation,
                                         const PreparedProblem& problem,
                                         std::span<const Judgement> all, Scorer& scorer) {
    const Evidence evidence(expectation, all);
    if (const auto index = evidence.forbidden) {
        return format("it gets {} on {}, where only {} is permitted", name_of(all[*index].verdict),
                      problem.cases[*index].name, either_of(expectation.permitted));
    }
    if (!evidence.has_required) return format("no case gets {}", either_of(expectation.required));
    if (!evidence.has_message) {
        return format("the checker never says '{}'", expectation.message);
    }
    if (!is_about_a_grade(expectation)) return std::nullopt;
    return find_surprise_in(scorer.of_group(expectation.group).value(),
                            problem.scoring.groups[expectation.group], expectation);
}

}  // namespace host
