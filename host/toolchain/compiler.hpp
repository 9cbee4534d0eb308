// Runs one compiler command, or finds its result in the cache.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "cache/cache.hpp"
#include "model/source.hpp"
#include "process/executor.hpp"
#include "process/workspace.hpp"
#include "toolchain/languages.hpp"

namespace host {

inline constexpr Limits compile_limits{60, 2048 * mebibyte};

/// The compiler works in a folder of its own, and leaves all that is to be kept in this one there.
inline constexpr auto output_folder = "out";
std::string in_output(std::string_view name);

/// A program that is known to be right. If that fails too, no source is at fault.
struct Probe {
    std::string file;
    std::string text;
    Words command;       ///< empty if the language has no probe
    std::string advice;  ///< ends the message if it fails
};

struct Compilation {
    std::string key;           ///< all that affects it, but for the contents of its dependencies
    Words dependencies;        ///< those that are known beforehand
    Words static_libraries{};  ///< without these, its flags for static linking are dropped
    bool lists_dependencies = false;  ///< on standard output or in *.d, as rules for make
    Words flags_to_list_only{};       ///< for a compiler that lists none when it fails
    bool reads_copies = false;        ///< which the key covers, so it may have nothing to list
    bool is_script = false;           ///< so nothing is known of what it reads or makes
    bool is_debug = false;            ///< so its warnings are wanted
    Probe probe{};

    /// Called only if the compiler has to run. It fills the folder, and returns the command, which
    /// may be empty. It may add to the dependencies.
    std::function<Words(const fs::path& folder, Words& dependencies)> prepare;
};

struct Compiled {
    fs::path output;  ///< in the workspace
    Words dependencies;
    std::optional<std::string> complaint{};  ///< what the compiler said, if it failed
    std::string warnings{};                  ///< what it said otherwise, under --debug
};

inline bool links_statically(const std::string& flag) { return flag.starts_with("-static"); }

/// All but `prepare`. `line` is the command before the user's files were put in.
Compilation describe_compilation(const Language& language, const Words& command, const Words& line);

/// What the command prints, without white space at either end.
std::string ask_tool(const Words& command, Executor& executor);

/// The path at which GCC or Clang has a library such as libasan.so, or the name alone if it has
/// none. Empty if the program does not say, as a launcher such as ccache would not.
std::string locate_library(const std::string& compiler, const std::string& name,
                           Executor& executor);

/// Throws if the failure is not the source's.
Compiled compile(const Compilation& compilation, Executor& executor, const Workspace& workspace,
                 Cache& cache);

/// Makes each at most once, and keeps it in the cache. Any number of threads may share one.
class PrecompiledHeaders {
public:
    PrecompiledHeaders(const Workspace& workspace, Cache& cache)
        : workspace_(workspace), cache_(cache) {}

    /// One that includes the headers, for the compiler line that still has its placeholders.
    const Compiled& get(const Language& language, const Words& line, const Words& headers,
                        Executor& executor);

    static Words flags_to_use(const Compiled& header);

private:
    const Workspace& workspace_;
    Cache& cache_;
    std::mutex mutex_;
    std::map<Words, Compiled> made_;  ///< by compiler line and headers
};

}  // namespace host
