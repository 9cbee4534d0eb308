// The requests that call a stateless plugin many times in one process. They judge nothing.
#pragma once

#include "plugin/caller.hpp"
#include "plugin/requests.hpp"

namespace host {

tasks_status answer(const Caller& caller, const request::GenerateMany& request, Words& inputs);
tasks_status answer(const Caller& caller, const request::Loop& request, LoopOutputs& reply);
tasks_status answer(const Caller& caller, const request::SolveGenerated& request,
                    std::vector<OutputAndAnswer>& pairs);

}  // namespace host
