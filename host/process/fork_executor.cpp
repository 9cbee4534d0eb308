#include "process/fork_executor.hpp"

#include <cstdlib>

#include "base/log.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "process/fork_library.hpp"

namespace host {

RunResult ForkExecutor::run(const Job& job, const std::string& input,
                            const std::vector<NamedText>& /*files*/) {
    const PluginFile& file = job.function().file;
    log::detail("loading {}", file.path.native());
    const SharedJobState shared;
    const MemoryFile output;
    bool mid_line = false;
    const WatchOptions watch{job.limits, [&](std::string_view text) {
                                 print_stderr(printable_lines(text));
                                 mid_line = !text.ends_with('\n');
                             }};
    RunResult result = fork_library_call(file, watch, shared, [&](JobState& state) {
        skip_host_exit_handlers(shared);
        load_(file)(job, input, output.get(), state);
    });
    if (mid_line) print_stderr("\n");
    if (result.ok()) result.output = output.read();
    return result;
}

}  // namespace host
