// Something that can run. A solution, a checker, a generator and a validator are each a Program.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <variant>

#include "base/file_stamp.hpp"
#include "base/types.hpp"

namespace host {

struct PluginFile {
    fs::path path;   ///< absolute
    std::string id;  ///< what the plugin must call itself; empty if the user gave its path
    FileStamp stamp = stamp_of(path);

    auto fields() { return std::tie(path, id, stamp); }
};

struct PluginFunction {
    enum class Role : std::uint8_t {
        description,
        solver,
        validator,
        generator,
        checker,
        illustrator,
        command
    };

    PluginFile file;
    Role role = Role::description;
    std::string name{};      ///< of a solver or a command; empty for the default solver
    Words arguments{};       ///< for a command
    bool stateless = false;  ///< one process may call it many times

    auto fields() { return std::tie(file, role, name, arguments, stateless); }
};

struct Link {
    std::string name;  ///< within the scratch folder
    std::string target;
};

struct CommandLine {
    Words words;                      ///< the first is the executable's path
    std::vector<StampedFile> code{};  ///< what it runs: always readable, and not to change
    std::string working_folder{};     ///< within the scratch folder, if its words go up with ".."

    /// By which its words reach the user's files. There may be many, and only the host needs them.
    std::shared_ptr<const std::vector<Link>> links{};

    auto fields() { return std::tie(words, code, working_folder); }
};

using Program = std::variant<PluginFunction, CommandLine>;

inline bool is_plugin(const Program& program) {
    return std::holds_alternative<PluginFunction>(program);
}

inline bool is_stateless(const Program& program) {
    return is_plugin(program) && std::get<PluginFunction>(program).stateless;
}

/// The files that a command line reads and writes. An empty name means the standard stream.
struct Io {
    std::string input_file;
    std::string output_file;

    auto fields() { return std::tie(input_file, output_file); }
};

}  // namespace host
