#include "bench/timed_runs.hpp"

#include <algorithm>

#include "base/files/layout.hpp"
#include "judge/failure.hpp"
#include "plugin/requests.hpp"

namespace host {
namespace {

bool stays_within(const Usage& usage, const Limits& limits) {
    return usage.cpu_s <= limits.cpu_s.value_or(usage.cpu_s) &&
           usage.memory_bytes <= limits.memory_bytes.value_or(usage.memory_bytes);
}

double process_s(const RunResult& run) { return run.usage.wall_s - run.waits_s; }

}  // namespace

TimedRuns::TimedRuns(const Evaluator& evaluator, PreparedSolution solution,
                     std::span<const CaseText> cases, bool must_be_checked)
    : evaluator_(evaluator),
      solution_(std::move(solution)),
      cases_(cases),
      must_be_checked_(must_be_checked),
      passed_fresh_(cases.size()) {
    if (auto* const command = std::get_if<CommandLine>(&solution_.program)) {
        command->startup_word_count = 0;  // a benchmark times true starts
        command->is_timed = true;
    }
}

bool TimedRuns::forbids_a_time(const Judgement& judgement) const {
    if (judgement.verdict == Verdict::unchecked) return must_be_checked_;
    return !judgement.accepted();
}

TimedRun TimedRuns::fresh(std::size_t index) {
    auto [run, judgement] = evaluator_.evaluate(solution_, at(index));
    if (forbids_a_time(judgement)) return {std::move(judgement)};
    passed_fresh_[index % cases_.size()] = true;
    const auto peak = std::max(judgement_.usage.memory_bytes, run.usage.memory_bytes);
    judgement_ = {judgement.verdict, "", {}, {run.usage.wall_s, run.usage.cpu_s, peak}};
    // A dialogue's wall time is the interactor's too, and passes have the checker between them.
    if (!evaluator_.problem().judging.has_answers()) return {std::nullopt, judgement.usage.cpu_s};
    return {std::nullopt, is_plugin(solution_.program) ? run.call_s : process_s(run)};
}

TimedRun TimedRuns::whole_process(std::size_t index) {
    const auto& solver = std::get<PluginFunction>(solution_.program);
    // --in-process makes it one process, like its rivals. A child's waits for a core could not be
    // measured.
    CommandLine command{{find_layout().executable, "run", "-q", "--in-process", solver.file.path,
                         "--solver=" + solver.name}};
    command.is_timed = true;
    if (evaluator_.problem().raw_input) command.words.emplace_back("--raw-input");
    const std::string& input = at(index).input;
    command.environment = solver.file.sanitizer_settings;
    command.code.push_back({solver.file.path, solver.file.stamp});
    const Job job{.program = command, .limits = backstop(input.size()), .trust = Trust::full};
    const RunResult run = evaluator_.executor().run(job, input, {});
    if (!run.ok()) return {explain_failure(run, index, "under tasks run")};
    if (auto failure = check(index, run.output)) return {failure};
    return {confirm_limits(run.usage, index, 1), process_s(run)};
}

TimedRun TimedRuns::looped(const LoopShape& shape) {
    const auto [first, window, calls, warm_up_calls] = shape;
    request::Loop loop{{}, warm_up_calls, calls};
    // Unless the timed cases repeat anyway, the warm-up takes those that come before them.
    const bool repeats = calls > window;
    const std::size_t start =
        repeats ? first : first + cases_.size() - warm_up_calls % cases_.size();
    const std::size_t count = repeats ? window : std::min(cases_.size(), warm_up_calls + calls);
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < count; ++i) {
        bytes += loop.inputs.emplace_back(at(start + i).input).size();
    }

    const auto [run, reply] = ask_plugin(evaluator_.executor(), runnable(solution_.program),
                                         backstop(bytes), std::move(loop));
    if (!run.ok()) return {explain_failure(run, start + run.progress, "in a loop")};
    for (const auto& [index, output] : reply.outputs) {
        // A checker costs a process, and there may be a thousand outputs in each round.
        if (output == at(start + index).answer) continue;
        if (auto failure = check(start + index, output)) return {failure};
    }
    return {confirm_limits(run.usage, start, count), reply.seconds / static_cast<double>(calls)};
}

/// Limits that only stop a runaway.
Limits TimedRuns::backstop(std::size_t input_bytes) const {
    const Limits limits = solution_.limits.values;
    return {2 * limits.cpu_s.value_or(default_time_limit_s) + 1,
            limits.memory_bytes.value_or(0) + 2 * input_bytes + default_memory_limit};
}

std::optional<Judgement> TimedRuns::check(std::size_t index, std::string_view output) const {
    Judgement judgement = evaluator_.check(at(index), output);
    return forbids_a_time(judgement) ? std::optional(std::move(judgement)) : std::nullopt;
}

std::optional<Judgement> TimedRuns::confirm_limits(const Usage& usage, std::size_t first,
                                                   std::size_t count) {
    if (stays_within(usage, solution_.limits.values)) return {};
    for (std::size_t index = first; index < first + count; ++index) {
        if (passed_fresh_[index % cases_.size()]) continue;
        if (auto failure = fresh(index).failure) return failure;
    }
    return {};
}

/// The verdict of a fresh run, unless that passes and the fault lies in the `way` that it was run.
Judgement TimedRuns::explain_failure(const RunResult& run, std::size_t index,
                                     std::string_view way) {
    if (auto failure = fresh(index).failure) return *failure;
    Judgement judgement = judge_failure(run, {}, at(index).input);
    judgement.detail = format("it passes in a fresh process, but {} it {}", way, run.predicate());
    return judgement;
}

}  // namespace host
