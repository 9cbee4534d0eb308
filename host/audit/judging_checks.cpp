// The rules for the parts of a plugin that judge others: checker, interactor, tolerance and plan.
#include <algorithm>

#include "audit/checks.hpp"
#include "base/files/file_system.hpp"
#include "prepare/make_cases.hpp"
#include "problems/plan.hpp"
#include "process/child/cores.hpp"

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

void ConformanceChecks::checker_accepts_right_answers() {
    skip_unless(problem_.has_checker_program(), "it has no checker");
    for (const Input& input : answered_inputs()) {
        require_accepted(evaluator_.check(input.text, input.text.answer.value()),
                         "the right answer", input.name);
    }
}

void ConformanceChecks::checker_rejects_nonsense() {
    skip_unless(problem_.has_checker_program(), "it has no checker");
    for (const Input& input : answered_inputs()) {
        require_rejected(evaluator_.check(input.text, nonsense), "nonsense", input.name);
        if (trimmed(input.text.answer.value()).empty()) continue;
        require_rejected(evaluator_.check(input.text, ""), "an empty output", input.name);
    }
}

void ConformanceChecks::interactor_rejects_nonsense() {
    skip_unless(problem_.interactor.has_value(), "it has no interactor");
    require_inputs();
    const auto echo = find_on_path("echo");
    skip_unless(echo.has_value(), "there is no echo program");
    const Input& input = inputs_.front();
    for (const auto& [what, said] : {std::pair{"silence", ""}, {"nonsense", nonsense}}) {
        const Solution solution{what, CommandLine{{*echo, said}}};
        require_rejected(evaluator_.evaluate(solution, input.text).judgement, what, input.name);
    }
}

/// Among whole numbers alone, a tolerance only lets wrong answers pass.
void ConformanceChecks::tolerance_has_reals() {
    skip_unless(problem_.tolerance().has_value(), "it has no tolerance");
    const auto has_real = [](const Input& input) {
        return input.text.answer.value().find('.') != std::string::npos;
    };
    if (std::ranges::none_of(answered_inputs(), has_real)) {
        throw Failure("no answer has a decimal point");
    }
}

void ConformanceChecks::plan_is_passed() {
    skip_unless(!problem_.plan.empty(), "it has no plan");
    Problem planned = problem_;
    use_plan(planned);
    make_cases(planned, workspace_, usable_cores());
    const Solution& solver = planned.solution("");
    for (const Case& each : planned.cases) {
        if (each.is_sample) continue;
        require_accepted(Evaluator(executor_, planned).judge(solver, each), solver.name, each.name);
    }
}

std::vector<ConformanceChecks::Input> ConformanceChecks::answered_inputs() const {
    require_inputs();
    std::vector<Input> answered;
    for (const Input& input : inputs_) {
        const Solution* const trusted = trusted_solver(input);
        if (!trusted) continue;
        answered.push_back({input.name,
                            input.text.answer ? input.text : answered_by(*trusted, input),
                            input.origin});
    }
    return answered;
}

}  // namespace host
