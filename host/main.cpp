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

template <class Options>
PluginBuild wanted_build(const Options& options) {
    PluginBuild build;
    if constexpr (requires { options.batch; }) build = wanted_build(options.batch);
    if constexpr (requires { options.settings; }) build = wanted_build(options.settings.solutions);
    if constexpr (requires { options.sanitize; }) build.sanitizes = options.sanitize;
    if constexpr (requires { options.in_process; }) build.is_for_tools = options.in_process;
    return build;
}

ExitCode run(const Words& arguments) {
    serve_if_asked(arguments, load_plugin);
    reserve_standard_streams();
    catch_interrupts();
    const Invocation invocation = parse_arguments(arguments);
    log::show_from(invocation.verbosity);
    const auto perform = [&](const auto& options) {
        return execute(options, Catalog(invocation.plugin_folders, wanted_build(options)));
    };
    const ExitCode code = std::visit(perform, invocation.command);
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
