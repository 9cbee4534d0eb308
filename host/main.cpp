#include "base/files/used_files.hpp"
#include "base/system/log.hpp"
#include "base/system/signals.hpp"
#include "base/system/terminal.hpp"
#include "cli/cli.hpp"
#include "commands/commands.hpp"
#include "config.hpp"
#include "plugin/library.hpp"
#include "process/worker/serve.hpp"

namespace host {
namespace {

ExitCode run(const Words& arguments) {
    serve_if_asked(arguments, load_plugin);
    reserve_standard_streams();
    catch_interrupts();
    report_used_files_if_asked();
    const Invocation typed = parse_arguments(arguments);
    log::show_from(typed.verbosity);
    const auto parse_over = [&](const Paths& settings_files) {
        Invocation invocation = parse_arguments(arguments, settings_files);
        log::show_from(invocation.verbosity);
        return std::move(invocation.command);
    };
    const Context context(arguments, typed.command, parse_over, typed.plugin_folders);
    const ExitCode code = std::visit([&](const auto& options) { return execute(options, context); },
                                     context.options());
    throw_if_interrupted();
    return code;
}

}  // namespace
}  // namespace host

int main(int argc, char** argv) {
    host::ExitCode code = host::ExitCode::error;
    try {
        code = host::run({argv + 1, argv + argc});
    } catch (const host::Interrupted&) {
        host::die_of_interrupt();
    } catch (const host::Error& error) {
        host::log::write(host::log::Level::error, error.what());
        code = error.code();
    } catch (const std::exception& error) {
        host::log::write(host::log::Level::error, error.what());
    }
    // Nothing is buffered, so exit handlers would only cost page faults, unless one seeks leaks.
    if constexpr (!host::config::sanitized) std::_Exit(static_cast<int>(code));
    return static_cast<int>(code);
}
