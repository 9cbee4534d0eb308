// How a WorkerExecutor runs several jobs at once: a dialogue, or a manager and its solutions.
#include <poll.h>
#include <sys/stat.h>

#include "base/system/core_wait.hpp"
#include "base/system/signals.hpp"
#include "process/child/proc.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {
namespace {

bool went_well(const Dialogue& dialogue, const Approves& approves) {
    return !dialogue.solution_failed && dialogue.solution.ok() && approves(dialogue.interactor);
}

/// A job that is stopped for another's failure is given no result.
std::vector<std::optional<RunResult>> await_group(const std::vector<const Worker*>& workers,
                                                  const Limits& limits) {
    std::vector<std::optional<RunResult>> results(workers.size());
    const auto has_failed = [](const auto& result) { return result && !result->ok(); };
    const auto is_running = [&](std::size_t i) {
        return !results[i] && proc::activity_below(workers[i]->id()) == proc::Activity::running;
    };
    const double allowed_s = limits.wall_s().value_or(std::numeric_limits<double>::infinity()) *
                             static_cast<double>(workers.size() - 1);
    for (AwakeClock clock;
         std::ranges::count(results, false, &std::optional<RunResult>::has_value) > 0 &&
         std::none_of(results.begin() + 1, results.end(), has_failed);) {
        std::vector<pollfd> watched{{interrupt_descriptor(), POLLIN, 0}};
        for (std::size_t i = 0; i < workers.size(); ++i) {
            watched.push_back({results[i] ? -1 : workers[i]->replies(), POLLIN, 0});
        }
        if (poll(watched.data(), watched.size(), 50) < 0 && errno != EINTR) {
            throw_errno("wait for", "a manager");
        }
        throw_if_interrupted();
        const bool is_late = clock.advance() > allowed_s;
        for (std::size_t i = 0; i < workers.size(); ++i) {
            if (watched[i + 1].revents != 0) results[i] = workers[i]->await_result();
            // On a busy machine a solution may only be short of a core. If so, its CPU limit will
            // end it.
            if (results[i] || i == 0 || !is_late || is_running(0) || is_running(i)) continue;
            workers[i]->stop_job();
            results[i].emplace(workers[i]->await_result()).exceed(RunStatus::wall_limit, limits);
        }
    }
    for (std::size_t i = 0; i < workers.size(); ++i) {
        if (results[i]) continue;
        workers[i]->stop_job();
        std::ignore = workers[i]->await_result();
    }
    return results;
}

}  // namespace

WorkerExecutor& WorkerExecutor::member(std::size_t place) {
    if (place == 0) return *this;
    if (!partner_) partner_ = std::make_unique<WorkerExecutor>(workspace_);
    return partner_->member(place - 1);
}

void WorkerExecutor::dismiss_all() {
    retire_workers();
    if (partner_) partner_->dismiss_all();
}

/// A dialogue is relayed unless it proves long. If a direct one fails, it is held again for its
/// last lines alone, so that a solution gets no second chance.
Dialogue WorkerExecutor::converse(JobWithFiles solution, JobWithFiles interactor,
                                  const Approves& approves) {
    using enum Conversation::Way;
    if (!has_long_dialogues_) {
        if (auto dialogue = converse(relayed_if_short, solution, interactor, approves)) {
            return std::move(*dialogue);
        }
        has_long_dialogues_ = true;
    }
    auto dialogue = converse(direct, solution, interactor, approves);
    if (dialogue && went_well(*dialogue, approves)) return std::move(*dialogue);
    Dialogue again =
        converse(relayed, std::move(solution), std::move(interactor), approves).value();
    if (!dialogue) return again;
    if (again.solution_failed == dialogue->solution_failed && !went_well(again, approves)) {
        dialogue->last_lines = std::move(again.last_lines);
        dialogue->earlier_lines = again.earlier_lines;
    }
    return std::move(*dialogue);
}

std::optional<Dialogue> WorkerExecutor::converse(Conversation::Way way, JobWithFiles solution,
                                                 JobWithFiles interactor,
                                                 const Approves& approves) {
    Conversation conversation(way);
    solution.job.pipes = conversation.solution_pipes();
    interactor.job.pipes = conversation.interactor_pipes();
    const auto join = [](WorkerExecutor& executor, const JobWithFiles& given) {
        return Conversation::Side{executor.start(given), given.job.limits,
                                  [&](RunResult& result) { executor.complete(given.job, result); }};
    };
    try {
        auto dialogue =
            conversation.hold(join(*this, solution), join(member(1), interactor), approves);
        if (!dialogue || (!dialogue->solution.is_in_doubt && !dialogue->interactor.is_in_doubt)) {
            return dialogue;
        }
        if (dialogue->solution.is_in_doubt) solution.job = second_try(solution.job);
        if (dialogue->interactor.is_in_doubt) interactor.job = second_try(interactor.job);
        return converse(way, std::move(solution), std::move(interactor), approves);
    } catch (const Error& error) {
        dismiss_all();
        Dialogue failed{{}, {}, true};
        failed.solution.become_error(error.what());
        return failed;
    } catch (const Interrupted&) {
        dismiss_all();
        throw;
    }
}

std::vector<RunResult> WorkerExecutor::run_group(const std::vector<JobWithFiles>& group) try {
    const ScratchFolder fifos("", workspace_.path());
    for (const auto& name : group.front().fifos) {
        if (mkfifo((fifos.path() / name).c_str(), 0600) != 0) throw_errno("create", "a FIFO");
    }
    std::vector<const Worker*> workers;
    for (JobWithFiles given : group) {
        // For a warm start, the worker itself would wait for the other end of a FIFO.
        std::get<CommandLine>(given.job.program).startup_word_count = 0;
        if (auto& pipes = given.job.pipes) {
            pipes = {fifos.path() / pipes->input, fifos.path() / pipes->output};
        }
        workers.push_back(&member(workers.size()).start(given, fifos.path()));
    }
    auto ended = await_group(workers, group.back().job.limits);
    std::vector<RunResult> results(group.size());
    bool is_in_doubt = false;
    std::vector<JobWithFiles> again = group;
    for (std::size_t i = 0; i < group.size(); ++i) {
        results[i].status = RunStatus::done;
        if (!ended[i]) continue;
        member(i).complete(group[i].job, results[i] = std::move(*ended[i]));
        if (results[i].is_in_doubt) again[i].job = second_try(group[i].job);
        is_in_doubt = is_in_doubt || results[i].is_in_doubt;
    }
    return is_in_doubt ? run_group(again) : results;
} catch (...) {
    dismiss_all();  // they are in the middle of jobs
    throw;
}

}  // namespace host
