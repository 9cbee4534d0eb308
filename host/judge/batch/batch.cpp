#include "judge/batch/batch.hpp"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "judge/evaluator.hpp"
#include "process/child/cores.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {
namespace {

class CaseQueue {
public:
    struct Place {
        std::size_t assignment = 0;
        std::size_t index = 0;  ///< among its cases

        auto operator<=>(const Place&) const = default;
    };

    struct Collected {
        std::vector<std::pair<Place, Judgement>> judgements;
        std::size_t finished = 0;  ///< so far, in order or not
        bool is_more_to_come = false;
    };

    CaseQueue(const std::vector<Assignment>& assignments, std::size_t threads);

    // For the judging threads.

    /// Nothing once every case has been taken or skipped.
    std::optional<Place> take();
    void finish(Place place, Judgement judgement);

    /// An exception stops the other threads too.
    void leave(std::exception_ptr thrown);

    // For the reporting thread.

    /// It waits a little first, because waking for each case would take time from the cases.
    Collected collect();
    void rethrow() const;

private:
    struct Progress {
        std::size_t taken = 0;
        std::size_t running = 0;
    };

    [[nodiscard]] std::optional<std::size_t> choose_assignment();
    [[nodiscard]] std::optional<Judgement> skipped(Place place) const;
    void advance_next_due();

    const std::vector<Assignment>& assignments_;
    std::mutex mutex_;
    std::condition_variable all_left_;
    std::vector<Progress> progress_;
    std::size_t first_open_ = 0;
    std::map<Place, Judgement> waiting_;
    Place next_due_;
    std::size_t finished_ = 0;
    std::size_t threads_;
    std::exception_ptr thrown_;
};

CaseQueue::CaseQueue(const std::vector<Assignment>& assignments, std::size_t threads)
    : assignments_(assignments), progress_(assignments.size()), threads_(threads) {
    advance_next_due();
}

/// A case that runs beside an earlier one of the same solution may turn out not to be needed, so a
/// solution whose cases may be skipped gets a second thread only if no other is waiting.
std::optional<std::size_t> CaseQueue::choose_assignment() {
    const auto is_open = [&](std::size_t i) {
        return progress_[i].taken < assignments_[i].cases.size();
    };
    while (first_open_ < assignments_.size() && !is_open(first_open_)) ++first_open_;
    if (first_open_ == assignments_.size() || thrown_) return std::nullopt;
    for (std::size_t i = first_open_; i < assignments_.size(); ++i) {
        if (is_open(i) && (!assignments_[i].skip_rule || progress_[i].running == 0)) return i;
    }
    return first_open_;
}

std::optional<Judgement> CaseQueue::skipped(Place place) const {
    const auto& rule = assignments_[place.assignment].skip_rule;
    auto reason = rule ? rule->reason_to_skip(place.index) : std::nullopt;
    if (!reason) return std::nullopt;
    return Judgement{Verdict::skipped, std::move(*reason)};
}

std::optional<CaseQueue::Place> CaseQueue::take() {
    const std::lock_guard lock(mutex_);
    while (const auto chosen = choose_assignment()) {
        const Place place{*chosen, progress_[*chosen].taken++};
        auto judgement = skipped(place);
        if (!judgement) {
            ++progress_[*chosen].running;
            return place;
        }
        waiting_.emplace(place, std::move(*judgement));
        ++finished_;
    }
    return std::nullopt;
}

void CaseQueue::finish(Place place, Judgement judgement) {
    const std::lock_guard lock(mutex_);
    if (const auto& rule = assignments_[place.assignment].skip_rule) {
        rule->note(place.index, judgement);
    }
    --progress_[place.assignment].running;
    waiting_.emplace(place, std::move(judgement));
    ++finished_;
}

void CaseQueue::leave(std::exception_ptr thrown) {
    const std::lock_guard lock(mutex_);
    if (!thrown_) thrown_ = std::move(thrown);
    if (--threads_ == 0) all_left_.notify_one();
}

void CaseQueue::advance_next_due() {
    while (next_due_.assignment < assignments_.size() &&
           next_due_.index == assignments_[next_due_.assignment].cases.size()) {
        next_due_ = {next_due_.assignment + 1, 0};
    }
}

CaseQueue::Collected CaseQueue::collect() {
    std::unique_lock lock(mutex_);
    all_left_.wait_for(lock, std::chrono::milliseconds(25), [&] { return threads_ == 0; });
    Collected collected{{}, finished_, threads_ > 0};
    // At the end there are gaps only after an interrupt, and what did finish is still wanted.
    while (!waiting_.empty() && (threads_ == 0 || waiting_.begin()->first == next_due_)) {
        auto first = waiting_.extract(waiting_.begin());
        const Place place = first.key();
        collected.judgements.emplace_back(place,
                                          skipped(place).value_or(std::move(first.mapped())));
        next_due_ = {place.assignment, place.index + 1};
        advance_next_due();
    }
    return collected;
}

void CaseQueue::rethrow() const {
    if (thrown_) std::rethrow_exception(thrown_);
}

void judge_from(CaseQueue& queue, const std::vector<Assignment>& assignments,
                const Workspace& workspace, JudgementMemo& memo, const std::stop_token& stop) {
    WorkerExecutor executor(workspace);
    while (!stop.stop_requested()) {
        const auto place = queue.take();
        if (!place) return;
        const Assignment& assignment = assignments[place->assignment];
        const Evaluator evaluator(executor, *assignment.problem);
        queue.finish(*place,
                     memo.judge(evaluator, *assignment.solution, *assignment.cases[place->index]));
    }
}

}  // namespace

void judge_in_parallel(const std::vector<Assignment>& assignments, const Workspace& workspace,
                       std::size_t jobs, const BatchListener& listener, JudgementMemo& memo) {
    std::size_t total = 0;
    for (const Assignment& assignment : assignments) total += assignment.cases.size();
    jobs = std::min(jobs, total);
    CaseQueue queue(assignments, jobs);
    const auto work = [&](const std::stop_token& stop, int core) {
        keep_to_core(core);
        try {
            judge_from(queue, assignments, workspace, memo, stop);
        } catch (...) {
            return queue.leave(std::current_exception());
        }
        queue.leave(nullptr);
    };
    std::vector<std::jthread> threads;
    const auto cores = allowed_cores();
    while (threads.size() < jobs) threads.emplace_back(work, cores[threads.size() % cores.size()]);

    for (bool more = true; more;) {
        auto collected = queue.collect();
        more = collected.is_more_to_come;
        for (auto& [place, judgement] : collected.judgements) {
            const Assignment& assignment = assignments[place.assignment];
            listener.deliver(assignment, *assignment.cases[place.index], std::move(judgement));
        }
        listener.tick(collected.finished);
    }
    queue.rethrow();
}

}  // namespace host
