#pragma once

#include <map>
#include <mutex>

#include "toolchain/compiler.hpp"

namespace host {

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
