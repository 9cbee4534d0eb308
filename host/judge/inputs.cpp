#include "judge/inputs.hpp"

#include "base/read_file.hpp"
#include "base/shell_words.hpp"
#include "judge/limits.hpp"
#include "judge/validation.hpp"
#include "plugin/client.hpp"
#include "toolchain/commands.hpp"

namespace host {
namespace {

void require_ok(const RunResult& run, std::string_view who, std::string_view context = "") {
    if (run.status == RunStatus::error) throw Error("{}", run.message);
    if (!run.ok()) throw Failure("{} {}{}", who, run.predicate(), context);
}

/// The seed goes in place of {seed}, or else comes last.
Program with_origin(Program generator, GeneratorCall origin) {
    auto* const command = std::get_if<CommandLine>(&generator);
    if (!command) return generator;
    if (!uses(command->words, "{seed}")) command->words.emplace_back("{seed}");
    command->words = substitute(command->words, {{"{seed}", {std::to_string(origin.seed)}},
                                                 {"{size}", {std::to_string(origin.size)}}});
    return generator;
}

}  // namespace

Inputs::Inputs(Executor& executor, const Problem& problem)
    : Inputs(executor, problem, reference_limits(problem).values) {}

Generated Inputs::generate(request::Generate request) const {
    const GeneratorCall origin = request.origin;
    if (!is_plugin(generator(origin))) {
        const Job job{.program = with_origin(generator(origin), origin),
                      .limits = limits_,
                      .trust = Trust::helper};
        RunResult run = executor_.run(job, "", {});
        if (run.ok() && run.output.empty()) {
            throw Failure("the generator printed nothing ({})", command_for(origin));
        }
        return {finish_generating(run, std::move(run.output), origin), {}};
    }
    auto [run, generated] = ask_plugin(executor_, generator(origin), limits_, std::move(request));
    generated.input = finish_generating(run, std::move(generated.input), origin);
    return std::move(generated);
}

Words Inputs::generate_many(GeneratorCall first, GenerationBudget budget) const {
    if (is_stateless(generator(first))) {
        auto [run, inputs] =
            ask_plugin(executor_, generator(first), limits_,
                       request::GenerateMany{first, budget.count, budget.bytes, budget.seconds});
        require_ok(run, "the generator");
        for (auto& input : inputs) input = finish_generating(run, std::move(input), first);
        return std::move(inputs);
    }
    const Stopwatch clock;
    Words inputs;
    std::size_t bytes = 0;
    do {
        inputs.push_back(
            generate({{first.seed + inputs.size(), first.size, first.generator}}).input);
        bytes += inputs.back().size();
    } while (inputs.size() < budget.count && bytes < budget.bytes &&
             clock.seconds() < budget.seconds);
    return inputs;
}

std::optional<std::string> Inputs::find_fault(const CaseText& text, std::string_view name) const {
    return find_input_fault(executor_, problem_, limits_, text, name);
}

Explanation Inputs::explain(const std::string& input, std::string_view name) const {
    auto [run, explanation] =
        ask_plugin(executor_, problem_.required(problem_.illustrator, "picture"), limits_,
                   request::Explain{input});
    if (run.status == RunStatus::refused) throw Failure("{}", run.refusal(name, input));
    require_ok(run, "the picture's function");
    return std::move(explanation);
}

std::string Inputs::command_for(GeneratorCall origin) const {
    if (!is_plugin(generator(origin))) return format("seed {}, size {}", origin.seed, origin.size);
    return format("tasks gen {} {}", problem_.argument, options_for(origin));
}

std::string Inputs::options_for(GeneratorCall origin) const {
    const Generator& used = problem_.generator(origin.generator);
    return format("{}--seed {} --size {}",
                  used.is_unnamed() ? "" : format("--generator {} ", shell_quote(used.name)),
                  origin.seed, origin.size);
}

const Program& Inputs::generator(GeneratorCall origin) const {
    return problem_.generator(origin.generator).program;
}

std::string Inputs::finish_generating(RunResult& run, std::string text,
                                      GeneratorCall origin) const {
    run.fail_if_it_printed_instead(text);
    if (!run.ok()) require_ok(run, "the generator", format(" ({})", command_for(origin)));
    return as_input(std::move(text), problem_.raw_input);
}

}  // namespace host
