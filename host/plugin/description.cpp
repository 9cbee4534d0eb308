#include "plugin/description.hpp"

#include "base/files/read_file.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

using FunctionRole = PluginFunction::Role;

PluginFunction function_of(const Plugin& plugin, FunctionRole role, const char* name = "") {
    return {plugin.file(), role, name, {}, (plugin.abi().flags & TASKS_PLUGIN_STATELESS) != 0};
}

void add_solutions(const Plugin& plugin, Problem& problem) {
    const std::string_view reference = or_empty(plugin.abi().reference);
    for (const tasks_solver& solver : plugin.solvers()) {
        const Solution& added = problem.solutions.emplace_back(
            Solution{solver.name,
                     function_of(plugin, FunctionRole::solver, solver.name),
                     {solver.max_size, solver.name == reference},
                     or_empty(solver.summary)});
        if (added.claims.is_reference || plugin.solvers().size() == 1) problem.reference = added;
    }
}

void add_samples(const Plugin& plugin, Problem& problem) {
    const auto text_of = [](tasks_bytes bytes) {
        return normalised(std::string(std::string_view(bytes.data, bytes.size)));
    };
    for (const tasks_sample& sample : plugin.samples()) {
        problem.tests.cases.push_back({format("sample {}", problem.tests.cases.size() + 1),
                                       CaseText{text_of(sample.input), text_of(sample.answer)}});
        problem.tests.cases.back().is_sample = true;
    }
}

/// A generator with the arguments of a plan's entry is one more generator, named as in "tree deep".
std::string add_generator_for(const tasks_cases& cases, const Plugin& plugin,
                              std::vector<Generator>& generators) {
    std::string name = cases.generator;
    for (const auto word : split(or_empty(cases.arguments), ' ')) {
        if (!word.empty()) name += format(" {}", word);
    }
    if (std::ranges::count(generators, name, &Generator::name) == 0) {
        const tasks_generator& plain = plugin.generator(cases.generator);
        generators.push_back({name,
                              function_of(plugin, FunctionRole::generator, name.c_str()),
                              {plain.min_size, plain.max_size}});
    }
    return name;
}

void add_generators(const Plugin& plugin, Problem& problem) {
    problem.generation.size_means = or_empty(plugin.abi().size_means);
    for (const tasks_generator& generator : plugin.generators()) {
        const bool is_unnamed = problem.generation.generators.empty() && plugin.abi().generate;
        problem.generation.generators.push_back(
            {generator.name,
             function_of(plugin, FunctionRole::generator, is_unnamed ? "" : generator.name),
             {generator.min_size, generator.max_size}});
    }
    for (const tasks_group& group : read_list(plugin.abi().plan)) {
        PlannedGroup& planned =
            problem.generation.plan.emplace_back(PlannedGroup{group.name, group.points});
        for (const tasks_cases& cases : read_list(group.cases)) {
            planned.cases.push_back(
                {add_generator_for(cases, plugin, problem.generation.generators), cases.input_size,
                 cases.count});
        }
        for (const auto* name = group.includes; name && *name; ++name) {
            planned.includes.emplace_back(*name);
        }
    }
}

void add_helpers(const Plugin& plugin, Problem& problem) {
    const tasks_plugin& abi = plugin.abi();
    if (abi.check) problem.judging.checker = Checker{function_of(plugin, FunctionRole::checker)};
    if (abi.validate) {
        problem.generation.validators = {{"", function_of(plugin, FunctionRole::validator)}};
    }
    if (abi.explain) problem.illustrator = function_of(plugin, FunctionRole::illustrator);
    if (abi.interact) problem.judging.interactor = {function_of(plugin, FunctionRole::interactor)};
    if (abi.tolerance > 0) {
        problem.judging.comparison.tolerance = {abi.tolerance, abi.tolerance};
    }
    for (const tasks_command& command : plugin.commands()) {
        problem.commands.push_back({command.name, or_empty(command.summary),
                                    function_of(plugin, FunctionRole::command, command.name)});
    }
}

}  // namespace

Problem describe(const Plugin& plugin) {
    const tasks_plugin& abi = plugin.abi();
    Problem problem;
    problem.id = abi.id;
    problem.path = plugin.file().path;
    problem.about.title = or_empty(abi.title);
    problem.about.source = or_empty(abi.source);
    problem.about.statement = or_empty(abi.statement);
    if (abi.time_limit_ms > 0) {
        problem.limits.stated.cpu_s = static_cast<double>(abi.time_limit_ms) / 1000;
    }
    if (abi.memory_limit_mib > 0) {
        problem.limits.stated.memory_bytes = abi.memory_limit_mib * mebibyte;
    }
    problem.limits.source = format("the {} plugin", problem.id);
    add_solutions(plugin, problem);
    add_samples(plugin, problem);
    add_generators(plugin, problem);
    add_helpers(plugin, problem);
    return problem;
}

}  // namespace host
