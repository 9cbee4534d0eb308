#include "plugin/library.hpp"

#include <memory>

#include "plugin/caller.hpp"
#include "plugin/description.hpp"
#include "plugin/loops.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

// Each `answer` fills in the reply to one kind of request. See loops.hpp for the others.

tasks_status answer(const Caller& caller, const request::Describe& /*request*/, Problem& reply) {
    reply = describe(caller.plugin);
    return TASKS_DONE;
}

tasks_status answer(const Caller& caller, const request::Check& request,
                    std::monostate& /*reply*/) {
    std::string ignored;
    Call call(caller.state, ignored);
    return caller.check(call, request.input, request.output, request.answer);
}

tasks_status answer(const Caller& caller, const request::Explain& request, Explanation& reply) {
    Call call(caller.state, reply.answer);
    call.input = lend(request.input);
    const auto status = caller.invoke(call, caller.plugin.abi().explain);
    reply.pictures = std::move(call.pictures);
    return status;
}

tasks_status answer(const Caller& caller, const request::Generate& request, Generated& reply) {
    DrawSource draws(request.origin);
    if (request.records_draws) draws.record_in(reply.draws);
    if (request.script) draws.follow(*request.script);
    Call call(caller.state, reply.input);
    return caller.generate(call, caller.function.name, std::move(draws), request.origin.size);
}

tasks_status serve_request(const Caller& caller, std::string_view encoded, const Sink& output) {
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
    return [plugin = std::make_shared<const Plugin>(file)](const Job& job, std::string_view input,
                                                           const Sink& output, JobState& state) {
        state.phase = JobState::Phase::running;
        const Caller caller{*plugin, job.function(), state};
        finish(state, job.is_request ? serve_request(caller, input, output)
                      : job.pipes    ? caller.converse(input, *job.pipes)
                                     : caller.call_on_text(input, output));
    };
}

}  // namespace host
