// Something that can run now. Executors take nothing else.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "base/files/file_system.hpp"
#include "base/types.hpp"
#include "model/input_shape.hpp"

namespace host {

struct PluginFile {
    fs::path path;   ///< absolute
    std::string id;  ///< what the plugin must call itself; empty if the user gave its path
    FileStamp stamp = stamp_of(path);

    // These are set if we built it.
    fs::path source{};    ///< the file or folder that it was built from
    std::string typed{};  ///< what the user called that
    fs::path folder{};    ///< where its samples/ and submissions/ would be
    Words flags{};        ///< those of --flags, which say where its headers are
    bool is_debug = false;
    Words sanitizer_settings{};  ///< NAME=VALUE, with which a process must start to load it

    /// For messages.
    [[nodiscard]] std::string name() const { return source.empty() ? path.native() : typed; }
    [[nodiscard]] bool is_sanitized() const { return !sanitizer_settings.empty(); }
};

struct PluginFunction {
    enum class Role : std::uint8_t {
        description,
        solver,
        validator,
        generator,
        checker,
        interactor,
        illustrator,
        command
    };

    PluginFile file;
    Role role = Role::description;
    std::string name{};      ///< empty for the default; a generator's arguments follow its name
    Words arguments{};       ///< for a command; a validator's is its group
    bool stateless = false;  ///< one process may call it many times
    bool strict = false;     ///< for a validator

    /// For a generator that the plugin does not have: the host draws what the plugin reads.
    std::optional<InputShape> drawn_shape{};
};

struct Link {
    std::string name;  ///< within the scratch folder
    std::string target;
};

struct CommandLine {
    Words words;                      ///< the first is the executable's path
    std::vector<StampedFile> code{};  ///< what it runs: always readable, and not to change
    Words environment{};              ///< NAME=VALUE, on top of ours

    /// Set for a source or a handed-in executable, which is then "sealed". It has a fixed
    /// environment and, when it is judged, reads only the system's files, its `code` and these.
    std::optional<Words> toolchain{};

    /// Within the scratch folder, if its words go up with ".."; or a helper's own, which it may
    /// write.
    std::string working_folder{};

    /// Where its sources are, if it was built with sanitizers.
    std::string sanitized_folder{};

    /// By which its words reach the user's files. There may be many, and only the host needs them.
    std::shared_ptr<const std::vector<Link>> links{};

    std::string fingerprint{};   ///< if it was built: of all that the build used
    std::string hint_if_slow{};  ///< ends the message of a TLE

    /// If it may have warm starts: how many of its words are Python, options and scripts, the first
    /// of them by its absolute path; or 1, for an executable that holds warm_start.c.
    std::size_t startup_word_count = 0;
    bool has_sanitizers = false;  ///< so that --sanitize would tell more of a crash
    bool is_debug = false;
    bool is_timed = false;  ///< so its waits for a core are worth the cost of measuring

    [[nodiscard]] bool waits_by_itself() const { return startup_word_count == 1; }
    /// An executable's arguments are settled as it starts.
    [[nodiscard]] bool may_start_warm() const {
        return startup_word_count > 1 || words.size() == startup_word_count;
    }
};

using Program = std::variant<PluginFunction, CommandLine>;

// These take a Program, or the Code or the Built of model/source.hpp.

inline constexpr auto is_plugin = [](const auto& program) {
    return std::holds_alternative<PluginFunction>(program);
};

inline constexpr auto is_stateless = [](const auto& program) {
    return is_plugin(program) && std::get<PluginFunction>(program).stateless;
};

/// It was built with --debug, so all that it writes to standard error is wanted.
bool is_debug(const auto& program) {
    if (is_plugin(program)) return std::get<PluginFunction>(program).file.is_debug;
    const auto* const command = std::get_if<CommandLine>(&program);
    return command && command->is_debug;
}

/// Where its sources are, if it was built with sanitizers.
std::string sanitized_folder_of(const auto& program) {
    if (const auto* const function = std::get_if<PluginFunction>(&program)) {
        return function->file.is_sanitized() ? function->file.folder.native() : "";
    }
    const auto* const command = std::get_if<CommandLine>(&program);
    return command ? command->sanitized_folder : "";
}

bool is_sanitized(const auto& program) { return !sanitized_folder_of(program).empty(); }

/// The files that a command line reads and writes. An empty name means the standard stream.
struct Io {
    std::string input_file;
    std::string output_file;
    bool may_use_streams = false;  ///< it has the input both ways, and may answer either way
};

}  // namespace host
