// A plugin in memory. Loading one runs its code, so the host process itself never does.
#pragma once

#include <tasks/abi.h>

#include <algorithm>
#include <cstring>
#include <vector>

#include "model/problem.hpp"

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

class Plugin {
public:
    /// Loads the file for the rest of the process's life, and checks all that it declares.
    explicit Plugin(const PluginFile& file);

    [[nodiscard]] const Manifest& manifest() const { return manifest_; }
    [[nodiscard]] const tasks_plugin& abi() const { return abi_; }
    [[nodiscard]] const tasks_solver& solver(const std::string& name) const;
    [[nodiscard]] const tasks_command& command(const std::string& name) const;

    /// Not in the manifest, so that a large sample does not count toward every solver's memory.
    [[nodiscard]] std::vector<Sample> samples() const;

private:
    void read_manifest();
    void check_manifest() const;

    tasks_plugin abi_{};
    std::vector<tasks_solver> solvers_;
    std::vector<tasks_command> commands_;
    Manifest manifest_;
};

}  // namespace host
