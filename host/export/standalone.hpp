// A C++ plugin as programs of one file each, which need neither the host nor the SDK.
#pragma once

#include "export/joined_units.hpp"
#include "model/prepared.hpp"
#include "model/problem.hpp"
#include "process/workspace.hpp"
#include "toolchain/plugin_source.hpp"

namespace host {

enum class SdkUse : std::uint8_t { solvers_only, any };

/// The SDK's headers and all that they include, each once, without the functions that `user` does
/// not need.
CppLines sdk_code(const std::vector<fs::path>& headers, const CppLines& user, SdkUse use);

/// Most judges take no larger submission.
inline constexpr std::size_t source_size_limit = 64 * std::size_t{1024};

class Standalone {
public:
    /// `problem` is what the plugin declares.
    Standalone(const PluginSource& source, const Problem& problem)
        : problem_(problem),
          units_(join_units(
              {source.units, source.folder, source.language->plugin + problem.plugin()->flags})) {}

    /// Throws if it cannot be made smaller than the limit.
    [[nodiscard]] std::string solver(const std::string& name, const Io& io = {}) const;

    // These are called as Kattis's format says.
    [[nodiscard]] std::string input_validator() const;
    [[nodiscard]] std::string output_validator(bool is_scored) const;

    /// Whether the plugin's source mentions partial credit.
    [[nodiscard]] bool may_give_credit() const;

    [[nodiscard]] const Paths& files() const { return units_.files; }

private:
    /// Which code is compressed, so that a solver fits the size limit.
    enum class Squeeze : std::uint8_t { none, sdk, all };

    [[nodiscard]] std::string program(std::string_view role, SdkUse use, std::string_view main,
                                      Squeeze squeeze = Squeeze::none) const;

    const Problem& problem_;
    JoinedUnits units_;
};

inline constexpr std::string_view export_banner = "// Written by tasks export:";

/// Whether `tasks export` wrote the file.
bool is_exported(const fs::path& file);

/// Throws unless the solver passes each of the problem's cases that it handles.
void require_right(const PreparedSolution& solver, const PreparedProblem& problem,
                   const Workspace& workspace);

/// Throws unless `text` builds as a judge would build it, and then passes the problem's samples.
void try_exported(const std::string& text, const Io& io, const PreparedSolution& solver,
                  const PreparedProblem& problem, const Workspace& workspace);

}  // namespace host
