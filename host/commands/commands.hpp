// The commands. Each is in the file of its name.
#pragma once

#include "base/error.hpp"
#include "base/system/terminal.hpp"
#include "commands/shared/context.hpp"

namespace host {

inline ExitCode execute(const PrintOptions& options, const Context& /*context*/) {
    print(options.text);
    return ExitCode::success;
}

ExitCode execute(const RunOptions& options, const Context& context);
ExitCode execute(const ListOptions& options, const Context& context);
ExitCode execute(const InfoOptions& options, const Context& context);
ExitCode execute(const ValidateOptions& options, const Context& context);
ExitCode execute(const GenOptions& options, const Context& context);
ExitCode execute(const ExplainOptions& options, const Context& context);
ExitCode execute(const CallOptions& options, const Context& context);
ExitCode execute(const TestOptions& options, const Context& context);
ExitCode execute(const StressOptions& options, const Context& context);
ExitCode execute(const BenchOptions& options, const Context& context);
ExitCode execute(const ReportOptions& options, const Context& context);
ExitCode execute(const NewOptions& options, const Context& context);
ExitCode execute(const CheckOptions& options, const Context& context);
ExitCode execute(const InstallOptions& options, const Context& context);
ExitCode execute(const ListenOptions& options, const Context& context);
ExitCode execute(const ExportOptions& options, const Context& context);
ExitCode execute(const PathsOptions& options, const Context& context);

}  // namespace host
