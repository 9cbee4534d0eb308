#include "judge/batch/earlier_runs.hpp"

#include <set>

#include "judge/read_case.hpp"

namespace host {
namespace {

bool is_beyond_noise(const Judgement& judgement, const Limits& limits) {
    const auto [wall_s, cpu_s, memory_bytes] = judgement.usage;
    if (!limits.cpu_s || !limits.memory_bytes) return false;
    if (judgement.verdict == Verdict::time_limit) {
        return cpu_s >= (1 + margin_of_noise) * *limits.cpu_s;
    }
    constexpr std::array settled{Verdict::accepted, Verdict::wrong_answer, Verdict::runtime_error,
                                 Verdict::output_limit, Verdict::unchecked};
    constexpr double most = 1 - margin_of_noise;
    return std::ranges::count(settled, judgement.verdict) > 0 && cpu_s < most * *limits.cpu_s &&
           wall_s < most * limits.wall_s().value_or(0) &&
           static_cast<double>(memory_bytes) < most * static_cast<double>(*limits.memory_bytes);
}

bool is_checked_alike(const Evaluator& evaluator, std::size_t case_index,
                      const EarlierRuns::Run& run) try {
    const Judgement& before = run.judgement;
    if (before.verdict == Verdict::unchecked) return false;
    if (!before.accepted() && before.verdict != Verdict::wrong_answer) return true;
    const PreparedProblem& problem = evaluator.problem();
    const Judgement now =
        evaluator.check(read_case(problem.cases[case_index], problem.raw_input), run.output);
    return now.verdict == before.verdict && now.score == before.score &&
           now.points == before.points && before.detail.starts_with(now.detail);
} catch (const Error&) {
    return false;
}

}  // namespace

std::optional<Judgement> EarlierRuns::recall(const Evaluator& evaluator,
                                             std::size_t case_index) const {
    const auto found = known_.find((*keys_)[case_index]);
    if (found == known_.end()) return std::nullopt;
    if (checks_again_ && !is_checked_alike(evaluator, case_index, found->second)) {
        return std::nullopt;
    }
    Judgement judgement = found->second.judgement;
    judgement.is_reused = true;
    return judgement;
}

void EarlierRuns::note(std::size_t case_index, const Judgement& judgement, std::string output) {
    constexpr std::size_t longest_output = 1 << 16;
    const std::string& key = (*keys_)[case_index];
    if (key.empty() || judgement.is_reused || output.size() > longest_output) return;
    const std::lock_guard lock(mutex_);
    if (is_beyond_noise(judgement, solution_.limits.values)) {
        noted_[key] = {judgement, std::move(output)};
    }
}

std::optional<EarlierRuns::ByCase> EarlierRuns::news() const {
    if (noted_.empty()) return std::nullopt;
    // A run on the samples alone must not forget the rest, but edits must not pile up for ever.
    constexpr std::size_t most_spare = 1000;
    ByCase all = known_;
    if (all.size() > keys_->size() + most_spare) {
        const std::set<std::string_view> current(keys_->begin(), keys_->end());
        std::erase_if(all, [&](const auto& entry) { return !current.contains(entry.first); });
    }
    for (const auto& [key, run] : noted_) all[key] = run;
    return all;
}

}  // namespace host
