#include "plugin/caller.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/system/descriptor.hpp"

namespace host {

tasks_status Caller::call_on_text(std::string_view input, const TextSink& output) const {
    const auto arguments = c_strings(function.arguments);
    Call call(state, output);
    call.input = lend(input);
    call.arguments = arguments.data();
    if (function.role == PluginFunction::Role::solver) {
        if (!plugin.abi().interact) return solve(call);
        throw Error("{} is interactive, so an input alone has no answer; use tasks test",
                    plugin.abi().id);
    }
    if (function.role == PluginFunction::Role::command) {
        const tasks_command& command = plugin.command(function.name);
        return invoke_and_time(call, command.run, command.context);
    }
    call.group = arguments.front();
    call.flags = function.strict ? TASKS_CALL_STRICT : 0;
    return invoke(call, plugin.abi().validate);
}

tasks_status Caller::converse(std::string_view input, const Pipes& pipes,
                              const TextSink& reply) const {
    const Descriptor heard = open_file(pipes.input, O_RDONLY, "open");
    const Descriptor said = open_file(pipes.output, O_WRONLY, "open");
    Call call(state, [&](std::string_view bytes) { write_all(said.get(), bytes, "the result"); });
    call.input = lend(input);
    if (function.role == PluginFunction::Role::solver) {
        call.listen_to(heard.get());
        return solve(call);
    }
    // An interactor reads on descriptor 0, since only there can the host see a deadlock at once.
    call.listen_to(dup2(heard.get(), STDIN_FILENO));
    const auto status = invoke(call, plugin.abi().interact);
    reply(wire::encode(credit_of(call)));
    return status;
}

Credit Caller::credit_of(const Call& call) const {
    return {call.given_credit, std::string(call.given_credit < 1 ? state.said() : "")};
}

tasks_status Caller::generate(Call& call, const std::string& name, DrawSource draws,
                              std::uint64_t size) const {
    Words words;
    for (const auto word : split(name, ' ')) words.emplace_back(word);
    const tasks_generator& generator = plugin.generator(words.front());
    const auto arguments = c_strings(words);
    call.arguments = arguments.data() + 1;
    call.input = {"", 0};
    call.draws = std::move(draws);
    call.input_size = size;
    return call.invoke(generator.generate, generator.context);
}

tasks_status Caller::check(Call& call, const std::string& input, const std::string& output,
                           const std::string& answer) const {
    call.input = lend(input);
    call.output = lend(output);
    call.answer = lend(answer);
    const auto status = invoke(call, plugin.abi().check);
    call.output = call.answer = {"", 0};
    return status;
}

tasks_status Caller::invoke(Call& call, tasks_function optional_function) const {
    if (!optional_function) {
        throw Error("{} has lost a function since it was read", plugin.file().name());
    }
    return call.invoke(optional_function, plugin.abi().context);
}

tasks_status Caller::invoke_and_time(Call& call, tasks_function called, const void* context) const {
    state.call_clock = {};
    const auto status = call.invoke(called, context);
    state.call_s = state.call_clock.seconds();
    return status;
}

tasks_status Caller::solve(Call& call) const {
    const tasks_solver& solver = plugin.solver(function.name);
    state.may_exit = (solver.flags & TASKS_SOLVER_MAY_EXIT) != 0;
    return invoke_and_time(call, solver.solve, solver.context);
}

}  // namespace host
