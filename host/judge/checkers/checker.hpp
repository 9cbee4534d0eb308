// Whether an output is as right as the answer.
#pragma once

#include <map>

#include "model/prepared.hpp"
#include "model/verdict.hpp"
#include "process/executor.hpp"

namespace host {

/// The files in a Kattis validator's feedback folder, which last from one pass to the next.
using Feedback = std::map<std::string, std::string>;

/// One run of a solution on a case, as the checker or the interactor sees it. A case has one pass,
/// unless a Kattis validator asks for the solution to be run again on a new input.
struct Pass {
    std::string_view input;
    std::string_view answer;
    const CaseRules& rules;
    bool has_answer = true;
    Feedback feedback{};  ///< from the pass before, and afterwards from this one
};

/// An ERROR if one of a problem's other programs, such as "the checker", could not be built.
std::optional<Judgement> judge_if_unbuilt(const Built& program, std::string_view role);

/// `files` are written for it, and named in its arguments in that order.
JobWithFiles call_checker(const PreparedProblem& problem, const PreparedChecker& checker,
                          const Pass& pass, std::vector<NamedText> files);

/// Replaces an UNCHECKED judgement with an outside checker's, unless that reads its answer file.
void check_with_no_answer(Executor& executor, const PreparedProblem& problem, const Pass& pass,
                          std::string_view output, Judgement& unchecked);

Judgement check_output(Executor& executor, const PreparedProblem& problem, Pass& pass,
                       std::string_view output);

}  // namespace host
