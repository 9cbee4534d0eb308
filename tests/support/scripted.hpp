// An executor that starts no process, for testing the rules of judging.
#pragma once

#include <doctest/doctest.h>

#include <deque>

#include "process/executor.hpp"

/// Gives the results that it was handed, in order, and keeps the jobs that it was asked to run.
class ScriptedExecutor final : public host::Executor {
public:
    explicit ScriptedExecutor(std::deque<host::RunResult> results) : results_(std::move(results)) {}

    host::RunResult run(const host::Job& job, const std::string& /*input*/,
                        const std::vector<host::NamedText>& /*files*/) override {
        REQUIRE_FALSE(results_.empty());
        jobs.push_back(job);
        host::RunResult next = results_.front();
        results_.pop_front();
        return next;
    }

    /// The solution's result comes first, and then the interactor's.
    host::Dialogue converse(host::JobWithFiles solution, host::JobWithFiles interactor,
                            const host::Approves& approves) override {
        host::Dialogue dialogue{run(solution.job, "", {}), run(interactor.job, "", {})};
        dialogue.solution_failed = approves(dialogue.interactor) && !dialogue.solution.ok();
        return dialogue;
    }

    std::vector<host::Job> jobs;

private:
    std::deque<host::RunResult> results_;
};

inline host::RunResult ended(host::RunStatus status, std::string message = "") {
    host::RunResult result;
    result.status = status;
    result.message = std::move(message);
    return result;
}

/// A program that exits with that code, having printed these on its two streams.
inline host::RunResult exited(int code, std::string output = "", std::string diagnostics = "") {
    auto result = code == 0
                      ? ended(host::RunStatus::done)
                      : ended(host::RunStatus::crashed, "exited with code " + std::to_string(code));
    result.exit_code = code;
    result.output = std::move(output);
    result.diagnostics = std::move(diagnostics);
    return result;
}
