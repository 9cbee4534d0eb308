// Sends a request to a plugin, and returns its reply as a value.
#pragma once

#include "plugin/requests.hpp"
#include "process/executor.hpp"
#include "process/wire.hpp"

namespace host {

template <class Value>
struct Replied {
    RunResult run;
    Value value{};  ///< empty unless the run succeeded
};

template <class Kind>
Replied<typename Kind::Reply> ask_plugin(Executor& executor, const Program& function,
                                         const Limits& limits, Kind request) {
    const Job job{.program = function, .limits = limits, .is_request = true};
    Replied<typename Kind::Reply> replied{
        executor.run(job, wire::encode(Request(std::move(request))), {})};
    if (replied.run.ok()) {
        replied.value = wire::decode<typename Kind::Reply>(std::exchange(replied.run.output, {}));
    }
    return replied;
}

}  // namespace host
