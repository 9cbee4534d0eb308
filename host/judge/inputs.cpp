#include "judge/inputs.hpp"

#include "base/read_file.hpp"
#include "judge/limits.hpp"
#include "plugin/client.hpp"

namespace host {
namespace {

void require_ok(const RunResult& run, std::string_view who, std::string_view context = "") {
    if (run.status == RunStatus::error) throw Error("{}", run.message);
    if (!run.ok()) throw Failure("{} {}{}", who, run.predicate(), context);
}

}  // namespace

Inputs::Inputs(Executor& executor, const Problem& problem)
    : Inputs(executor, problem, reference_limits(problem).values) {}

Generated Inputs::generate(request::Generate request) const {
    const SeedAndSize origin = request.origin;
    auto [run, generated] = ask_plugin(executor_, generator(), limits_, std::move(request));
    generated.input = finish_generating(run, std::move(generated.input), origin);
    return std::move(generated);
}

Words Inputs::generate_many(SeedAndSize first, GenerationBudget budget) const {
    if (is_stateless(generator())) {
        auto [run, inputs] =
            ask_plugin(executor_, generator(), limits_,
                       request::GenerateMany{first, budget.count, budget.bytes, budget.seconds});
        require_ok(run, "the generator");
        for (auto& input : inputs) input = finish_generating(run, std::move(input), first);
        return std::move(inputs);
    }
    const Stopwatch clock;
    Words inputs;
    std::size_t bytes = 0;
    do {
        inputs.push_back(generate({{first.seed + inputs.size(), first.size}}).input);
        bytes += inputs.back().size();
    } while (inputs.size() < budget.count && bytes < budget.bytes &&
             clock.seconds() < budget.seconds);
    return inputs;
}

std::optional<std::string> Inputs::find_fault(const std::string& input,
                                              std::string_view name) const {
    const RunResult run =
        executor_.run({problem_.validators.at(0).program.value(), limits_}, input, {});
    if (run.status == RunStatus::refused) return run.refusal(name, input);
    require_ok(run, format("on {}, the validator", name));
    return std::nullopt;
}

Explanation Inputs::explain(const std::string& input, std::string_view name) const {
    auto [run, explanation] =
        ask_plugin(executor_, problem_.required(problem_.illustrator, "picture"), limits_,
                   request::Explain{input});
    if (run.status == RunStatus::refused) throw Failure("{}", run.refusal(name, input));
    require_ok(run, "the picture's function");
    return std::move(explanation);
}

std::string Inputs::command_for(SeedAndSize origin) const {
    return format("tasks gen {} --seed {} --size {}", problem_.argument, origin.seed, origin.size);
}

const Program& Inputs::generator() const {
    return problem_.required(problem_.generator, "generator").program;
}

std::string Inputs::finish_generating(RunResult& run, std::string text, SeedAndSize origin) const {
    run.fail_if_it_printed_instead(text);
    if (!run.ok()) require_ok(run, "the generator", format(" ({})", command_for(origin)));
    return as_input(std::move(text), problem_.raw_input);
}

}  // namespace host
