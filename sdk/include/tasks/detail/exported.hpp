// A declaration, laid out as the C structs that the host reads.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tasks/abi.h"
#include "tasks/declaration.hpp"
#include "tasks/detail/rare.hpp"
#include "tasks/samples.h"

namespace tasks::detail {

/// The declaration has to last as long as the process.
[[gnu::cold]] tasks_plugin exported(const Plugin& plugin);

#ifdef TASKS_RARE

/// A null-terminated list of pointers to `count` items, which `make` gives by index. It is never
/// freed, and is no std::vector, since every plugin would pay for compiling those.
template <class Make>
[[gnu::cold]] auto list_of(std::size_t count, Make make) {
    using Item = decltype(make(count));
    auto* const list = new const Item*[count + 1]();
    for (std::size_t i = 0; i < count; ++i) list[i] = new Item(make(i));
    return list;
}

/// The C function that performs `Member` of the `Owner` in the call's context.
template <auto Member, class Owner>
tasks_function bridge(const Owner& owner) {
    if (!(owner.*Member)) return nullptr;
    return [](const tasks_call* call) {
        return (static_cast<const Owner*>(call->context)->*Member)(call);
    };
}

inline tasks_status call_generator(const tasks_call* call) {
    return static_cast<const Plugin*>(call->context)->generator.generate(call);
}

inline const tasks_solver* const* list_solvers(const Plugin& plugin) {
    return list_of(plugin.solvers.size(), [&](std::size_t i) -> tasks_solver {
        const Solver& solver = plugin.solvers[i];
        const std::uint64_t flags =
            solver.solve.may_exit() ? TASKS_SOLVER_MAY_EXIT : TASKS_SOLVER_ASKS;
        return {sizeof(tasks_solver),
                solver.name,
                bridge<&Solver::solve>(solver),
                solver.summary,
                solver.max_size,
                flags,
                &solver};
    });
}

inline const tasks_sample* const* list_samples(const Plugin& plugin) {
    const tasks_sample* const* const embedded = tasks_embedded_samples;
    std::size_t count = 0;
    while (embedded && embedded[count]) ++count;
    return list_of(count + plugin.samples.size(), [&](std::size_t i) -> tasks_sample {
        if (i < count) return *embedded[i];
        const auto& [input, answer] = plugin.samples[i - count];
        return {sizeof(tasks_sample), {input.data(), input.size()}, {answer.data(), answer.size()}};
    });
}

inline const tasks_command* const* list_commands(const Plugin& plugin) {
    return list_of(plugin.commands.size(), [&](std::size_t i) -> tasks_command {
        const Command& command = plugin.commands[i];
        return {sizeof(tasks_command), command.name, bridge<&Command::run>(command),
                command.summary, &command};
    });
}

inline const tasks_generator* const* list_generators(const Plugin& plugin) {
    return list_of(plugin.generators.size(), [&](std::size_t i) -> tasks_generator {
        const NamedGenerator& named = plugin.generators[i];
        const bool has_sizes = named.max_size > 0;
        return {sizeof(tasks_generator),
                named.name,
                bridge<&NamedGenerator::generate>(named),
                has_sizes ? named.min_size : plugin.generator.min_size,
                has_sizes ? named.max_size : plugin.generator.max_size,
                &named};
    });
}

inline const tasks_cases* const* list_cases(const Group& group) {
    return list_of(group.cases.size(), [&](std::size_t i) -> tasks_cases {
        const auto& [generator, size, count, arguments] = group.cases[i];
        return {sizeof(tasks_cases), generator, size, count, arguments};
    });
}

inline const tasks_group* const* list_groups(const Plugin& plugin) {
    return list_of(plugin.plan.size(), [&](std::size_t i) -> tasks_group {
        const Group& group = plugin.plan[i];
        auto* const includes = new const char*[group.includes.size() + 1]();
        for (std::size_t j = 0; j < group.includes.size(); ++j) includes[j] = group.includes[j];
        return {sizeof(tasks_group), group.name, group.points, list_cases(group), includes};
    });
}

TASKS_RARE tasks_plugin exported(const Plugin& plugin) {
    tasks_plugin abi{};
    abi.size = sizeof abi;
    abi.abi_version = TASKS_ABI_VERSION;
    abi.id = plugin.id;
    abi.solvers = list_solvers(plugin);
    abi.interact = bridge<&Plugin::interact>(plugin);
    abi.reference = plugin.reference;
    abi.title = plugin.title;
    abi.source = plugin.source;
    abi.statement = plugin.statement;
    abi.samples = list_samples(plugin);
    abi.time_limit_ms = plugin.time_limit_ms;
    abi.memory_limit_mib = plugin.memory_limit_mib;
    abi.flags = TASKS_PLUGIN_VALIDATOR_ASKS | (plugin.stateless ? TASKS_PLUGIN_STATELESS : 0);
    abi.context = &plugin;
    abi.validate = bridge<&Plugin::validate>(plugin);
    abi.generate = plugin.generator.generate ? call_generator : nullptr;
    abi.min_size = plugin.generator.min_size;
    abi.max_size = plugin.generator.max_size;
    abi.size_means = plugin.generator.size_means;
    abi.check = bridge<&Plugin::check>(plugin);
    abi.explain = bridge<&Plugin::explain>(plugin);
    abi.commands = list_commands(plugin);
    abi.generators = list_generators(plugin);
    abi.plan = list_groups(plugin);
    abi.tolerance = plugin.tolerance;
    return abi;
}

#endif

}  // namespace tasks::detail
