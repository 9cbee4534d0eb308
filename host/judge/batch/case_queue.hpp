// Hands cases to the threads that judge them, and their judgements, in order, to one that reports.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>

#include "judge/batch/batch.hpp"

namespace host {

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

}  // namespace host
