// When a dialogue is over, and whose fault it is if it never ends. No process is touched here.
//
// The outcome depends on what the two sides did, and never on which of them happened to exit first.
#pragma once

#include <optional>
#include <string>

#include "model/limits.hpp"
#include "process/child/proc.hpp"

namespace host {

/// What one side of a dialogue is doing, at the moment of a sample.
struct Sighting {
    proc::Activity activity = proc::Activity::running;  ///< ignored once the side has ended
    bool has_unread_input = false;
    bool cannot_write = false;  ///< since the other side has left too much unread
    bool has_closed_output = false;
};

/// A side that has to be stopped for taking too much real time.
struct Timeout {
    enum class Side : std::uint8_t { solution, interactor };

    Side side;
    std::string reason;
};

/// Tell it what happens, and `sample` both sides every few milliseconds, until it `is_over`.
class DialogueRules {
public:
    DialogueRules(const Limits& solution, const Limits& interactor)
        : solution_{solution}, interactor_{interactor} {}

    /// Bytes have passed, or a side has ended.
    void note_progress();
    void note_solution_ended(bool ok) { solution_.end = ok ? End::good : End::bad; }
    void note_interactor_ended(bool approves) { interactor_.end = approves ? End::good : End::bad; }

    /// `elapsed_s` counts from the start. The caller stops any side that is named, and notes its
    /// end.
    std::optional<Timeout> sample(double elapsed_s, const Sighting& solution,
                                  const Sighting& interactor);

    /// A side is shown the end of its input once the other has ended well, or has closed its output
    /// and reads. Never because of a failure: the interactor would reject the silence, and hide it.
    [[nodiscard]] bool solution_may_see_end() const { return interactor_.has_said_all(); }
    [[nodiscard]] bool interactor_may_see_end() const { return solution_.has_said_all(); }

    [[nodiscard]] bool is_over() const;

    /// Once it is over: the solution failed, and the interactor had no objection.
    [[nodiscard]] bool solution_failed() const;

private:
    enum class End : std::uint8_t { not_yet, good, bad };

    struct Side {
        Limits limits;
        End end = End::not_yet;
        double idle_s = 0;         ///< that the other side did not cause
        bool has_hung_up = false;  ///< it closed its output, and then waited to read

        void note_output(const Sighting& seen);
        [[nodiscard]] bool has_said_all() const { return end == End::good || has_hung_up; }
        [[nodiscard]] bool has_ended() const { return end != End::not_yet; }
        [[nodiscard]] double allowed_s() const;
        [[nodiscard]] proc::Activity activity(const Sighting& seen) const;
    };

    [[nodiscard]] std::optional<std::string> why_endless() const;
    [[nodiscard]] std::optional<std::string> why_stuck(proc::Activity solution,
                                                       proc::Activity interactor) const;

    Side solution_;
    Side interactor_;
    double elapsed_s_ = 0;
    double flooding_s_ = 0;      ///< in which the solution could not write, and would not read
    int quiet_samples_ = 0;      ///< in a row, in which the interactor waited and nothing ran
    bool is_cut_short_ = false;  ///< by the solution's failure, while the interactor still runs
};

}  // namespace host
