// A declaration, laid out as the C structs that the host reads.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tasks/abi.h"
#include "tasks/declaration.hpp"
#include "tasks/samples.h"

namespace tasks::detail {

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

class Exported {
public:
    /// The declaration has to last as long as the process.
    [[gnu::cold]] explicit Exported(const Plugin& declared) : plugin_(declared) {
        abi_.size = sizeof abi_;
        abi_.abi_version = TASKS_ABI_VERSION;
        abi_.id = plugin_.id;
        abi_.solvers = list_solvers();
        abi_.reference = plugin_.reference;
        abi_.title = plugin_.title;
        abi_.source = plugin_.source;
        abi_.statement = plugin_.statement;
        abi_.samples = list_samples();
        abi_.time_limit_ms = plugin_.time_limit_ms;
        abi_.memory_limit_mib = plugin_.memory_limit_mib;
        abi_.flags = plugin_.stateless ? TASKS_PLUGIN_STATELESS : 0;
        abi_.context = &plugin_;
        abi_.validate = bridge<&Plugin::validate>(plugin_);
        abi_.generate = plugin_.generator.generate ? generate : nullptr;
        abi_.min_size = plugin_.generator.min_size;
        abi_.max_size = plugin_.generator.max_size;
        abi_.size_means = plugin_.generator.size_means;
        abi_.check = bridge<&Plugin::check>(plugin_);
        abi_.explain = bridge<&Plugin::explain>(plugin_);
        abi_.commands = list_commands();
        abi_.generators = list_generators();
        abi_.plan = list_groups();
        abi_.tolerance = plugin_.tolerance;
        abi_.interact = bridge<&Plugin::interact>(plugin_);
    }
    Exported(const Exported&) = delete;
    Exported& operator=(const Exported&) = delete;

    [[nodiscard]] const tasks_plugin* abi() const { return &abi_; }

private:
    static tasks_status generate(const tasks_call* call) {
        return static_cast<const Plugin*>(call->context)->generator.generate(call);
    }

    [[nodiscard]] const tasks_solver* const* list_solvers() const {
        return list_of(plugin_.solvers.size(), [&](std::size_t i) -> tasks_solver {
            const Solver& solver = plugin_.solvers[i];
            const std::uint64_t flags = solver.solve.may_exit() ? TASKS_SOLVER_MAY_EXIT : 0;
            return {sizeof(tasks_solver),
                    solver.name,
                    bridge<&Solver::solve>(solver),
                    solver.summary,
                    solver.max_size,
                    flags,
                    &solver};
        });
    }

    [[nodiscard]] const tasks_sample* const* list_samples() const {
        const tasks_sample* const* const embedded = tasks_embedded_samples;
        std::size_t count = 0;
        while (embedded && embedded[count]) ++count;
        return list_of(count + plugin_.samples.size(), [&](std::size_t i) -> tasks_sample {
            if (i < count) return *embedded[i];
            const auto& [input, answer] = plugin_.samples[i - count];
            return {
                sizeof(tasks_sample), {input.data(), input.size()}, {answer.data(), answer.size()}};
        });
    }

    [[nodiscard]] const tasks_command* const* list_commands() const {
        return list_of(plugin_.commands.size(), [&](std::size_t i) -> tasks_command {
            const Command& command = plugin_.commands[i];
            return {sizeof(tasks_command), command.name, bridge<&Command::run>(command),
                    command.summary, &command};
        });
    }

    [[nodiscard]] const tasks_generator* const* list_generators() const {
        return list_of(plugin_.generators.size(), [&](std::size_t i) -> tasks_generator {
            const NamedGenerator& named = plugin_.generators[i];
            const bool has_sizes = named.max_size > 0;
            return {sizeof(tasks_generator),
                    named.name,
                    bridge<&NamedGenerator::generate>(named),
                    has_sizes ? named.min_size : plugin_.generator.min_size,
                    has_sizes ? named.max_size : plugin_.generator.max_size,
                    &named};
        });
    }

    static const tasks_cases* const* list_cases(const Group& group) {
        return list_of(group.cases.size(), [&](std::size_t i) -> tasks_cases {
            const auto& [generator, size, count] = group.cases[i];
            return {sizeof(tasks_cases), generator, size, count};
        });
    }

    [[nodiscard]] const tasks_group* const* list_groups() const {
        return list_of(plugin_.plan.size(), [&](std::size_t i) -> tasks_group {
            const Group& group = plugin_.plan[i];
            return {sizeof(tasks_group), group.name, group.points, list_cases(group)};
        });
    }

    const Plugin& plugin_;
    tasks_plugin abi_{};
};

}  // namespace tasks::detail
