#include "commands/shared/single.hpp"

#include <unistd.h>

#include <random>

#include "base/log.hpp"
#include "process/once.hpp"

namespace host {

Input read_input(const PluginFile& plugin, const InputOptions& options,
                 const std::function<void(const Manifest&)>& precheck) {
    if (options.sample) {
        return {format("sample {}", *options.sample),
                describe(plugin).sample(*options.sample).input};
    }
    const fs::path path = options.file.value_or("-");
    if (path == "-" && isatty(STDIN_FILENO)) {
        precheck(describe(plugin));
        log::info("waiting for input: type it, then press Ctrl-D on an empty line");
    }
    std::string text = read_file(path);
    return {input_name(path), options.raw ? std::move(text) : normalised(std::move(text))};
}

void prepare_output(const Path& output, const InputOptions& input) {
    if (!output) return;
    require_writable(*output);
    if (!input.sample && would_replace(*output, input.file.value_or("-"))) {
        throw Error("{} is the input too; write to another file", *output);
    }
}

void require_success(const RunResult& outcome, const PluginFile& plugin, std::string_view role,
                     const Input& input) {
    if (outcome.ending == RunStatus::refused && !input.name.empty()) {
        throw Failure("{}", outcome.refusal(input.name, input.text));
    }
    if (!outcome.ok()) throw Failure("{}: {} {}", plugin.path.native(), role, outcome.predicate());
    if (outcome.printed) {
        log::warning("{}: {} printed to standard output, which is not part of its result",
                     plugin.path.native(), role);
    }
}

std::uint64_t choose_seed(std::optional<std::uint64_t> asked) {
    return asked ? *asked : std::random_device()() % 1'000'000'000;
}

}  // namespace host
