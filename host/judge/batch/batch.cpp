#include "judge/batch/batch.hpp"

#include <future>
#include <mutex>
#include <numeric>

#include "judge/evaluator.hpp"
#include "process/worker/pool.hpp"

namespace host {
namespace {

/// Hands cases to the threads that judge them, and their judgements, in order, to one that reports.
class CaseQueue {
public:
    struct Place {
        std::size_t assignment = 0;
        std::size_t index = 0;  ///< among its cases

        auto operator<=>(const Place&) const = default;
    };

    explicit CaseQueue(const std::vector<Assignment>& assignments)
        : assignments_(assignments), progress_(assignments.size()) {}

    /// Nothing once every case has been taken or skipped.
    std::optional<Place> take() {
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

    void finish(Place place, Judgement judgement) {
        const std::lock_guard lock(mutex_);
        if (const auto& rule = assignments_[place.assignment].skip_rule) {
            rule->note(place.index, judgement);
        }
        --progress_[place.assignment].running;
        waiting_.emplace(place, std::move(judgement));
        ++finished_;
    }

    /// Those whose turn has come. At the end there are gaps only after an interrupt, and what did
    /// finish is still wanted.
    std::vector<std::pair<Place, Judgement>> collect(bool is_last) {
        const std::lock_guard lock(mutex_);
        std::vector<std::pair<Place, Judgement>> due;
        while (!waiting_.empty() && (is_last || is_next_due(waiting_.begin()->first))) {
            auto first = waiting_.extract(waiting_.begin());
            const Place place = first.key();
            due.emplace_back(place, skipped(place).value_or(std::move(first.mapped())));
            next_due_ = {place.assignment, place.index + 1};
        }
        return due;
    }

    /// So far, in order or not.
    [[nodiscard]] std::size_t finished() const { return finished_; }

private:
    struct Counts {
        std::size_t taken = 0;
        std::size_t running = 0;
    };

    /// A case that runs beside an earlier one of the same solution may turn out not to be needed,
    /// so a solution whose cases may be skipped gets a second thread only if no other is waiting.
    std::optional<std::size_t> choose_assignment() {
        const auto is_open = [&](std::size_t i) {
            return progress_[i].taken < assignments_[i].cases.size();
        };
        while (first_open_ < assignments_.size() && !is_open(first_open_)) ++first_open_;
        if (first_open_ == assignments_.size()) return std::nullopt;
        for (std::size_t i = first_open_; i < assignments_.size(); ++i) {
            if (is_open(i) && (!assignments_[i].skip_rule || progress_[i].running == 0)) return i;
        }
        return first_open_;
    }

    [[nodiscard]] std::optional<Judgement> skipped(Place place) const {
        const auto& rule = assignments_[place.assignment].skip_rule;
        auto reason = rule ? rule->reason_to_skip(place.index) : std::nullopt;
        if (!reason) return std::nullopt;
        return Judgement{Verdict::skipped, std::move(*reason)};
    }

    bool is_next_due(Place place) {
        while (next_due_.index == assignments_[next_due_.assignment].cases.size()) {
            next_due_ = {next_due_.assignment + 1, 0};
        }
        return place == next_due_;
    }

    const std::vector<Assignment>& assignments_;
    std::mutex mutex_;
    std::vector<Counts> progress_;
    std::size_t first_open_ = 0;
    std::map<Place, Judgement> waiting_;
    Place next_due_;
    std::atomic<std::size_t> finished_ = 0;
};

/// Runs a solution once for all the cases that are alike. Any number of threads may share one.
class AlikeCases {
public:
    /// If another thread is judging the same, it waits for that.
    Judgement judge(Executor& executor, const Assignment& assignment, std::size_t index) {
        const PreparedProblem& problem = *assignment.problem;
        const PreparedSolution& solution = *assignment.solution;
        if (solution.known.contains(index)) return solution.known.at(index);
        const auto run = [&] {
            return Evaluator(executor, problem).judge(solution, problem.cases[index]);
        };
        if (problem.first_alike.empty()) return run();
        std::packaged_task<Judgement()> task(run);
        std::unique_lock lock(mutex_);
        const auto [entry, is_first] =
            known_.try_emplace({&solution, problem.first_alike[index]}, task.get_future());
        const std::shared_future<Judgement> judgement = entry->second;
        lock.unlock();
        if (is_first) task();
        return judgement.get();
    }

private:
    std::mutex mutex_;
    std::map<std::pair<const PreparedSolution*, std::size_t>, std::shared_future<Judgement>> known_;
};

Judgement recall_or_judge(Executor& executor, AlikeCases& alike, const Assignment& assignment,
                          std::size_t index) {
    if (!assignment.earlier) return alike.judge(executor, assignment, index);
    const Evaluator evaluator(executor, *assignment.problem);
    if (auto recalled = assignment.earlier->recall(evaluator, index)) return std::move(*recalled);
    std::string output;
    Judgement judgement =
        assignment.earlier->checks_again()
            ? evaluator.judge(*assignment.solution, assignment.problem->cases[index], &output)
            : alike.judge(executor, assignment, index);
    assignment.earlier->note(index, judgement, std::move(output));
    return judgement;
}

}  // namespace

std::vector<std::size_t> every_case_of(const PreparedProblem& problem) {
    std::vector<std::size_t> indices(problem.cases.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

void judge_in_parallel(const std::vector<Assignment>& assignments, const Workspace& workspace,
                       std::optional<std::size_t> jobs, const BatchListener& listener) {
    std::size_t total = 0;
    for (const Assignment& assignment : assignments) total += assignment.cases.size();
    CaseQueue queue(assignments);
    AlikeCases alike;
    const auto judge_one = [&](Executor& executor) {
        const auto place = queue.take();
        if (!place) return false;
        const Assignment& assignment = assignments[place->assignment];
        queue.finish(*place,
                     recall_or_judge(executor, alike, assignment, assignment.cases[place->index]));
        return true;
    };
    const auto report = [&](bool is_last) {
        for (auto& [place, judgement] : queue.collect(is_last)) {
            const Assignment& assignment = assignments[place.assignment];
            listener.deliver(assignment, assignment.cases[place.index], std::move(judgement));
        }
        listener.tick(queue.finished(), total);
    };
    Pool(workspace, jobs, total).run(judge_one, report);
}

}  // namespace host
