#include <unistd.h>

#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "commands/commands.hpp"

namespace host {

ExitCode execute(const ListenOptions& options, const Context& /*context*/) {
    if (const Path& file = options.source_template) {
        read_file(*file);  // now is the time to find out, and not once the round has begun
        if (!fs::path(*file).has_extension()) {
            throw Error("{} needs an extension, such as .cpp", *file);
        }
    }
    const Words words{find_layout().listener, options.port ? std::to_string(*options.port) : "",
                      options.source_template.value_or("")};
    execv(words[0].c_str(), c_strings(words).data());
    throw_errno("start", words[0]);
}

}  // namespace host
