#include "commands/shared/single.hpp"

#include <unistd.h>

#include <random>

#include "base/system/log.hpp"
#include "judge/failure.hpp"
#include "judge/read_case.hpp"

namespace host {

FileText open_input(const InputOptions& options, const std::function<Problem()>& problem) {
    if (options.sample) {
        return {format("sample {}", *options.sample),
                read_case(problem().sample(*options.sample), options.raw).input};
    }
    const fs::path path = options.file.value_or("-");
    if (path == "-" && isatty(STDIN_FILENO)) {
        problem();
        log::info("waiting for input: type it, then press Ctrl-D on an empty line");
    }
    return {path, options.raw};
}

Input read_input(const InputOptions& options, const std::function<Problem()>& problem) {
    FileText text = open_input(options, problem);
    Input input{text.name(), std::string(text.view())};
    text.require_unchanged();
    return input;
}

Outputs prepare_output(const Path& output, const Code& program, const InputOptions* input) {
    if (!output) return Outputs();
    Outputs outputs({*output});
    if (input && !input->sample) outputs.protect(input->file.value_or("-"), "the input too");
    outputs.protect(program);
    outputs.protect_any_program();
    return outputs;
}

void throw_for(const Judgement& failure, std::string_view who) {
    if (failure.verdict == Verdict::error) throw Error("{}", failure.detail);
    if (failure.verdict == Verdict::invalid) throw Failure("{}", failure.detail);
    throw Failure("{} {}", who, failure.detail);
}

std::uint64_t choose_seed(std::optional<std::uint64_t> asked) {
    return asked ? *asked : typable_seed(std::random_device()());
}

}  // namespace host
