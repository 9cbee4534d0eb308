#include "commands/shared/single.hpp"

#include <unistd.h>

#include <random>

#include "base/log.hpp"
#include "base/read_file.hpp"
#include "judge/failure.hpp"
#include "judge/read_case.hpp"

namespace host {

Input read_input(const InputOptions& options, const std::function<Problem()>& problem) {
    if (options.sample) {
        return {format("sample {}", *options.sample),
                read_case(problem().sample(*options.sample), options.raw).input};
    }
    const fs::path path = options.file.value_or("-");
    if (path == "-" && isatty(STDIN_FILENO)) {
        problem();
        log::info("waiting for input: type it, then press Ctrl-D on an empty line");
    }
    return {input_name(path), as_input(read_file(path), options.raw)};
}

Outputs prepare_output(const Path& output, const Program& program, const InputOptions* input) {
    if (!output) return Outputs({});
    Outputs outputs({*output});
    if (input && !input->sample) outputs.protect(input->file.value_or("-"), "the input too");
    outputs.protect(program);
    outputs.protect_any_program();
    return outputs;
}

void require_success(const RunResult& run, const SolutionLimits& limits, std::string_view who,
                     const Input& input) {
    if (run.ok()) return;
    const Judgement failure = judge_failure(run, limits, input.text, input.name);
    if (failure.verdict == Verdict::error) throw Error("{}", failure.detail);
    if (failure.verdict == Verdict::invalid) throw Failure("{}", failure.detail);
    throw Failure("{} {}", who, failure.detail);
}

std::uint64_t choose_seed(std::optional<std::uint64_t> asked) {
    return asked ? *asked : typable_seed(std::random_device()());
}

}  // namespace host
