#include "generate/validation.hpp"

#include "base/error.hpp"
#include "judge/failure.hpp"

namespace host {
namespace {

RunResult run_validator(Executor& executor, const Validator& validator, const Limits& limits,
                        const Words& arguments, const std::string& input) {
    Job job{.program = validator.program.value(),
            .limits = limits,
            .trust = Trust::helper,
            .keeps_all_output = !is_plugin(*validator.program)};
    if (validator.protocol != Protocol::cms) {
        return executor.run(with_arguments(job, arguments), input, {});
    }
    job = with_arguments(job, {"input"});
    return executor.run(with_arguments(job, arguments), input, {{"input", input}});
}

}  // namespace

std::optional<std::string> find_input_fault(Executor& executor, const Problem& problem,
                                            const Limits& limits, const CaseText& text,
                                            std::string_view name) {
    const auto& arguments = problem.case_rules.at(text.rules).validator_arguments;
    for (std::size_t i = 0; i < problem.validators.size(); ++i) {
        const Validator& validator = problem.validators[i];
        if (!validator.program) continue;
        const RunResult run = run_validator(
            executor, validator, limits, i < arguments.size() ? arguments[i] : Words(), text.input);
        if (run.status == RunStatus::error) {
            throw Error("{}{}{}", validator.name, validator.name.empty() ? "" : ": ", run.message);
        }
        if (run.status == RunStatus::refused) return run.refusal(name, text.input);
        const bool is_kattis = validator.protocol == Protocol::kattis;
        if (run.broke_a_limit() || (is_plugin(*validator.program) && !run.ok())) {
            throw Failure("on {}, the validator {}", name, run.predicate());
        }
        if (is_kattis ? run.exit_code == 42 : run.ok()) continue;
        return format("{}: {} {}{}", name, validator.name,
                      run.ok() ? "exited with code 0, not 42" : "rejects it", last_words(run));
    }
    return std::nullopt;
}

}  // namespace host
