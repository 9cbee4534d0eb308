#include "process/worker/conversation.hpp"

#include <poll.h>

#include <algorithm>
#include <limits>

#include "base/error.hpp"
#include "base/system/signals.hpp"
#include "process/child/proc.hpp"
#include "process/child/watchers.hpp"

namespace host {
namespace {

using Activity = proc::Activity;

struct Speaker {
    Conversation::Side side;
    Relay& input;
    Relay& output;
    std::optional<RunResult> result{};
    double idle_s = 0;  ///< that the other side did not cause

    [[nodiscard]] pollfd reply() const { return {result ? -1 : side.worker.replies(), POLLIN, 0}; }
    [[nodiscard]] bool has_idled_too_long() const {
        return idle_s > side.limits.wall_s().value_or(idle_s);
    }

    void take_result() {
        await_result();
        side.complete(*result);
    }

    void await_result() {
        result = side.worker.await_result();
        input.lose_listener();
        output.lose_speaker();
    }

    void stop() {
        if (result) return;
        side.worker.stop_job();
        take_result();
    }

    void stop_as(RunStatus status, std::string message) {
        side.worker.stop_job();
        await_result();
        if (!result->broke_a_limit()) {
            result->status = status;
            result->message = std::move(message);
        }
        side.complete(*result);
    }
};

class DialogueRunner {
public:
    DialogueRunner(Speaker solution, Speaker interactor)
        : solution_(std::move(solution)), interactor_(std::move(interactor)) {}

    Dialogue run(const Approves& approves) {
        while (!interactor_.result && !is_cut_short_) step();
        if (!is_cut_short_ && approves(*interactor_.result)) {
            solution_.input.pass_on_the_end();
            while (!solution_.result) step();
            is_cut_short_ = !solution_.result->ok();
        }
        solution_.stop();
        interactor_.stop();
        solution_.output.advance();
        return {std::move(*solution_.result), std::move(*interactor_.result), is_cut_short_};
    }

private:
    void step() {
        std::array<pollfd, 7> watched{{solution_.reply(),
                                       interactor_.reply(),
                                       solution_.output.wanted_input(),
                                       solution_.output.wanted_room(),
                                       interactor_.output.wanted_input(),
                                       interactor_.output.wanted_room(),
                                       {interrupt_descriptor(), POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), LimitWatcher::interval_ms) < 0 && errno != EINTR) {
            throw_errno("wait for", "a dialogue");
        }
        throw_if_interrupted();
        if ((watched[2].revents | watched[3].revents) != 0) solution_.output.advance();
        if ((watched[4].revents | watched[5].revents) != 0) interactor_.output.advance();
        if (watched[0].revents != 0) solution_.take_result();
        if (watched[1].revents != 0) interactor_.take_result();
        if (std::ranges::any_of(watched, &pollfd::revents)) {
            calm_samples_ = 0;
            interactor_.idle_s = 0;
        }

        if (!solution_.result && solution_.output.bytes() > size_limit) {
            solution_.stop_as(RunStatus::output_limit,
                              describe_excess(RunStatus::output_limit, {}));
        }
        // After a failure the end is held back, since the interactor would reject the silence.
        if (solution_.result && solution_.result->ok()) interactor_.input.pass_on_the_end();
        if (since_sample_.seconds() * 1000 >= LimitWatcher::interval_ms) sample();
    }

    void sample() {
        since_sample_ = {};
        const double before_s = std::exchange(elapsed_s_, clock_.advance());
        const Activity its = activity_of(solution_);
        const Activity others = activity_of(interactor_);
        if (others != Activity::running) interactor_.output.watch_for_the_end();
        const bool is_its_turn = others >= Activity::may_be_reading ||
                                 (others == Activity::idle && solution_.input.is_backed_up());
        calm_samples_ = is_its_turn && its != Activity::running ? calm_samples_ + 1 : 0;
        const double passed_s = elapsed_s_ - before_s;
        if (!solution_.result && stop_solution_if_endless(its, passed_s)) return;
        if (its == Activity::running || others == Activity::running) return;

        if (solution_.result && !solution_.result->ok() && is_its_turn) {
            is_cut_short_ = calm_samples_ >= enough_samples;
        } else if (is_its_turn && !solution_.result) {
            solution_.idle_s += passed_s;
            stop_solution_if_stuck(its, others);
        } else if (interactor_.idle_s += passed_s; interactor_.has_idled_too_long()) {
            interactor_.stop_as(RunStatus::wall_limit,
                                describe_excess(RunStatus::wall_limit, interactor_.side.limits));
        }
    }

    /// Against a slow interactor, it could go on for hours within its CPU time.
    bool stop_solution_if_endless(Activity its, double passed_s) {
        const bool ignores_replies = its == Activity::idle && solution_.output.is_backed_up() &&
                                     solution_.input.has_unheard_bytes();
        if (ignores_replies) flooding_s_ += passed_s;
        const double own_s = solution_.side.limits.wall_s().value_or(unlimited);
        const double both_s = own_s + interactor_.side.limits.wall_s().value_or(unlimited);
        if (flooding_s_ <= own_s && elapsed_s_ <= both_s) return false;
        solution_.stop_as(RunStatus::wall_limit,
                          flooding_s_ > own_s
                              ? "kept writing, and did not read the replies"
                              : "kept the dialogue going for " + format_seconds(both_s));
        is_cut_short_ = true;
        return true;
    }

    void stop_solution_if_stuck(Activity its, Activity others) {
        const bool is_deadlock = its == Activity::only_reading && others == its;
        if (is_deadlock ? calm_samples_ < enough_samples : !solution_.has_idled_too_long()) return;
        const bool both_wait = its >= Activity::may_be_reading && !interactor_.result;
        solution_.stop_as(RunStatus::wall_limit,
                          both_wait
                              ? "waited for the interactor, which was waiting for it; is a "
                                "flush missing?"
                              : describe_excess(RunStatus::wall_limit, solution_.side.limits));
    }

    /// One that has ended is as patient as one that reads.
    static Activity activity_of(const Speaker& speaker) {
        if (speaker.result) return Activity::may_be_reading;
        const Activity activity = proc::activity_below(speaker.side.worker.id());
        const bool is_about_to_wake =
            activity == Activity::only_reading && speaker.input.has_unheard_bytes();
        return is_about_to_wake ? Activity::running : activity;
    }

    static constexpr int enough_samples = 3;
    static constexpr double unlimited = std::numeric_limits<double>::infinity();

    Speaker solution_;
    Speaker interactor_;
    bool is_cut_short_ = false;  ///< by the solution's failure
    AwakeClock clock_;
    double elapsed_s_ = 0;
    double flooding_s_ = 0;
    Stopwatch since_sample_;
    int calm_samples_ = 0;
};

}  // namespace

Dialogue Conversation::hold(Side solution, Side interactor, const Approves& approves) {
    Dialogue dialogue =
        DialogueRunner({solution, said_, asked_}, {interactor, asked_, said_}).run(approves);
    dialogue.last_lines = transcript_.last_lines();
    return dialogue;
}

}  // namespace host
