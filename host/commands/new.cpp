#include <algorithm>
#include <map>

#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/files/scratch_folder.hpp"
#include "base/files/write_file.hpp"
#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "base/text/text.hpp"
#include "commands/commands.hpp"
#include "model/names.hpp"

namespace host {
namespace {

/// A project is three folders of templates laid over one another: its samples, its language's
/// build files, and its source.
std::map<fs::path, std::string> render_templates(const NewOptions& options, const Layout& layout) {
    const std::string size = options.full ? "full" : "minimal";
    std::map<fs::path, std::string> files;
    for (const auto& layer : {size, options.language, options.language + '-' + size}) {
        const auto folder = layout.sdk / "templates" / layer;
        if (!fs::is_directory(folder)) {
            throw Error("the templates in {} are missing; install tasks again", folder.native());
        }
        for (const auto& entry : fs::recursive_directory_iterator(folder)) {
            if (entry.is_directory()) continue;
            fs::path name = entry.path().lexically_relative(folder);
            // Under its real name, the template would act on the repository that holds it.
            if (name == "gitignore") name = ".gitignore";
            files[name] = replace_all(replace_all(read_file(entry.path()), "@id@", options.id),
                                      "@include@", layout.include.native());
        }
    }
    return files;
}

/// What the user has to type to reach this executable.
std::string own_name(const Layout& layout) {
    const auto on_path = find_on_path("tasks");
    if (on_path && fs::equivalent(*on_path, layout.executable)) return "tasks";
    return shell_quote(layout.executable.native());
}

std::string next_commands(const NewOptions& options, const std::string& tasks) {
    return format("  cd {0}\n  {1} run . --sample 1\n  {1} test .\n  {1} check .\n", options.id,
                  tasks);
}

}  // namespace

ExitCode execute(const NewOptions& options, const Context& context) {
    if (!is_valid_id(options.id)) throw Error("'{}' cannot be an id: {}", options.id, id_rule);
    const Layout layout = find_layout();
    const auto files = render_templates(options, layout);
    const fs::path folder = options.id;
    std::error_code error;
    if (!fs::create_directory(folder, error)) {
        if (error && error != std::errc::file_exists) {
            throw Error("cannot create {}: {}", options.id, error.message());
        }
        throw Error("{} exists already; choose another id, or move it away", options.id);
    }
    try {
        for (const auto& [name, text] : files) {
            fs::create_directories((folder / name).parent_path());
            create_file(folder / name, text, Durability::none);
        }
    } catch (...) {
        remove_tree(folder);
        throw;
    }
    if (std::ranges::count(context.catalog().ids(), options.id) > 0) {
        log::warning(
            "a problem called {} is installed already, and installing this one will take its place",
            options.id);
    }
    print(format("Created {}/. Next:\n\n{}", options.id,
                 printable_lines(next_commands(options, own_name(layout)))));
    return ExitCode::success;
}

}  // namespace host
