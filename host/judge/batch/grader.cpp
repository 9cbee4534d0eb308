#include "judge/batch/grader.hpp"

#include <algorithm>
#include <sstream>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "judge/limits.hpp"

namespace host {
namespace {

using KattisName = std::pair<Verdict, std::string_view>;

constexpr std::array<KattisName, 6> kattis_names{{{Verdict::accepted, "AC"},
                                                  {Verdict::wrong_answer, "WA"},
                                                  {Verdict::time_limit, "TLE"},
                                                  {Verdict::runtime_error, "RTE"},
                                                  {Verdict::memory_limit, "MLE"},
                                                  {Verdict::output_limit, "OLE"}}};

}  // namespace

Grade run_grader(Executor& executor, const Problem& problem, const Group& group,
                 const std::vector<Grade>& members) {
    if (members.empty()) return {};
    std::string lines;
    for (const Grade& member : members) {
        const auto* const known =
            std::ranges::find(kattis_names, member.verdict, &KattisName::first);
        if (known == kattis_names.end()) return {member.verdict};
        lines += format("{} {}\n", known->second, member.score);
    }
    const Job job{.program = problem.required(problem.grader, "grader"),
                  .limits = reference_limits(problem).values,
                  .trust = Trust::helper};
    const RunResult run = executor.run(with_arguments(job, group.grader_arguments), lines, {});

    std::string verdict;
    std::string score;
    std::istringstream(run.output) >> verdict >> score;
    const auto* const named = std::ranges::find(kattis_names, verdict, &KattisName::second);
    if (const auto points = parse_number(score); points && named != kattis_names.end()) {
        return {named->first, *points};
    }
    return {.verdict = Verdict::error,
            .fault = format("for {}, the grader {}", group.name,
                            run.ok() ? format("printed '{}'", shorten(trimmed(run.output), 40))
                                     : run.predicate())};
}

}  // namespace host
