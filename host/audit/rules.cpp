#include "audit/rules.hpp"

#include <array>

#include "audit/checks.hpp"
#include "base/system/log.hpp"
#include "generate/drawn_generator.hpp"
#include "problems/plugin_problem.hpp"

namespace host {
namespace {

using Status = Finding::Status;

struct Rule {
    std::string_view name;
    void (Audit::*check)();
    Status if_broken;
    std::string_view fix;
};

constexpr std::string_view load_rule = "loads, with every symbol resolved";

constexpr auto contract = std::to_array<Rule>({
    {"exports nothing else", &Audit::exports_nothing_else, Status::warning,
     "build with the flags of `pkg-config --cflags --libs tasks-sdk`, or a global may clash with "
     "libc's"},
    {"has sound metadata", &Audit::has_sound_metadata, Status::fail,
     "correct the declaration; names are letters, digits, '-' and '_', and text is UTF-8"},
    {"every solver passes the samples", &Audit::passes_samples, Status::fail,
     "fix the solver or the sample; `tasks test` shows each case"},
    {"samples and generated inputs validate", &Audit::inputs_validate, Status::fail,
     "fix that input's source, or the validator if it is too strict"},
    {"inputs are laid out as a judge's", &Audit::inputs_are_strict, Status::warning,
     "use single spaces and end each line; `tasks validate --strict` tries any input"},
    {"the generator repeats itself for a seed", &Audit::generator_repeats, Status::fail,
     "make it work at every size that it declares, from the host's draws alone"},
    {"solvers agree", &Audit::solvers_agree, Status::fail,
     "`tasks stress` finds a small input; if several answers are right, add a checker"},
    {"solvers meet their limits", &Audit::meets_limits, Status::fail,
     "put the fastest solver first, and give a slow one its largest size; build with "
     "optimisation; or raise the limits"},
    {"the stateless claim holds", &Audit::stateless_claim_holds, Status::fail,
     "reset globals and statics in each call, and never exit; or drop the claim"},
    {"the checker accepts right answers", &Audit::checker_accepts_right_answers, Status::fail,
     "have it read the whole output, and refuse only what is wrong"},
    {"the checker rejects nonsense", &Audit::checker_rejects_nonsense, Status::warning,
     "read each value of the output with its bounds, before giving any credit"},
    {"the interactor rejects nonsense", &Audit::interactor_rejects_nonsense, Status::fail,
     "read each value from the solution with its bounds, and accept only after its answer"},
    {"the tolerance has reals to apply to", &Audit::tolerance_has_reals, Status::warning,
     "drop the tolerance, which lets a large integer be wrong"},
    {"the default solver passes the plan", &Audit::plan_is_passed, Status::fail,
     "fix the generator, the group or the solver; `tasks test` shows each case"},
    {"bad input causes no crash", &Audit::survives_bad_input, Status::warning,
     "check each value's range as it is read; tasks::Reader does"},
});

Finding apply(const Rule& rule, Audit& audit) {
    try {
        (audit.*rule.check)();
        return {rule.name, Status::pass};
    } catch (const Inapplicable& reason) {
        return {rule.name, Status::skipped, reason.what()};
    } catch (const Undrawable& reason) {
        return {rule.name, Status::skipped, reason.what()};
    } catch (const Error& error) {
        return {rule.name, rule.if_broken, error.what(), rule.fix};
    }
}

}  // namespace

void audit_plugin(const PluginFile& file, const std::function<void(const Finding&)>& report) {
    Problem problem;
    try {
        problem = load_plugin_problem(file);
    } catch (const Error& error) {
        report({load_rule, Status::fail, error.what(),
                "correct that, and link every source file and library that it uses"});
        for (const Rule& rule : contract) report({rule.name, Status::skipped, "it does not load"});
        return;
    }
    report({load_rule, Status::pass});
    try {
        problem = with_drawn_generator(problem);
    } catch (const Error& error) {
        log::info("{}", error.what());
    }
    if (const auto caution = caution_on_drawn_inputs(problem); !caution.empty())
        log::info("{}", caution);
    Audit audit(problem);
    for (const Rule& rule : contract) report(apply(rule, audit));
}

}  // namespace host
