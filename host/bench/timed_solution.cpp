#include "bench/timed_solution.hpp"

#include <algorithm>

#include "base/layout.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

// Long beside the clock's resolution, and short beside the machine's drift.
constexpr double looped_run_s = 0.004;
constexpr double clock_resolution_s = 1e-9;

Solution as_whole_process(Solution solution, bool raw_input) {
    std::vector<std::string> words{find_layout().executable, "run", "-q",
                                   solution.problem->file.path, "--solver=" + solution.name};
    if (raw_input) words.emplace_back("--raw-input");
    solution.program = Program{words, ""};
    return solution;
}

}  // namespace

TimedSolution::TimedSolution(Judge& judge, const Solution& solution, const Workload& workload,
                             TimeKind kind)
    : judge_(&judge), solution_(solution), workload_(&workload), kind_(kind) {
    auto seconds = run_fresh(0);
    if (kind == TimeKind::process && !solution.program) {
        solution_ = as_whole_process(solution, judge.rules().raw_input);
    }
    // The first call was cold, so the estimate is refined on warm ones.
    for (int refinement = 0; kind == TimeKind::looped && seconds; ++refinement) {
        calibrate(*seconds);
        if (refinement == 2 || *seconds > 10 * looped_run_s) break;
        seconds = run_looped(0);
    }
}

void TimedSolution::calibrate(double seconds_each) {
    constexpr double most_calls = 100'000;
    calls_ = static_cast<std::size_t>(std::clamp(looped_run_s / seconds_each, 1.0, most_calls));
}

void TimedSolution::run(std::size_t first_input) {
    const auto seconds =
        kind_ == TimeKind::looped ? run_looped(first_input) : run_fresh(first_input);
    if (seconds) times_.push_back(*seconds);
}

std::nullopt_t TimedSolution::drop_out(Judgement why) {
    judgement_ = std::move(why);
    is_in_ = false;
    times_.clear();
    return std::nullopt;
}

std::optional<double> TimedSolution::run_fresh(std::size_t input) {
    const CaseText& text = workload_->cases[input % workload_->cases.size()];
    const RunResult outcome = judge_->attempt(solution_, text.input);
    const Judgement judgement = judge_->assess(solution_, outcome, text);
    if (!judgement.accepted() && judgement.verdict != Verdict::unchecked) {
        return drop_out(judgement);
    }
    const auto peak = std::max(judgement_.usage.memory_bytes, outcome.usage.memory_bytes);
    judgement_ = {judgement.verdict, "", "", {outcome.usage.wall_s, outcome.usage.cpu_s, peak}};
    return std::max(kind_ == TimeKind::process ? outcome.usage.wall_s : outcome.call_s,
                    clock_resolution_s);
}

std::optional<double> TimedSolution::run_looped(std::size_t first_input) {
    const auto& cases = workload_->cases;
    const job::Loop job{solution_.name, 1 + calls_ / 8, calls_};
    // The warm-up takes the inputs that come before the timed ones.
    const std::size_t start = first_input + cases.size() - job.warm_up_calls % cases.size();
    const auto case_at = [&](std::size_t index) -> const CaseText& {
        return cases[(start + index) % cases.size()];
    };
    std::vector<std::string_view> inputs(std::min(cases.size(), job.warm_up_calls + calls_));
    for (std::size_t i = 0; i < inputs.size(); ++i) inputs[i] = case_at(i).input;
    const auto packed = wire::encode(inputs);

    // These only stop a runaway: the loop holds many inputs and answers, and makes many calls.
    const double time_limit_s = solution_.limits.cpu_s.value_or(default_time_limit_s);
    const auto memory =
        solution_.limits.memory_bytes.value_or(0) + 2 * packed.size() + default_memory_limit;
    const RunResult outcome = judge_->runner().run(solution_.problem->file, job, packed,
                                                   Limits{2 * time_limit_s + 1, memory});
    if (!outcome.ok()) {
        Judgement failure = judge_failure(solution_, outcome, case_at(outcome.progress).input);
        failure.detail = "in a loop, " + failure.detail;
        return drop_out(failure);
    }
    const auto looped = wire::decode<Looped>(outcome.output);
    for (const auto& [index, output] : looped.answers) {
        const CaseText& text = case_at(index);
        if (!text.answer || output == *text.answer) continue;
        const Judgement judgement =
            judge_->compare(solution_.problem, text.input, output, *text.answer);
        if (!judgement.accepted()) return drop_out(judgement);
    }
    const double seconds_each = looped.seconds / static_cast<double>(calls_);
    if (seconds_each > time_limit_s) {
        return drop_out({Verdict::time_limit,
                         format("{} ({})", describe_excess(RunStatus::time_limit, solution_.limits),
                                solution_.time_source)});
    }
    return std::max(seconds_each, clock_resolution_s);
}

}  // namespace host
