// The rules that lead to a verdict. No process is started.
#include "judge/evaluator.hpp"

#include <sys/wait.h>

#include <csignal>

#include "bench/timed_runs.hpp"
#include "model/results.hpp"
#include "plugin/requests.hpp"
#include "prepare/limits.hpp"
#include "process/child/exit.hpp"
#include "process/wire.hpp"
#include "support/scripted.hpp"

using namespace host;

namespace {

const SolutionLimits plugins_limits{
    {2, 64 * mebibyte}, "set by the p plugin", "set by the p plugin"};
const PreparedSolution a_program{"sol", CommandLine{{"/sol"}}, plugins_limits};
const PreparedSolution a_solver{
    "main", PluginFunction{{"/p.so", "p"}, PluginFunction::Role::solver}, plugins_limits};
const CaseText two_and_two{"2 2\n", "4\n"};
const PreparedProblem plain_problem{};

/// "VERDICT: detail", when the solution and then any checker end in these ways.
std::string verdict_after(const std::deque<RunResult>& runs,
                          const PreparedSolution& solution = a_program,
                          const CaseText& text = two_and_two) {
    ScriptedExecutor executor(runs);
    const Judgement judgement =
        Evaluator(executor, plain_problem).evaluate(solution, text).judgement;
    return format("{}: {}", name_of(judgement.verdict), judgement.detail);
}

}  // namespace

TEST_CASE("each way for a run to end has its verdict") {
    CHECK(verdict_after({exited(0, " 4")}) == "AC: ");
    CHECK(verdict_after({exited(0, "5")}) == "WA: line 1, column 1: expected '4', found '5'");
    CHECK(verdict_after({exited(3, "4")}) == "RE: exited with code 3");
    CHECK(verdict_after({ended(RunStatus::time_limit)}) ==
          "TLE: exceeded the time limit of 2 s (set by the p plugin)");
    CHECK(
        verdict_after({ended(RunStatus::wall_limit)}).starts_with("TLE: slept or waited for 5 s"));
    CHECK(verdict_after({ended(RunStatus::memory_limit)}) ==
          "MLE: exceeded the memory limit of 64 MiB (set by the p plugin)");
    CHECK(verdict_after({ended(RunStatus::output_limit)}).starts_with("OLE"));
    CHECK(verdict_after({ended(RunStatus::refused, "no n")}) == "INVALID: input: no n");
    CHECK(verdict_after({ended(RunStatus::error, "no worker")}) == "ERROR: no worker");
}

TEST_CASE("with no answer a run is never accepted, but can still fail") {
    CHECK(verdict_after({exited(0, "4")}, a_program, {"2 2"}).starts_with("UNCHECKED"));
    CHECK(verdict_after({exited(1)}, a_program, {"2 2"}).starts_with("RE"));
}

TEST_CASE("a solver that printed its answer has failed, where a program is just wrong") {
    RunResult printed = exited(0);
    printed.printed = true;
    CHECK(verdict_after({printed}, a_solver).starts_with("RE: failed: it printed"));
    CHECK(verdict_after({printed}).starts_with("WA"));
}

TEST_CASE("limits come from the user, else the problem, else the default") {
    ProblemLimits problem;
    problem.stated.cpu_s = 2;
    const auto limits_of = [&](const Claims& claims, const Limits& chosen = {}) {
        return solution_limits(problem, std::nullopt, chosen, claims, false);
    };
    CHECK(limits_of({}).values.cpu_s == 2);
    CHECK(limits_of({}).values.memory_bytes == default_memory_limit);
    CHECK(limits_of({}).memory_source == "the default");

    const Claims reference{.is_reference = true};
    CHECK(limits_of(reference).values.cpu_s == 20);

    const Limits chosen{0.5, std::nullopt};
    CHECK(limits_of({}, chosen).time_source == "set by --time-limit");
    CHECK(limits_of(reference, chosen).values.cpu_s == 0.5);
    CHECK(helper_limits(problem).values.cpu_s == 20);
}

TEST_CASE("a reference's answer is its output, and any failure of it is no answer") {
    const auto answer_after = [](const RunResult& run) -> std::string {
        ScriptedExecutor executor({run});
        try {
            return Evaluator(executor, plain_problem).answer(a_program, {"2 2\n"});
        } catch (const NoAnswer& failure) {
            return format("{}: it {}", name_of(failure.judgement.verdict), failure.what());
        }
    };
    RunResult wrote_no_file = exited(0, "4");
    wrote_no_file.lacks_answer_file = true;
    CHECK(answer_after(exited(0, "4")) == "4");
    CHECK(answer_after(exited(3, "4")) == "RE: it exited with code 3");
    CHECK(answer_after(wrote_no_file) == "WA: it wrote no answer file");
}

TEST_CASE("a solver gets room for its input, and a program does not") {
    ScriptedExecutor executor({exited(0), exited(0)});
    for (const PreparedSolution* solution : {&a_solver, &a_program}) {
        std::ignore = Evaluator(executor, plain_problem).evaluate(*solution, two_and_two);
    }
    CHECK(executor.jobs.at(0).limits.memory_bytes == 64 * mebibyte + 4);
    CHECK(executor.jobs.at(1).limits.memory_bytes == 64 * mebibyte);
}

TEST_CASE("a broken limit outweighs the way that the process ended") {
    JobState state;
    state.may_exit = true;
    const auto status_of = [&](int wait_status, Usage usage) {
        return classify_exit({.status = wait_status, .usage = usage}, state, {1, 1000}).status;
    };
    CHECK(status_of(0, {9, 1, 1000}) == RunStatus::done);
    CHECK(status_of(0, {0, 1.01, 0}) == RunStatus::time_limit);
    CHECK(status_of(W_EXITCODE(0, SIGSEGV), {0, 0, 1001}) == RunStatus::memory_limit);
    CHECK(status_of(W_EXITCODE(0, SIGSEGV), {}) == RunStatus::crashed);
    state.may_exit = false;
    CHECK(status_of(0, {}) == RunStatus::crashed);
}

TEST_CASE("a timed loop that goes over a limit is settled by a fresh run") {
    const auto loop_taking = [](double wall_s, double cpu_s) {
        RunResult run = exited(0, wire::encode(LoopOutputs{wall_s, {{0, "4\n"}}}));
        run.usage = {wall_s, cpu_s, 0};
        return run;
    };
    const auto fails = [](const std::deque<RunResult>& runs) {
        ScriptedExecutor executor(runs);
        TimedRuns timed(Evaluator(executor, plain_problem), a_solver, {&two_and_two, 1});
        return timed.looped({0, 1, 1, 1}).failure.has_value();
    };
    CHECK_FALSE(fails({loop_taking(9, 1)}));
    CHECK_FALSE(fails({loop_taking(3, 3), exited(0, "4")}));
    CHECK(fails({loop_taking(3, 3), ended(RunStatus::time_limit)}));
}

TEST_CASE("the exit code is 2 for any ERROR, else 1 for any failure") {
    const auto code_of = [](std::initializer_list<Verdict> verdicts) {
        Results results;
        for (const Verdict verdict : verdicts) results.rows.push_back({"", {}, "", {verdict}});
        return static_cast<int>(results.exit_code());
    };
    CHECK(code_of({Verdict::accepted, Verdict::skipped}) == 0);
    CHECK(code_of({Verdict::accepted, Verdict::unchecked}) == 1);
    CHECK(code_of({Verdict::wrong_answer, Verdict::error}) == 2);
}
