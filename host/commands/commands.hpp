// The commands. Each is in the file of its name.
#pragma once

#include "base/error.hpp"
#include "base/system/terminal.hpp"
#include "commands/shared/options.hpp"
#include "problems/catalog.hpp"

namespace host {

inline ExitCode execute(const PrintOptions& options, const Catalog& /*catalog*/) {
    print(options.text);
    return ExitCode::success;
}

ExitCode execute(const RunOptions& options, const Catalog& catalog);
ExitCode execute(const ListOptions& options, const Catalog& catalog);
ExitCode execute(const InfoOptions& options, const Catalog& catalog);
ExitCode execute(const ValidateOptions& options, const Catalog& catalog);
ExitCode execute(const GenOptions& options, const Catalog& catalog);
ExitCode execute(const ExplainOptions& options, const Catalog& catalog);
ExitCode execute(const CallOptions& options, const Catalog& catalog);
ExitCode execute(const TestOptions& options, const Catalog& catalog);
ExitCode execute(const StressOptions& options, const Catalog& catalog);
ExitCode execute(const BenchOptions& options, const Catalog& catalog);
ExitCode execute(const ReportOptions& options, const Catalog& catalog);
ExitCode execute(const NewOptions& options, const Catalog& catalog);
ExitCode execute(const CheckOptions& options, const Catalog& catalog);
ExitCode execute(const ExportOptions& options, const Catalog& catalog);
ExitCode execute(const PathsOptions& options, const Catalog& catalog);

}  // namespace host
