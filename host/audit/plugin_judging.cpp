// The rules for the parts of a plugin that judge others: checker, interactor and tolerance.
#include <algorithm>

#include "audit/plugin_audit.hpp"
#include "base/files/file_system.hpp"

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

void PluginAudit::checker_accepts_right_answers() {
    skip_unless(problem_.judging.checker.has_value(), "it has no checker");
    for (const Input& input : answered_inputs()) {
        require_accepted(evaluator_.check(input.text, input.text.answer.value()),
                         "the right answer", input.name);
    }
}

void PluginAudit::interactor_rejects_nonsense() {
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
void PluginAudit::tolerance_has_reals() {
    skip_unless(problem_.judging.tolerance().has_value(), "it has no tolerance");
    const auto has_real = [](const Input& input) {
        return input.text.answer.value().find('.') != std::string::npos;
    };
    if (std::ranges::none_of(answered_inputs(), has_real)) {
        throw Failure("no answer has a decimal point");
    }
}

std::vector<std::pair<std::string, CaseText>> PluginAudit::examples() const {
    std::vector<std::pair<std::string, CaseText>> all;
    try {
        if (!problem_.judging.checker) return all;
        for (Input& input : answered_inputs()) all.emplace_back(input.name, std::move(input.text));
    } catch (const Error&) {
        return all;  // another rule says why
    }
    return all;
}

std::vector<PluginAudit::Input> PluginAudit::answered_inputs() const {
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
