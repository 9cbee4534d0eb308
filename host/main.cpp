#include "base/log.hpp"
#include "base/signals.hpp"
#include "base/terminal.hpp"
#include "cli/cli.hpp"
#include "commands/commands.hpp"
#include "config.hpp"
#include "plugin/library.hpp"
#include "process/serve.hpp"

namespace host {
namespace {

ExitCode run(const Words& arguments) {
    serve_if_asked(arguments, load_plugin);
    reserve_standard_streams();
    catch_interrupts();
    const Invocation invocation = parse_arguments(arguments);
    log::show_from(invocation.verbosity);
    const Catalog catalog(invocation.plugin_folders);
    const ExitCode code = std::visit([&](const auto& options) { return execute(options, catalog); },
                                     invocation.command);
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
