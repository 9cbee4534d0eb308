// A C++ plugin as programs of one file each, which need neither the host nor the SDK.
#pragma once

#include "export/joined_units.hpp"
#include "model/prepared.hpp"
#include "process/workspace.hpp"
#include "toolchain/plugin_source.hpp"

namespace host {

struct ExportedSolver {
    std::string text;
    CommandLine program;
};

class Standalone {
public:
    /// `problem` is what the plugin declares.
    Standalone(const PluginSource& source, const Problem& problem)
        : problem_(problem),
          units_(join_units(
              {source.units, source.folder, source.language->plugin + problem.plugin()->flags})) {}

    /// Throws unless it builds as a judge would build it.
    [[nodiscard]] ExportedSolver solver(const std::string& name, const Io& io,
                                        const Workspace& workspace) const;

    // These are called as Kattis's format says.
    [[nodiscard]] std::string input_validator() const {
        return validator("the validator", "validate_input");
    }
    [[nodiscard]] std::string output_validator() const {
        return validator(problem_.judging.interactor ? "the interactor" : "the checker",
                         "validate_output");
    }

    /// Whether the plugin's source mentions partial credit.
    [[nodiscard]] bool may_give_credit() const;

    [[nodiscard]] const Paths& files() const { return units_.files; }

private:
    [[nodiscard]] std::string validator(std::string_view role, std::string_view function) const;
    [[nodiscard]] std::string program(std::string_view role, const CppLines& sdk,
                                      const CppLines& own) const;

    const Problem& problem_;
    JoinedUnits units_;
};

inline constexpr std::string_view export_banner = "// Written by tasks export:";

/// Whether `tasks export` wrote the file.
bool is_exported(const fs::path& file);

}  // namespace host
