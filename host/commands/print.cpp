#include "base/system/terminal.hpp"
#include "commands/commands.hpp"

namespace host {

ExitCode execute(const PrintOptions& options, const Catalog& /*catalog*/) {
    print(options.text);
    return ExitCode::success;
}

}  // namespace host
