// The `main`s of an exported package's validators, which are called as Kattis's format says.
#pragma once

#include "tasks/standalone/call.hpp"

namespace tasks::standalone {

inline constexpr int kattis_accepts = 42;
inline constexpr int kattis_rejects = 43;

/// Called as `validator [--group NAME] < input`.
inline int validate_input(int count, char** arguments) {
    const tasks_plugin& plugin = *tasks_plugin_entry();
    Call call;
    call.flags = TASKS_CALL_STRICT;
    if (count > 2 && std::strcmp(arguments[1], "--group") == 0) call.group = arguments[2];
    call.input = read_all(STDIN_FILENO);
    const tasks_status status = call.invoke(plugin.validate, plugin.context);
    if (status == TASKS_DONE) return kattis_accepts;
    std::fprintf(stderr, "%s\n", call.reason(call.input).c_str());
    return status == TASKS_REFUSED ? kattis_rejects : 1;
}

/// The checker or the interactor, called as `validator input answer feedback/ [POINTS]`. With no
/// points for the case, partial credit is a rejection.
inline int validate_output(int count, char** arguments) {
    if (count < 4) {
        std::fputs("usage: validator input answer feedback/ < output\n", stderr);
        return 1;
    }
    const auto feedback = [&](const char* name) {
        return create_file((std::string(arguments[3]) + '/' + name).c_str());
    };
    Call call(take_standard_output());
    const tasks_plugin& plugin = *tasks_plugin_entry();
    call.input = read_all(open_file(arguments[1]));
    call.answer = read_all(open_file(arguments[2]));
    if (plugin.interact) {
        std::signal(SIGPIPE, SIG_IGN);
        call.start_listening();
    } else {
        call.output = read_all(STDIN_FILENO);
    }
    const auto status =
        call.invoke(plugin.interact ? plugin.interact : plugin.check, plugin.context);
    const bool is_share = call.share >= 0 && call.share <= 1;
    const auto reason = is_share ? call.reason(call.output) : "the credit is not from 0 to 1";
    if (!reason.empty()) dprintf(feedback("judgemessage.txt"), "%s\n", reason.c_str());
    if (status == TASKS_REFUSED) return kattis_rejects;
    if (status != TASKS_DONE || !is_share) return 1;
    if (count == 4 || call.share == 0) return call.share == 1 ? kattis_accepts : kattis_rejects;
    dprintf(feedback("score.txt"), "%.17g\n", call.share * std::strtod(arguments[4], nullptr));
    return kattis_accepts;
}

}  // namespace tasks::standalone
