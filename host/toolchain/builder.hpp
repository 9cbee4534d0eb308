// From a source to a program that can run.
#pragma once

#include <map>
#include <mutex>

#include "toolchain/compiler.hpp"
#include "toolchain/staging.hpp"

namespace host {

struct Built {
    Program program;       ///< a CommandLine, or a BuildFailure
    Words dependencies{};  ///< the files that went into it

    /// Changes with whatever decides how the program behaves, and is the same from run to run.
    std::string fingerprint{};
};

/// Any number of threads may share one.
class Builder {
public:
    Builder(const Workspace& workspace, Cache& cache)
        : workspace_(workspace), cache_(cache), headers_(workspace, cache) {}

    Built build(const Source& source, Executor& executor);

    /// By language, the compiler or the interpreter that was used.
    [[nodiscard]] std::map<std::string, std::string> tools() const { return tools_; }

private:
    Built build_sources(const Source& source, Executor& executor);
    Built build_by_scripts(const Source& source, Executor& executor);
    Words use_precompiled_header(const Language& language, const Words& line,
                                 const Staging& staging, Executor& executor, Words& dependencies);
    void note_tool(const Language& language, const Words& compile, const Words& run);

    const Workspace& workspace_;
    Cache& cache_;
    std::mutex tools_mutex_;
    std::map<std::string, std::string> tools_;
    PrecompiledHeaders headers_;
};

}  // namespace host
