// From a source to a program that can run.
#pragma once

#include <map>
#include <mutex>

#include "toolchain/compiler.hpp"
#include "toolchain/source_set.hpp"

namespace host {

struct Built {
    Program program;       ///< a CommandLine, or a BuildFailure
    Words dependencies{};  ///< the files that went into it
};

/// Any number of threads may share one.
class Builder {
public:
    Builder(const Workspace& workspace, Cache& cache) : workspace_(workspace), cache_(cache) {}

    Built build(const Source& source, Executor& executor);

    /// By language, the compiler or the interpreter that was used.
    [[nodiscard]] std::map<std::string, std::string> tools() const { return tools_; }

private:
    Built build_or_throw(const Source& source, Executor& executor);
    Words use_precompiled_header(const Language& language, const Words& line, Executor& executor,
                                 Words& dependencies);
    void note_tool(const Language& language, const Words& compile, const Words& run);

    const Workspace& workspace_;
    Cache& cache_;
    std::mutex tools_mutex_;
    std::map<std::string, std::string> tools_;
    std::mutex headers_mutex_;
    std::map<Words, Compiled> headers_;  ///< by compiler line
};

}  // namespace host
