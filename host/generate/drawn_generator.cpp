#include "generate/drawn_generator.hpp"

#include "judge/read_case.hpp"
#include "plugin/requests.hpp"
#include "problems/plugin_problem.hpp"

namespace host {
namespace {

/// From the first few samples that can be read, for the places where lines end.
Words sample_inputs(const Problem& problem) {
    constexpr std::size_t enough = 5;
    Words inputs;
    for (const Case& sample : problem.samples()) {
        try {
            if (inputs.size() < enough) inputs.push_back(read_case(sample, false).input);
        } catch (const Error&) {
            continue;
        }
    }
    return inputs;
}

}  // namespace

Problem with_drawn_generator(Problem problem) {
    if (!problem.plugin() || !problem.generation.generators.empty()) return problem;
    PluginFunction generator{*problem.plugin(), PluginFunction::Role::generator};
    with_executor_for(generator.file, [&](Executor& executor) {
        auto [run, shape] = ask_plugin(executor, generator, {60, default_memory_limit},
                                       request::SurveyReads{sample_inputs(problem)});
        if (!run.ok()) {
            throw Error("{} has no generator, and needs one: {}", problem.id, run.message);
        }
        generator.drawn_shape = std::move(shape);
    });
    const InputShape& shape = generator.drawn_shape.value();
    problem.generation.size_means = shape.counts.empty() ? "" : shape.counts.front();
    problem.generation.generators = {{"random", generator, shape.sizes}};
    return problem;
}

std::string caution_on_drawn_inputs(const Problem& problem) {
    const auto& generators = problem.generation.generators;
    if (generators.empty() || !generators.front().is_drawn()) return "";
    const InputShape& shape =
        std::get<PluginFunction>(generators.front().program).drawn_shape.value();
    return format("{} has no generator, so inputs are drawn from {}{}", problem.id,
                  problem.generation.validators.empty()
                      ? "its solver's reads; with no validate, only the reader's bounds are kept"
                      : "its validator's reads",
                  shape.states_line_ends || !shape.gaps.empty()
                      ? ""
                      : "; with no sample, the line ends are a guess");
}

}  // namespace host
