// A declaration, laid out as the C structs that the host reads.
#pragma once

#include <utility>
#include <vector>

#include "tasks/abi.h"
#include "tasks/declaration.hpp"
#include "tasks/samples.h"

namespace tasks::detail {

/// Owns items, and the null-terminated list of pointers to them.
template <class Item>
class List {
public:
    void add(const Item& item) { items_.push_back(item); }

    const Item* const* seal() {
        for (const Item& item : items_) pointers_.push_back(&item);
        pointers_.push_back(nullptr);
        return pointers_.data();
    }

private:
    std::vector<Item> items_;
    std::vector<const Item*> pointers_;
};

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
    explicit Exported(Plugin declared) : plugin_(std::move(declared)) {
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

    const tasks_solver* const* list_solvers() {
        for (const Solver& solver : plugin_.solvers) {
            const std::uint64_t flags = solver.solve.may_exit() ? TASKS_SOLVER_MAY_EXIT : 0;
            solvers_.add({sizeof(tasks_solver), solver.name, bridge<&Solver::solve>(solver),
                          solver.summary, solver.max_size, flags, &solver});
        }
        return solvers_.seal();
    }

    const tasks_sample* const* list_samples() {
        for (const auto* item = tasks_embedded_samples; item && *item; ++item) samples_.add(**item);
        for (const auto& [input, answer] : plugin_.samples) {
            samples_.add({sizeof(tasks_sample),
                          {input.data(), input.size()},
                          {answer.data(), answer.size()}});
        }
        return samples_.seal();
    }

    const tasks_command* const* list_commands() {
        for (const Command& command : plugin_.commands) {
            commands_.add({sizeof(tasks_command), command.name, bridge<&Command::run>(command),
                           command.summary, &command});
        }
        return commands_.seal();
    }

    const tasks_generator* const* list_generators() {
        for (const NamedGenerator& named : plugin_.generators) {
            const bool has_sizes = named.max_size > 0;
            generators_.add({sizeof(tasks_generator), named.name,
                             bridge<&NamedGenerator::generate>(named),
                             has_sizes ? named.min_size : plugin_.generator.min_size,
                             has_sizes ? named.max_size : plugin_.generator.max_size, &named});
        }
        return generators_.seal();
    }

    const tasks_group* const* list_groups() {
        cases_.reserve(plugin_.plan.size());
        for (const Group& group : plugin_.plan) {
            List<tasks_cases>& cases = cases_.emplace_back();
            for (const auto& [generator, size, count] : group.cases) {
                cases.add({sizeof(tasks_cases), generator, size, count});
            }
            groups_.add({sizeof(tasks_group), group.name, group.points, cases.seal()});
        }
        return groups_.seal();
    }

    Plugin plugin_;
    List<tasks_solver> solvers_;
    List<tasks_sample> samples_;
    List<tasks_command> commands_;
    List<tasks_generator> generators_;
    std::vector<List<tasks_cases>> cases_;
    List<tasks_group> groups_;
    tasks_plugin abi_{};
};

}  // namespace tasks::detail
