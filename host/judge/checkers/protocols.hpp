// What a checker's run says, in each protocol. No process is started here.
#pragma once

#include "model/problem.hpp"
#include "model/verdict.hpp"
#include "process/run_result.hpp"

namespace host {

/// Where a Kattis validator leaves its messages and its score.
inline constexpr auto feedback_folder = "feedback/";
inline constexpr auto next_pass_file = "feedback/nextpass.in";

struct CheckerKind {
    Protocol protocol = Protocol::testlib;
    Points points = Points::fraction;
    double worth = 0;  ///< of the case
    std::string_view role = "checker";
};

/// A checker that fails, or that speaks another protocol, gives ERROR.
Judgement read_checker(const CheckerKind& kind, const RunResult& run);

/// A plugin's checker or interactor replies with a Credit, or rejects by refusing. Then `refusal`
/// says where and why.
Judgement read_plugin_checker(const CheckerKind& kind, const RunResult& run, std::string refusal);

}  // namespace host
