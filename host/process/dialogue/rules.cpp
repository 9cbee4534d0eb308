#include "process/dialogue/rules.hpp"

#include <limits>
#include <utility>

#include "process/run_result.hpp"

namespace host {
namespace {

using proc::Activity;

/// One sample may catch both sides just as the turn changes.
constexpr int enough_quiet_samples = 3;

}  // namespace

double DialogueRules::Side::allowed_s() const {
    return limits.wall_s().value_or(std::numeric_limits<double>::infinity());
}

Activity DialogueRules::Side::activity(const Sighting& seen) const {
    // A side that has ended keeps nobody waiting, so it counts as one that listens.
    if (has_ended()) return Activity::may_be_reading;
    const bool is_about_to_wake = seen.activity == Activity::only_reading && seen.has_unread_input;
    return is_about_to_wake ? Activity::running : seen.activity;
}

/// A program may also close its output on its way to a failure, but then it does not wait to read.
void DialogueRules::Side::note_output(const Sighting& seen) {
    if (!has_ended() && seen.has_closed_output && seen.activity >= Activity::may_be_reading) {
        has_hung_up = true;
    }
}

void DialogueRules::note_progress() {
    quiet_samples_ = 0;
    interactor_.idle_s = 0;
}

std::optional<Timeout> DialogueRules::sample(double elapsed_s, const Sighting& solution,
                                             const Sighting& interactor) {
    const double passed_s = elapsed_s - std::exchange(elapsed_s_, elapsed_s);
    solution_.note_output(solution);
    interactor_.note_output(interactor);
    const Activity solver = solution_.activity(solution);
    const Activity judge = interactor_.activity(interactor);
    const bool judge_waits =
        judge >= Activity::may_be_reading || (judge == Activity::idle && interactor.cannot_write);
    quiet_samples_ = judge_waits && solver != Activity::running ? quiet_samples_ + 1 : 0;
    if (solver == Activity::idle && solution.cannot_write && solution.has_unread_input) {
        flooding_s_ += passed_s;
    }
    if (const auto reason = why_endless()) {
        is_cut_short_ = true;
        return Timeout{Timeout::Side::solution, *reason};
    }
    if (solver == Activity::running || judge == Activity::running) return std::nullopt;

    if (judge_waits && solution_.end == End::bad) {
        is_cut_short_ = quiet_samples_ >= enough_quiet_samples;
    } else if (judge_waits && !solution_.has_ended()) {
        solution_.idle_s += passed_s;
        if (const auto reason = why_stuck(solver, judge)) {
            return Timeout{Timeout::Side::solution, *reason};
        }
    } else if (!interactor_.has_ended()) {
        interactor_.idle_s += passed_s;
        if (interactor_.idle_s <= interactor_.allowed_s()) return std::nullopt;
        return Timeout{Timeout::Side::interactor,
                       describe_excess(RunStatus::wall_limit, interactor_.limits)};
    }
    return std::nullopt;
}

/// Against a slow interactor, a solution could go on for hours within its CPU time.
std::optional<std::string> DialogueRules::why_endless() const {
    if (solution_.has_ended()) return std::nullopt;
    if (flooding_s_ > solution_.allowed_s()) return "kept writing, and did not read the replies";
    const double both_s = solution_.allowed_s() + interactor_.allowed_s();
    if (elapsed_s_ > both_s) return "kept the dialogue going for " + format_seconds(both_s);
    return std::nullopt;
}

std::optional<std::string> DialogueRules::why_stuck(Activity solution, Activity interactor) const {
    const bool is_deadlock = solution == Activity::only_reading && interactor == solution;
    const bool is_stuck = is_deadlock ? quiet_samples_ >= enough_quiet_samples
                                      : solution_.idle_s > solution_.allowed_s();
    if (!is_stuck) return std::nullopt;
    if (solution >= Activity::may_be_reading && !interactor_.has_ended()) {
        return "waited for the interactor, which was waiting for it; is a flush missing?";
    }
    return describe_excess(RunStatus::wall_limit, solution_.limits);
}

bool DialogueRules::is_over() const {
    return is_cut_short_ || interactor_.end == End::bad ||
           (interactor_.end == End::good && solution_.has_ended());
}

bool DialogueRules::solution_failed() const {
    return is_cut_short_ || (interactor_.end == End::good && solution_.end == End::bad);
}

}  // namespace host
