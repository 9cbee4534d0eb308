#include "plugin/library.hpp"

#include <memory>
#include <utility>

#include "base/files/read_file.hpp"
#include "base/system/core_wait.hpp"
#include "plugin/caller.hpp"
#include "plugin/description.hpp"
#include "plugin/drawn_inputs.hpp"
#include "plugin/requests.hpp"
#include "plugin/supplied_read.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

// Each `answer` fills in the reply to one kind of request.

tasks_status answer(const Caller& caller, const request::GenerateMany& request, Words& inputs) {
    const Stopwatch clock;
    std::size_t bytes = 0;
    do {
        const DrawSource draws({request.first.seed + inputs.size()});
        Call call(caller.state, inputs.emplace_back());
        if (const auto status =
                caller.generate(call, caller.function.name, draws, request.first.size)) {
            return status;
        }
        bytes += inputs.back().size();
    } while (inputs.size() < request.count && bytes < request.bytes &&
             clock.seconds() < request.seconds);
    return TASKS_DONE;
}

tasks_status answer(const Caller& caller, const request::Loop& request, LoopOutputs& reply) {
    const tasks_solver& solver = caller.plugin.solver(caller.function.name);
    const Words& inputs = request.inputs;
    const std::size_t calls = request.warm_up_calls + request.timed_calls;

    // Every output is kept until the clock has stopped. Filling the buffers now keeps their page
    // faults out of the timing.
    std::string outputs(16 * calls, '\0');
    outputs.clear();
    std::vector<std::size_t> ends(calls + 1);
    Call call(caller.state, outputs);
    WorkStopwatch clock;
    for (std::size_t done = 0, next = 0; done < calls; ++done) {
        if (done == request.warm_up_calls) clock = {};
        caller.state.progress.store(next, std::memory_order_relaxed);
        call.input = lend(inputs[next]);
        if (const auto status = call.invoke(solver.solve, solver.context)) return status;
        ends[done + 1] = outputs.size();
        if (++next == inputs.size()) next = 0;
    }
    reply.seconds = clock.seconds();
    for (std::size_t done = 0; done < calls; ++done) {
        const std::size_t input = done % inputs.size();
        auto output = outputs.substr(ends[done], ends[done + 1] - ends[done]);
        if (done == input || output != reply.outputs[input].text) {
            reply.outputs.push_back({input, std::move(output)});
        }
    }
    return TASKS_DONE;
}

tasks_status answer(const Caller& caller, const request::SolveGenerated& request,
                    std::vector<OutputAndAnswer>& pairs) {
    constexpr std::size_t most_kept_bytes = mebibyte;  // they count toward the memory limit
    const tasks_solver& solver = caller.plugin.solver(caller.function.name);
    const tasks_solver& reference = caller.plugin.solver(request.reference);
    std::string text;
    Call call(caller.state, text);
    const Stopwatch clock;
    std::size_t kept_bytes = 0;
    auto& index = caller.state.progress;
    index = request.first;
    do {
        const GeneratorCall origin = request.schedule.at(index);
        if (const auto status = caller.generate(call, request.generators.at(origin.generator),
                                                DrawSource(origin), origin.size)) {
            return status;
        }
        const auto input = as_input(std::exchange(text, {}), request.raw_input);
        call.input = lend(input);
        if (const auto status = call.invoke(reference.solve, reference.context)) return status;
        auto right = std::exchange(text, {});
        if (const auto status = call.invoke(solver.solve, solver.context)) return status;
        auto output = std::exchange(text, {});
        if (!request.uses_checker) {
            kept_bytes += sizeof(OutputAndAnswer) + output.size() + right.size();
            pairs.push_back({std::move(output), std::move(right)});
        } else if (const auto status = caller.check(call, input, output, right)) {
            return status;
        }
        if (call.given_credit < 1) return TASKS_REFUSED;
    } while (++index < request.end && kept_bytes < most_kept_bytes &&
             clock.seconds() < request.seconds);
    return TASKS_DONE;
}

tasks_status answer(const Caller& caller, const request::Describe& /*request*/, Problem& reply) {
    reply = describe(caller.plugin);
    return TASKS_DONE;
}

tasks_status answer(const Caller& caller, const request::Check& request, Credit& reply) {
    std::string ignored;
    Call call(caller.state, ignored);
    const auto status = caller.check(call, request.input, request.output, request.answer);
    reply = caller.credit_of(call);
    return status;
}

tasks_status answer(const Caller& caller, const request::Explain& request, Explanation& reply) {
    Call call(caller.state, reply.answer);
    call.input = lend(request.input);
    const auto status = caller.invoke(call, caller.plugin.abi().explain);
    reply.pictures = std::move(call.pictures);
    return status;
}

tasks_status answer(const Caller& caller, const request::Generate& request, Generated& reply) {
    if (const auto& shape = caller.function.drawn_shape) {
        reply = draw_input(caller, *shape, request);
        return TASKS_DONE;
    }
    DrawSource draws(request.origin);
    if (request.records_draws) draws.record_in(reply.draws);
    if (request.script) draws.follow(*request.script);
    Call call(caller.state, reply.input);
    return caller.generate(call, caller.function.name, std::move(draws), request.origin.size);
}

tasks_status answer(const Caller& caller, const request::SurveyReads& request, InputShape& reply) {
    reply = survey_reads(caller, request.samples);
    return TASKS_DONE;
}

tasks_status answer(const Caller& caller, const request::WatchBounds& request,
                    std::vector<ReachedBounds>& reply) {
    if (asks_for_its_input(caller.plugin)) reply = find_reached_bounds(caller, request.input);
    return TASKS_DONE;
}

tasks_status serve_request(const Caller& caller, std::string_view encoded, const TextSink& output) {
    const auto serve = [&]<class Kind>(const Kind& request) {
        typename Kind::Reply reply{};
        const tasks_status status = answer(caller, request, reply);
        if (status == TASKS_DONE) output(wire::encode(reply));
        return status;
    };
    return std::visit(serve, wire::decode<Request>(encoded));
}

void finish(JobState& state, tasks_status status) {
    if (status == TASKS_DONE) return state.finish(RunStatus::done);
    if (state.said().empty()) state.say(format("it returned status {} and gave no reason", status));
    state.finish(status == TASKS_REFUSED ? RunStatus::refused : RunStatus::failed);
}

}  // namespace

Library load_plugin(const PluginFile& file) {
    return [plugin = std::make_shared<const Plugin>(file)](
               const Job& job, std::string_view input, const TextSink& output, JobState& state) {
        state.phase = JobState::Phase::running;
        const Caller caller{*plugin, job.function(), state};
        finish(state, job.is_request ? serve_request(caller, input, output)
                      : job.pipes    ? caller.converse(input, *job.pipes, output)
                                     : caller.call_on_text(input, output));
    };
}

}  // namespace host
