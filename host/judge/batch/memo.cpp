#include "judge/batch/memo.hpp"

#include <algorithm>

#include "base/files/read_file.hpp"
#include "base/text/format.hpp"

namespace host {
namespace {

Words paths_of(const CaseFiles& files) {
    Words paths{files.input.str()};
    std::ranges::transform(files.answers, std::back_inserter(paths), &FilePath::str);
    return paths;
}

/// Cheap, and different for most files that differ.
std::string sketch_of(const Words& paths) {
    std::string sketch;
    for (const auto& path : paths) {
        std::error_code unknown;
        sketch += format("{} {}", fs::file_size(path, unknown), read_start(path, 512));
    }
    return sketch;
}

bool have_same_contents(const std::string& one, const std::string& other) {
    std::error_code unknown;
    if (fs::equivalent(one, other, unknown)) return true;
    return fs::file_size(one, unknown) <= size_limit && read_file(one) == read_file(other);
}

}  // namespace

void find_duplicates(Problem& problem) {
    // A few comparisons find the copies that an archive makes of links. More would only cost time.
    constexpr std::size_t most_compared = 4;
    std::map<std::string, std::vector<const Case*>> by_sketch;
    std::uint32_t count = 0;
    for (Case& each : problem.cases) {
        each.duplicate_id = ++count;
        const auto* const files = std::get_if<CaseFiles>(&each.data);
        if (!files) continue;
        const Words paths = paths_of(*files);
        auto& alike = by_sketch[sketch_of(paths)];
        std::size_t compared = 0;
        const auto original = std::ranges::find_if(alike, [&](const Case* earlier) {
            const Words theirs = paths_of(std::get<CaseFiles>(earlier->data));
            std::error_code unknown;
            return judge_alike(problem.case_rules[each.rules],
                               problem.case_rules[earlier->rules]) &&
                   (fs::equivalent(paths[0], theirs[0], unknown) || ++compared <= most_compared) &&
                   std::ranges::equal(paths, theirs, have_same_contents);
        });
        if (original == alike.end()) {
            alike.push_back(&each);
        } else {
            each.duplicate_id = (*original)->duplicate_id;
        }
    }
}

Judgement JudgementMemo::judge(const Evaluator& evaluator, const Solution& solution,
                               const Case& stored) {
    if (stored.duplicate_id == 0) return evaluator.judge(solution, stored);
    std::packaged_task<Judgement()> task([&] { return evaluator.judge(solution, stored); });
    std::unique_lock lock(mutex_);
    const auto [entry, is_first] =
        known_.try_emplace({&evaluator.problem(), (solution.is_shipped ? "+" : "-") + solution.name,
                            stored.duplicate_id},
                           task.get_future());
    const std::shared_future<Judgement> judgement = entry->second;
    lock.unlock();
    if (is_first) task();
    return judgement.get();
}

}  // namespace host
