// A program before it is built, and after.
#pragma once

#include "base/error.hpp"
#include "model/program.hpp"

namespace host {

struct NamedFile {
    std::string name;  ///< relative
    std::string path;  ///< absolute
};

/// What a package adds to a program before it is built, such as a grader or a header.
struct Overlay {
    std::string language;            ///< by its name in the table; if empty, for every language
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

/// What the user asks of a build.
struct BuildOptions {
    Words flags{};  ///< for C and C++; their paths are absolute
    bool debug = false;
    bool sanitize = false;
    /// A plugin gets debugging information, and a file that outlasts the run, for perf to read.
    bool is_for_tools = false;
};

/// A program that has yet to be built.
struct Source {
    std::string path;  ///< absolute: a file, or a folder of them
    CommandLine arguments{};
    BuildOptions build{};
    bool takes_spare_sources = false;  ///< those of its folder that it does not import

    // These are for a package's programs.
    std::string language{};  ///< by its name in the table, if the extension is not to decide
    /// The versions of languages that its package names, such as "pypy", "c++17" or "delphi". Those
    /// of other languages than its own are passed over.
    Words dialects{};
    std::string entry{};  ///< in a folder: the main file, or a Java class
    std::vector<Overlay> overlays{};
    std::vector<Constant> constants{};
    bool may_have_scripts = false;  ///< a folder's own `build` and `run` are obeyed
    /// The files of its folder and of its overlays are in its working folder.
    bool runs_among_its_files = false;

    /// The real paths of all that are judged with it, none of which may serve as its module. There
    /// may be many, and only the host needs them.
    std::shared_ptr<const Words> other_solutions{};
};

/// What a source becomes if it cannot be built.
struct BuildFailure {
    bool is_compile_error = false;  ///< and not, say, a missing compiler
    std::string reason;
    std::string complaint{};  ///< the start and the end of what the compiler said
};

/// A program as an author or a user names it. Only `prepare` can make something of it that runs.
using Code = std::variant<PluginFunction, CommandLine, Source, BuildFailure>;

/// What `prepare` made of some Code.
using Built = std::variant<PluginFunction, CommandLine, BuildFailure>;

/// Throws if the build failed.
inline Program runnable(const Built& built) {
    if (const auto* const failure = std::get_if<BuildFailure>(&built)) {
        throw Error("it was not built: {}", failure->reason);
    }
    if (is_plugin(built)) return std::get<PluginFunction>(built);
    return std::get<CommandLine>(built);
}

}  // namespace host
