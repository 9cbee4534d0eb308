#include "process/warm/pool.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

/// Jobs can share a waiting program if they agree on all that is fixed when it starts.
std::string warm_key(const Job& job) {
    CommandLine command = std::get<CommandLine>(job.program);
    command.words.resize(command.startup_word_count);
    return format("{} {} {} {}", static_cast<int>(job.trust), job.limits.memory_bytes.value_or(0),
                  job.pipes.has_value(), wire::encode(command));
}

/// A fork's memory may be misread by the size of its parent, so the limit must be well above that.
bool leaves_room(const Limits& limits, const StartUpCost& cost) {
    return !limits.memory_bytes || *limits.memory_bytes >= 2 * cost.memory.bytes;
}

}  // namespace

const WarmProgram* WarmPool::program_for(const Job& job, const WarmProgram::Setting& setting) {
    constexpr std::size_t most_runs_in_one_order = 256;
    const auto& command = std::get<CommandLine>(job.program);
    if (!command.may_start_warm() || job.is_second_try) return nullptr;
    Entry& entry = entries_[warm_key(job)];
    entry.last_job = ++jobs_;
    if (!entry.plain_run || entry.has_failed) return nullptr;
    if (++entry.runs == entry.renewal) {
        entry.renewal += std::min(3 * entry.renewal, most_runs_in_one_order);
        if (entry.waiting && entry.waiting->shares_randomness()) entry.waiting.reset();
    }
    if (entry.waiting || !make_room()) return entry.waiting.get();
    try {
        entry.waiting = std::make_unique<WarmProgram>(command, setting, *entry.plain_run);
        if (!leaves_room(job.limits, entry.waiting->cost())) give_up_on(job);
    } catch (const Error&) {
        give_up_on(job);
    }
    return entry.waiting.get();
}

void WarmPool::note_plain_run(const Job& job, const Usage& usage) {
    if (std::get<CommandLine>(job.program).may_start_warm()) {
        entries_[warm_key(job)].plain_run = usage;
    }
}

void WarmPool::give_up_on(const Job& job) {
    Entry& entry = entries_[warm_key(job)];
    entry.waiting.reset();
    entry.has_failed = true;
}

/// Only a program that has not run lately is dropped, or programs that take turns would keep
/// replacing each other.
bool WarmPool::make_room() {
    constexpr std::size_t most_kept = 4;
    constexpr std::size_t jobs_until_unused = 16;
    std::vector<Entry*> kept;
    for (auto& [key, entry] : entries_) {
        if (entry.waiting) kept.push_back(&entry);
    }
    if (kept.size() < most_kept) return true;
    Entry* const oldest = std::ranges::min(kept, {}, &Entry::last_job);
    if (jobs_ - oldest->last_job < jobs_until_unused) return false;
    oldest->waiting.reset();
    return true;
}

}  // namespace host
