#include "judge/batch/earlier_runs.hpp"

#include <set>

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

}  // namespace

std::optional<Judgement> EarlierRuns::recall(std::size_t case_index) const {
    const auto found = known_.find((*keys_)[case_index]);
    if (found == known_.end()) return std::nullopt;
    Judgement judgement = found->second;
    judgement.is_reused = true;
    return judgement;
}

void EarlierRuns::note(std::size_t case_index, const Judgement& judgement) {
    const std::string& key = (*keys_)[case_index];
    if (key.empty() || judgement.is_reused) return;
    const std::lock_guard lock(mutex_);
    if (is_beyond_noise(judgement, solution_.limits.values)) noted_[key] = judgement;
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
    for (const auto& [key, judgement] : noted_) all[key] = judgement;
    return all;
}

}  // namespace host
