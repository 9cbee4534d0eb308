// Builds the sources of a batch, each once.
#pragma once

#include <span>

#include "prepare/outputs.hpp"
#include "process/workspace.hpp"
#include "toolchain/builder.hpp"

namespace host {

class Builds {
public:
    Builds(std::span<const Selection* const> selections, const Workspace& workspace,
           const Outputs& outputs);

    /// A source has to be among the programs of one of the selections.
    [[nodiscard]] Built of(const Code& code) const;

    /// Empty for what is no source.
    [[nodiscard]] std::string language_of(const Code& code) const;

    /// By language, the compilers or the interpreters that were used.
    [[nodiscard]] std::map<std::string, std::string> tools() const;

private:
    std::map<std::string, BuildResult> results_;  ///< by their sources, encoded
};

}  // namespace host
