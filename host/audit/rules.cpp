#include "audit/rules.hpp"

#include <array>

#include "audit/plugin_audit.hpp"
#include "audit/test_audit.hpp"
#include "base/system/log.hpp"
#include "generate/drawn_generator.hpp"

namespace host {
namespace {

using Status = Finding::Status;

template <class Audit>
struct Rule {
    std::string_view name;
    std::variant<void (Audit::*)(), std::string (Audit::*)()> check;
    Status if_broken;
    std::string_view fix;
};

constexpr auto contract = std::to_array<Rule<PluginAudit>>({
    {"exports nothing else", &PluginAudit::exports_nothing_else, Status::warning,
     "build with the flags of `pkg-config --cflags --libs tasks-sdk`, or a global may clash with "
     "libc's"},
    {"has sound metadata", &PluginAudit::has_sound_metadata, Status::fail,
     "correct the declaration; names are letters, digits, '-' and '_', and text is UTF-8"},
    {"every solver passes the samples", &PluginAudit::passes_samples, Status::fail,
     "fix the solver or the sample; `tasks test` shows each case"},
    {"samples and generated inputs validate", &PluginAudit::inputs_validate, Status::fail,
     "fix that input's source, or the validator if it is too strict"},
    {"inputs are laid out as a judge's", &PluginAudit::inputs_are_strict, Status::warning,
     "use single spaces and end each line; `tasks validate --strict` tries any input"},
    {"the generator repeats itself for a seed", &PluginAudit::generator_repeats, Status::fail,
     "make it work at every size that it declares, from the host's draws alone"},
    {"solvers agree", &PluginAudit::solvers_agree, Status::fail,
     "`tasks stress` finds a small input; if several answers are right, add a checker"},
    {"solvers meet their limits", &PluginAudit::meets_limits, Status::fail,
     "put the fastest solver first, and give a slow one its largest size; build with "
     "optimisation; or raise the limits"},
    {"the stateless claim holds", &PluginAudit::stateless_claim_holds, Status::fail,
     "reset globals and statics in each call, and never exit; or drop the claim"},
    {"the checker accepts right answers", &PluginAudit::checker_accepts_right_answers, Status::fail,
     "have it read the whole output, and refuse only what is wrong"},
    {"the interactor rejects nonsense", &PluginAudit::interactor_rejects_nonsense, Status::fail,
     "read each value from the solution with its bounds, and accept only after its answer"},
    {"the tolerance has reals to apply to", &PluginAudit::tolerance_has_reals, Status::warning,
     "drop the tolerance, which lets a large integer be wrong"},
    {"bad input causes no crash", &PluginAudit::survives_bad_input, Status::warning,
     "check each value's range as it is read; tasks::Reader does"},
});

constexpr auto rules_of_tests = std::to_array<Rule<TestAudit>>({
    {"has a validator", &TestAudit::has_a_validator, Status::warning,
     "add one, or give --validator"},
    {"every case is valid", &TestAudit::cases_are_valid, Status::fail,
     "mend the case or its generator, or the validator if it is too strict"},
    {"invalid inputs are refused", &TestAudit::invalid_inputs_are_refused, Status::fail,
     "make the validator check what that input breaks"},
    {"the cases reach the bounds", &TestAudit::cases_reach_the_bounds, Status::warning,
     "add such a case, or a solution with too small an array or type may pass; or tighten the "
     "validator"},
    {"the plan uses every generator", &TestAudit::generators_are_used, Status::warning,
     "add its cases to a group"},
    {"no case is repeated", &TestAudit::cases_differ, Status::warning,
     "drop one, or make it differ"},
    {"invalid outputs are refused", &TestAudit::invalid_outputs_are_refused, Status::fail,
     "make the checker reject that output"},
    {"the checker rejects wrong outputs", &TestAudit::checker_rejects_wrong_outputs,
     Status::warning,
     "unless that output is right too, have the checker read all of it, and hold it to the jury's "
     "answer"},
    {"every solution does as declared", &TestAudit::solutions_are_as_declared, Status::fail,
     "mend it, move it, or add a case that it fails; `tasks test` shows each case"},
    {"the time limit suits the solutions", &TestAudit::time_limit_suits, Status::warning,
     "state a limit of twice the right solutions' time, and below that of the slow ones; larger "
     "cases widen the gap"},
    {"accepted solutions agree on new inputs", &TestAudit::accepted_solutions_agree, Status::fail,
     "one is wrong, or the validator allows too much; `tasks stress` shows a small input, and who "
     "says what"},
});

template <class Audit>
void apply_each(const auto& rules, Audit& audit,
                const std::function<void(const Finding&)>& report) {
    const auto perform = [&](auto check) -> std::string {
        if constexpr (std::is_void_v<decltype((audit.*check)())>) {
            (audit.*check)();
            return "";
        } else {
            return (audit.*check)();
        }
    };
    for (const Rule<Audit>& rule : rules) {
        Finding finding{rule.name, Status::pass};
        try {
            finding.detail = std::visit(perform, rule.check);
        } catch (const Inapplicable& reason) {
            log::detail("'{}' does not apply: {}", rule.name, reason.what());
            continue;
        } catch (const Undrawable& reason) {
            log::info("'{}' cannot be tried: {}", rule.name, reason.what());
            continue;
        } catch (const Faults& faults) {
            finding = {rule.name, rule.if_broken, join(faults.lines, "\n"), rule.fix};
        } catch (const Error& error) {
            finding = {rule.name, rule.if_broken, error.what(), rule.fix};
        }
        report(finding);
    }
}

Problem with_inputs_if_possible(const Problem& problem) {
    try {
        Problem drawn = with_drawn_generator(problem);
        if (const auto caution = caution_on_drawn_inputs(drawn); !caution.empty()) {
            log::info("{}", caution);
        }
        return drawn;
    } catch (const Error& error) {
        log::info("{}", error.what());
        return problem;
    }
}

}  // namespace

void audit(const std::function<Problem()>& load, const Settings& settings,
           const std::function<void(const Finding&)>& report) {
    Problem problem;
    try {
        problem = with_inputs_if_possible(load());
    } catch (const Error& error) {
        return report(
            {"loads", Status::fail, error.what(),
             "correct that. If a symbol is undefined, link the source or the library that has it"});
    }
    report({"loads", Status::pass});
    TestAudit::Examples examples;
    if (problem.plugin()) {
        PluginAudit plugin(problem);
        apply_each(contract, plugin, report);
        examples = plugin.examples();
    }
    TestAudit tests(problem, settings, std::move(examples));
    apply_each(rules_of_tests, tests, report);
}

}  // namespace host
