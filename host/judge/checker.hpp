// Whether an output is as right as the answer.
#pragma once

#include "model/problem.hpp"
#include "model/verdict.hpp"
#include "process/executor.hpp"

namespace host {

Judgement check_output(Executor& executor, const Problem& problem, std::string_view input,
                       std::string_view output, std::string_view answer);

}  // namespace host
