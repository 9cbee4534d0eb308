// What a command has besides its options: the catalog, and the tasks.toml files of its problems.
#pragma once

#include <functional>
#include <set>

#include "commands/shared/options.hpp"
#include "problems/catalog.hpp"

namespace host {

class Context {
public:
    /// Parses the command line again, over these settings files. The first of them wins.
    using Parse = std::function<Command(const Paths& files)>;

    Context(Words arguments, Command typed, Parse parse, const Words& plugin_folders)
        : arguments_(std::move(arguments)),
          typed_(std::move(typed)),
          parse_(std::move(parse)),
          catalog_(plugin_folders) {}

    [[nodiscard]] const Words& arguments() const { return arguments_; }
    [[nodiscard]] const Catalog& catalog() const { return catalog_; }

    /// Those for the command as a whole. If it names one PROBLEM, that one's files count.
    [[nodiscard]] Command options() const;

    /// Those for one problem, by its path, which may have come from a collection. With --cases DIR,
    /// DIR/NAME is a folder of its own too.
    [[nodiscard]] Command options_for(const std::string& problem, const fs::path& collection = {},
                                      const std::string& name = "") const;

private:
    [[nodiscard]] Paths files_in(const Paths& folders, const Settings& settings) const;

    Words arguments_;
    Command typed_;
    Parse parse_;
    Catalog catalog_;
    mutable std::set<fs::path> announced_;
};

}  // namespace host
