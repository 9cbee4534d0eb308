#include "judge/interaction.hpp"

#include "judge/checkers/protocols.hpp"
#include "judge/failure.hpp"

namespace host {
namespace {

constexpr auto log_file = "output";

JobWithFiles call_interactor(const PreparedProblem& problem, const Pass& pass) {
    const PreparedChecker& interactor = problem.judging.interactor.value();
    if (is_plugin(interactor.program)) {
        return {{runnable(interactor.program), problem.helper_limits.values}, {}, pass.input};
    }
    if (interactor.protocol == Protocol::kattis) {
        return call_checker(problem, interactor, pass,
                            {{"input", pass.input}, {"answer", pass.answer}});
    }
    // testlib's takes no options: those of the case are for the checker that follows.
    JobWithFiles call =
        call_checker(problem, interactor, {pass.input, pass.answer, {}},
                     {{"input", pass.input}, {log_file, ""}, {"answer", pass.answer}});
    call.job.collected_files = {log_file};
    return call;
}

}  // namespace

Evaluation interact(Executor& executor, const PreparedProblem& problem, JobWithFiles solution,
                    const SolutionLimits& limits, Pass& pass) {
    const PreparedChecker& interactor = problem.judging.interactor.value();
    if (auto unbuilt = judge_if_unbuilt(interactor.program, "the interactor")) {
        return {{}, *unbuilt};
    }
    const CheckerKind kind{interactor.protocol, interactor.points, pass.rules.worth, "interactor"};
    const auto read = [&](const RunResult& run) {
        if (!is_plugin(interactor.program)) return read_checker(kind, run);
        return read_plugin_checker(kind, run, "the interactor rejects it: " + run.message);
    };
    const auto approves = [&](const RunResult& run) {
        const Judgement judgement = read(run);
        return judgement.accepted() || judgement.score > 0;
    };
    Dialogue dialogue =
        executor.converse(std::move(solution), call_interactor(problem, pass), approves);

    Judgement judgement;
    if (dialogue.solution_failed || dialogue.solution.status == RunStatus::error) {
        judgement = judge_failure(dialogue.solution, limits, "");
        if (dialogue.solution.status == RunStatus::wall_limit) {
            judgement.detail = dialogue.solution.message;
        }
        pass.feedback.clear();
    } else {
        judgement = read(dialogue.interactor);
        if (!judgement.accepted()) {
            judgement.diagnostics = dialogue.solution.diagnostics + judgement.diagnostics.str();
        }
        judgement.usage = dialogue.solution.usage;
        if (auto log = dialogue.interactor.files.extract(log_file)) {
            dialogue.solution.output = std::move(log.mapped());
        }
        pass.feedback = std::move(dialogue.interactor.files);
    }
    judgement.dialogue = std::move(dialogue.last_lines);
    return {std::move(dialogue.solution), std::move(judgement)};
}

}  // namespace host
