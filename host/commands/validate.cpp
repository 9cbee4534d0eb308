#include <algorithm>

#include "base/log.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/shared/single.hpp"
#include "process/once.hpp"

namespace host {

ExitCode execute(const ValidateOptions& options, const Catalog& catalog) {
    const Manifest problem = describe(catalog.find(options.problem));
    problem.require(problem.has_validator, "validator");
    ExitCode code = ExitCode::success;
    for (const auto& file : options.files.empty() ? Words{"-"} : options.files) {
        try {
            const Input input = read_input(problem.file, {file, std::nullopt, options.raw_input},
                                           [](const Manifest&) {});
            require_success(run_once(problem.file, job::Validate(), input.text), problem.file,
                            "the validator", input);
            print(format("{}: valid\n", printable(input.name)));
        } catch (const Error& error) {
            log::error("{}", error.what());
            code = std::max(code, error.code());
        }
    }
    return code;
}

}  // namespace host
