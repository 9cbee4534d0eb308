// The commands, each with its options and its examples.
#pragma once

#include <span>

#include "cli/binder.hpp"
#include "cli/cli.hpp"

namespace host::cli {

struct Subcommand {
    std::string_view name;
    const char* summary;
    const char* examples;
    /// Adds the command's options to `app`. If the user names it, `command` gets their values.
    void (*define)(CLI::App& app, Command& command);
};

std::span<const Subcommand> subcommands();

}  // namespace host::cli
