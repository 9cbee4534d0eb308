// A package's case that stands in several groups is run once.
#pragma once

#include <future>
#include <map>
#include <mutex>

#include "judge/evaluator.hpp"

namespace host {

/// Sets Case::duplicate_id where cases have the same contents, and the same rules.
void find_duplicates(Problem& problem);

/// Any number of threads may share one.
class JudgementMemo {
public:
    /// If another thread is judging the same, it waits for that.
    Judgement judge(const Evaluator& evaluator, const Solution& solution, const Case& stored);

private:
    /// By the problem, the solution's name, and the case's duplicate_id.
    using Key = std::tuple<const Problem*, std::string, std::uint32_t>;

    std::mutex mutex_;
    std::map<Key, std::shared_future<Judgement>> known_;
};

}  // namespace host
