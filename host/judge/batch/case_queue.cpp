#include "judge/batch/case_queue.hpp"

namespace host {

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

}  // namespace host
