// From a source to a program that can run.
#pragma once

#include "toolchain/compiler.hpp"
#include "toolchain/staging.hpp"

namespace host {

struct BuildResult {
    Built program;         ///< a CommandLine, or a BuildFailure
    Words dependencies{};  ///< the files that went into it
    std::string language{};
    std::string tool{};      ///< the compiler or the interpreter, as in "g++ -std=gnu++17"
    std::string remark{};    ///< for the user, if it was not built in the way that was asked for
    std::string warnings{};  ///< the compiler's, under --debug
};

/// Any number of threads may share one.
class Builder {
public:
    Builder(const Workspace& workspace, Cache& cache)
        : workspace_(workspace), cache_(cache), headers_(workspace, cache) {}

    BuildResult build(const Source& source, Executor& executor);

private:
    BuildResult build_sources(const Source& source, Executor& executor);
    BuildResult build_as(const Language& dialect, const SourceSet& set, const Source& source,
                         Executor& executor);
    std::optional<BuildResult> build_as_older(const BuildFailure& failure, const SourceSet& set,
                                              const Source& source, Executor& executor);
    BuildResult build_by_scripts(const Source& source, Executor& executor);
    Words without_shim(Words line, const Language& language, Executor& executor);
    Words use_precompiled_header(const Language& language, const Words& line,
                                 const Staging& staging, Executor& executor, Words& dependencies);

    const Workspace& workspace_;
    Cache& cache_;
    PrecompiledHeaders headers_;
    std::mutex shims_mutex_;
    std::map<std::string, std::string> shims_;  ///< the program that each starts
};

}  // namespace host
