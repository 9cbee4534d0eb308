// The commands, each with its options and its examples.
#pragma once

#include <span>

#include "cli/binder.hpp"
#include "cli/cli.hpp"

namespace host::cli {

struct Subcommand {
    const char* audience;
    std::string_view name;
    const char* summary;
    const char* examples;
    /// Adds the command's options to `app`. The result gives their values, once they are parsed.
    std::function<Command()> (*define)(CLI::App& app);
};

std::span<const Subcommand> subcommands();

}  // namespace host::cli
