#include "plugin/caller.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace host {

tasks_status Caller::call_on_text(const std::string& input, int output) const {
    std::vector<const char*> arguments(function.arguments.size() + 1);
    std::ranges::transform(function.arguments, arguments.begin(), &std::string::c_str);
    Call call(state, output);
    call.input = lend(input);
    call.arguments = arguments.data();
    const auto timed = [&](tasks_function called, const void* context) {
        state.call_clock = {};
        const auto status = call.invoke(called, context);
        state.call_s = state.call_clock.seconds();
        return status;
    };
    if (function.role == PluginFunction::Role::solver) {
        const tasks_solver& solver = plugin.solver(function.name);
        state.may_exit = (solver.flags & TASKS_SOLVER_MAY_EXIT) != 0;
        return timed(solver.solve, solver.context);
    }
    if (function.role == PluginFunction::Role::command) {
        const tasks_command& command = plugin.command(function.name);
        return timed(command.run, command.context);
    }
    return invoke(call, plugin.abi().validate);
}

tasks_status Caller::generate(Call& call, DrawSource draws, std::uint64_t size) const {
    call.input = {"", 0};
    call.draws = draws;
    call.input_size = size;
    return invoke(call, plugin.abi().generate);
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
        throw Error("{} has lost a function since it was read", plugin.file().path.native());
    }
    return call.invoke(optional_function, plugin.abi().context);
}

}  // namespace host
