// The rules for the parts of a plugin that judge others: checker, interactor, tolerance and plan.
#include <algorithm>

#include "audit/checks.hpp"
#include "base/files/file_system.hpp"
#include "prepare/prepare.hpp"

namespace host {
namespace {

constexpr auto nonsense = "<?> 0x -- <?>";

void require_rejected(const Judgement& judgement, std::string_view what, std::string_view input) {
    if (judgement.verdict == Verdict::wrong_answer && judgement.score == 0) return;
    if (judgement.score > 0) throw Failure("{} earns credit on {}", what, input);
    throw Failure("{} gets {} on {}: {}", what, name_of(judgement.verdict), input,
                  judgement.detail);
}

}  // namespace

void Audit::checker_accepts_right_answers() {
    skip_unless(problem_.judging.checker.has_value(), "it has no checker");
    for (const Input& input : answered_inputs()) {
        require_accepted(evaluator_.check(input.text, input.text.answer.value()),
                         "the right answer", input.name);
    }
}

void Audit::checker_rejects_nonsense() {
    skip_unless(problem_.judging.checker.has_value(), "it has no checker");
    for (const Input& input : answered_inputs()) {
        require_rejected(evaluator_.check(input.text, nonsense), "nonsense", input.name);
        if (trimmed(input.text.answer.value()).empty()) continue;
        require_rejected(evaluator_.check(input.text, ""), "an empty output", input.name);
    }
}

void Audit::interactor_rejects_nonsense() {
    skip_unless(problem_.judging.interactor.has_value(), "it has no interactor");
    require_inputs();
    const auto echo = find_on_path("echo");
    skip_unless(echo.has_value(), "there is no echo program");
    const Input& input = inputs_.front();
    for (const auto& [what, said] : {std::pair{"silence", ""}, {"nonsense", nonsense}}) {
        const PreparedSolution solution{what, CommandLine{{*echo, said}},
                                        problem_.solutions.front().limits};
        require_rejected(evaluator_.evaluate(solution, input.text).judgement, what, input.name);
    }
}

/// Among whole numbers alone, a tolerance only lets wrong answers pass.
void Audit::tolerance_has_reals() {
    skip_unless(problem_.judging.tolerance().has_value(), "it has no tolerance");
    const auto has_real = [](const Input& input) {
        return input.text.answer.value().find('.') != std::string::npos;
    };
    if (std::ranges::none_of(answered_inputs(), has_real)) {
        throw Failure("no answer has a decimal point");
    }
}

void Audit::plan_is_passed() {
    skip_unless(!described_.generation.plan.empty(), "it has no plan");
    const PreparedProblem planned =
        prepare(described_, {},
                {Purpose::Solutions::first, Purpose::Cases::stored_and_planned, /*judges=*/true},
                workspace_);
    const PreparedSolution& solver = planned.solutions.front();
    for (const Case& each : planned.cases) {
        if (each.is_sample) continue;
        require_accepted(Evaluator(executor_, planned).judge(solver, each), solver.name, each.name);
    }
}

std::vector<Audit::Input> Audit::answered_inputs() const {
    require_inputs();
    std::vector<Input> answered;
    for (const Input& input : inputs_) {
        const PreparedSolution* const trusted = trusted_solver(input);
        if (!trusted) continue;
        answered.push_back({input.name,
                            input.text.answer ? input.text : answered_by(*trusted, input),
                            input.origin});
    }
    return answered;
}

}  // namespace host
