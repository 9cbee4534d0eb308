// The options of each command, in CLI11's terms.
#pragma once

#include "cli/binder.hpp"

namespace host::cli {

void bind_all(Binder to, RunOptions& options);
void bind_all(Binder to, ListOptions& options);
void bind_all(Binder to, InfoOptions& options);
void bind_all(Binder to, ValidateOptions& options);
void bind_all(Binder to, GenOptions& options);
void bind_all(Binder to, ExplainOptions& options);
void bind_all(Binder to, CallOptions& options);
void bind_all(Binder to, TestOptions& options);
void bind_all(Binder to, StressOptions& options);
void bind_all(Binder to, BenchOptions& options);
void bind_all(Binder to, ReportOptions& options);
void bind_all(Binder to, NewOptions& options);
void bind_all(Binder to, CheckOptions& options);
void bind_all(Binder to, ExportOptions& options);
void bind_all(Binder to, PathsOptions& options);

}  // namespace host::cli
