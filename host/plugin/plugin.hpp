// A plugin in memory. Loading one runs its code, so the host process itself never does.
#pragma once

#include <tasks/abi.h>

#include <algorithm>
#include <cstring>
#include <vector>

#include "model/program.hpp"

namespace host {

inline constexpr std::string_view entry_symbol = "tasks_plugin_entry";

/// A plugin's struct at the host's size: fields that it lacks are zero, and extra ones are dropped.
template <class Struct>
Struct at_our_size(const Struct* theirs) {
    std::size_t size = 0;
    std::memcpy(&size, theirs, sizeof size);
    Struct ours{};
    std::memcpy(&ours, theirs, std::min(size, sizeof ours));
    return ours;
}

template <class Item>
std::vector<Item> read_list(const Item* const* list) {
    std::vector<Item> items;
    for (; list && *list; ++list) items.push_back(at_our_size(*list));
    return items;
}

class Plugin {
public:
    /// Loads the file for the rest of the process's life, and checks all that it declares.
    explicit Plugin(const PluginFile& file);

    [[nodiscard]] const PluginFile& file() const { return file_; }
    [[nodiscard]] const tasks_plugin& abi() const { return abi_; }
    [[nodiscard]] const std::vector<tasks_solver>& solvers() const { return solvers_; }
    [[nodiscard]] const std::vector<tasks_command>& commands() const { return commands_; }
    [[nodiscard]] const std::vector<tasks_generator>& generators() const { return generators_; }
    [[nodiscard]] std::vector<tasks_sample> samples() const;

    /// An empty name means the default. Each throws, with a suggestion, for an unknown name.
    [[nodiscard]] const tasks_solver& solver(const std::string& name) const;
    [[nodiscard]] const tasks_generator& generator(const std::string& name) const;
    [[nodiscard]] const tasks_command& command(const std::string& name) const;

private:
    PluginFile file_;
    tasks_plugin abi_{};
    std::vector<tasks_solver> solvers_;
    std::vector<tasks_generator> generators_;
    std::vector<tasks_command> commands_;
};

}  // namespace host
