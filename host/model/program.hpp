// Something that can run. A solution, a checker, a generator and a validator are each a Program.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "base/files/file_system.hpp"
#include "base/types.hpp"

namespace host {

struct PluginFile {
    fs::path path;   ///< absolute
    std::string id;  ///< what the plugin must call itself; empty if the user gave its path
    FileStamp stamp = stamp_of(path);

    // These are set if we built it.
    fs::path source{};           ///< the file or folder that it was built from
    std::string typed{};         ///< what the user called that
    fs::path folder{};           ///< where its samples/ and submissions/ would be
    std::string fingerprint{};   ///< it changes with whatever decides how it behaves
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
    std::string name{};      ///< of a solver, generator or command; empty for the default
    Words arguments{};       ///< for a command; a validator's is its group
    bool stateless = false;  ///< one process may call it many times
    bool strict = false;     ///< for a validator
};

struct Link {
    std::string name;  ///< within the scratch folder
    std::string target;
};

struct CommandLine {
    Words words;                      ///< the first is the executable's path
    std::vector<StampedFile> code{};  ///< what it runs: always readable, and not to change
    Words environment{};              ///< NAME=VALUE, on top of ours

    /// Within the scratch folder, if its words go up with ".."; or a helper's own, which it may
    /// write.
    std::string working_folder{};

    /// Where its sources are, if it was built with sanitizers.
    std::string sanitized_folder{};

    /// By which its words reach the user's files. There may be many, and only the host needs them.
    std::shared_ptr<const std::vector<Link>> links{};

    std::string
        fingerprint{};  ///< if it was built: it changes with whatever decides how it behaves

    /// If it may have warm starts: how many of its words are Python, options and scripts, the first
    /// of them by its absolute path; or 1, for an executable that holds sdk/warm_start.c.
    std::size_t warm_words = 0;
    bool is_timed = false;  ///< so its waits for a core are worth the cost of measuring

    [[nodiscard]] bool waits_by_itself() const { return warm_words == 1; }
    /// An executable's arguments are settled as it starts.
    [[nodiscard]] bool may_start_warm() const {
        return warm_words > 1 || words.size() == warm_words;
    }
};

struct NamedFile {
    std::string name;  ///< relative
    std::string path;  ///< absolute
};

/// What a package adds to a program before it is built, such as a grader or a header.
struct Overlay {
    std::string language;  ///< by its name in the table; if empty, for those that have no other
    std::vector<NamedFile> files{};  ///< they win where names clash
    std::string entry{};  ///< the file that then starts the program, if it is one of those
    std::string stem{};   ///< what a single source is renamed to, before its extension
    Words flags{};        ///< for the compiler
};

/// Text to replace in a program's files, such as {{max_n}}.
struct Constant {
    std::string placeholder;
    std::string value;
};

/// A program that has yet to be built.
struct Source {
    std::string path;  ///< absolute: a file, or a folder of them
    CommandLine arguments{};
    bool sanitized = false;

    // These are for a package's programs.
    std::string language{};  ///< by its name in the table, if the extension is not to decide
    std::string entry{};     ///< in a folder: the main file, or a Java class
    std::vector<Overlay> overlays{};
    std::vector<Constant> constants{};
    bool may_have_scripts = false;  ///< a folder's own `build` and `run` are obeyed

    /// The real paths of all that are judged with it, none of which may serve as its module. There
    /// may be many, and only the host needs them.
    std::shared_ptr<const Words> other_solutions{};
};

/// What a source becomes if it cannot be built.
struct BuildFailure {
    bool is_the_sources = false;  ///< its own fault, and not, say, that of a missing compiler
    std::string reason;
    std::string complaint{};  ///< the start and the end of what the compiler said
};

using Program = std::variant<PluginFunction, CommandLine, Source, BuildFailure>;

/// Where its sources are, if it was built with sanitizers.
inline std::string sanitized_folder_of(const Program& program) {
    if (const auto* const function = std::get_if<PluginFunction>(&program)) {
        return function->file.is_sanitized() ? function->file.folder.native() : "";
    }
    const auto* const command = std::get_if<CommandLine>(&program);
    return command ? command->sanitized_folder : "";
}

inline bool is_sanitized(const Program& program) { return !sanitized_folder_of(program).empty(); }

inline std::string fingerprint_of(const Program& program) {
    const auto* const command = std::get_if<CommandLine>(&program);
    return command ? command->fingerprint : "";
}

/// A benchmark times true starts.
inline Program for_timing(Program program) {
    if (auto* const command = std::get_if<CommandLine>(&program)) {
        command->warm_words = 0;
        command->is_timed = true;
    }
    return program;
}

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
};

}  // namespace host
