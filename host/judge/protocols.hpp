// What an outside checker's run says, in each protocol. No process is started here.
#pragma once

#include "model/problem.hpp"
#include "model/verdict.hpp"
#include "process/run_result.hpp"

namespace host {

/// Where a Kattis validator leaves its messages and its score.
inline constexpr auto feedback_folder = "feedback/";
Words feedback_files();

struct CheckerReading {
    Judgement judgement;
    /// The exit code rejects the output, but a program that is broken would exit the same way.
    bool may_be_broken = false;
};

/// A checker that fails, or that speaks another protocol, gives ERROR.
CheckerReading read_checker(Protocol protocol, const RunResult& run);

/// Whether standard error holds an interpreter's or a runtime's report of an error.
bool looks_like_a_crash(std::string_view errors);

}  // namespace host
