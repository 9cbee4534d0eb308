#include "process/worker/conversation.hpp"

#include <poll.h>

#include <algorithm>
#include <array>
#include <bit>

#include "base/error.hpp"
#include "base/system/signals.hpp"
#include "process/child/cores.hpp"
#include "process/child/watchers.hpp"
#include "process/dialogue/rules.hpp"

namespace host {
namespace {

struct Speaker {
    Conversation::Side side;
    Relay& input;
    Relay& output;
    std::optional<RunResult> result{};

    [[nodiscard]] pollfd reply() const { return {result ? -1 : side.worker.replies(), POLLIN, 0}; }

    [[nodiscard]] Sighting look() const {
        if (result) return {proc::Activity::idle};
        const proc::Activity activity = proc::activity_below(side.worker.id());
        // A job that has stopped running has opened its output.
        if (activity != proc::Activity::running) output.watch_for_the_end();
        return {activity, input.has_unheard_bytes(), output.is_backed_up(), output.is_closed()};
    }

    /// `status` and `why` are given if the host stopped the job for a limit that only it can see.
    const RunResult& take_result(std::optional<RunStatus> status = {},
                                 const std::string& why = "") {
        result = side.worker.await_result();
        input.lose_listener();
        output.lose_speaker();
        if (status && !result->broke_a_limit()) result->end_as(*status, why);
        side.complete(*result);
        return *result;
    }

    const RunResult& stop(std::optional<RunStatus> status = {}, const std::string& why = "") {
        if (result) return *result;
        side.worker.stop_job();
        return take_result(status, why);
    }
};

/// Passes the bytes, and tells the rules what happens.
struct DialogueRunner {
    Speaker solution;
    Speaker interactor;
    const Approves& approves;
    Conversation::Way way;
    const Transcript& transcript;
    bool is_given_up = false;
    DialogueRules rules{solution.side.limits, interactor.side.limits};
    AwakeClock clock{};
    Stopwatch since_sample{};
    std::size_t polls = 0;

    std::optional<Dialogue> run() {
        constexpr std::size_t most_relayed_turns = 400;
        while (!rules.is_over() && !is_given_up) {
            if (rules.solution_may_see_end()) solution.input.pass_on_the_end();
            if (rules.interactor_may_see_end()) interactor.input.pass_on_the_end();
            await_events();
            if (since_sample.seconds() * 1000 >= LimitWatcher::interval_ms) sample();
            if (way == Conversation::Way::direct) bring_to_one_core();
            if (way == Conversation::Way::relayed_if_short &&
                transcript.count_turns() > most_relayed_turns && !solution.result &&
                !interactor.result) {
                is_given_up = true;
            }
        }
        Dialogue dialogue{solution.stop(), interactor.stop(), rules.solution_failed()};
        solution.output.advance();
        return is_given_up ? std::nullopt : std::optional(std::move(dialogue));
    }

    /// On two cores, each turn would cost a wake-up. The jobs take a moment to start, and may start
    /// threads.
    void bring_to_one_core() {
        if (!std::has_single_bit(++polls)) return;
        for (const Speaker* speaker : {&solution, &interactor}) {
            std::ranges::for_each(proc::threads_below(speaker->side.worker.id()), share_core_with);
        }
    }

    void await_events() {
        std::array<pollfd, 7> watched{{solution.reply(),
                                       interactor.reply(),
                                       solution.output.wanted_input(),
                                       solution.output.wanted_room(),
                                       interactor.output.wanted_input(),
                                       interactor.output.wanted_room(),
                                       {interrupt_descriptor(), POLLIN, 0}}};
        const int timeout_ms =
            way == Conversation::Way::direct && polls < 4 ? 1 : LimitWatcher::interval_ms;
        if (poll(watched.data(), watched.size(), timeout_ms) < 0 && errno != EINTR) {
            throw_errno("wait for", "a dialogue");
        }
        throw_if_interrupted();
        if ((watched[2].revents | watched[3].revents) != 0) solution.output.advance();
        if ((watched[4].revents | watched[5].revents) != 0) interactor.output.advance();
        if (watched[0].revents != 0) rules.note_solution_ended(solution.take_result().ok());
        if (watched[1].revents != 0) {
            rules.note_interactor_ended(approves(interactor.take_result()));
        }
        if (std::ranges::any_of(watched, &pollfd::revents)) rules.note_progress();
        if (!solution.result && solution.output.bytes() > size_limit) {
            solution.stop(RunStatus::output_limit, describe_excess(RunStatus::output_limit, {}));
            rules.note_solution_ended(false);
        }
    }

    void sample() {
        since_sample = {};
        const auto timeout = rules.sample(clock.advance(), solution.look(), interactor.look());
        is_given_up = timeout && way == Conversation::Way::direct;
        if (!timeout || is_given_up) return;
        if (timeout->side == Timeout::Side::solution) {
            solution.stop(RunStatus::wall_limit, timeout->reason);
            rules.note_solution_ended(false);
        } else {
            interactor.stop(RunStatus::wall_limit, timeout->reason);
            rules.note_interactor_ended(false);
        }
    }
};

}  // namespace

std::optional<Dialogue> Conversation::hold(Side solution, Side interactor,
                                           const Approves& approves) {
    auto dialogue = DialogueRunner{{std::move(solution), said_, asked_},
                                   {std::move(interactor), asked_, said_},
                                   approves,
                                   way_,
                                   transcript_}
                        .run();
    if (!dialogue) return dialogue;
    dialogue->last_lines = transcript_.last_lines();
    dialogue->earlier_lines =
        transcript_.count_lines() -
        static_cast<std::size_t>(std::ranges::count(dialogue->last_lines, '\n'));
    return dialogue;
}

}  // namespace host
