#include "commands/shared/shards.hpp"

#include "base/files/used_files.hpp"
#include "base/text/hash.hpp"
#include "prepare/fingerprints.hpp"

namespace host {

ShardDealer::ShardDealer(Shard shard, const std::vector<Selection>& selections, std::string options)
    : shard_(std::move(shard)), identity_(std::move(options)) {
    if (!is_sharing()) return;
    for (const Selection& selection : selections) identity_ += fingerprint_of(selection);
}

bool ShardDealer::takes(std::string_view piece_name) {
    identity_.append(piece_name).push_back('\n');
    return dealt_++ % shard_.count == shard_.number - 1;
}

Shard ShardDealer::shard() const { return {shard_.number, shard_.count, hash_of(identity_)}; }

std::map<std::string, std::string> tools_of(const std::vector<PreparedProblem>& problems) {
    std::map<std::string, std::string> tools;
    std::map<std::pair<std::string, double>, Words> problems_with_factor;
    for (const PreparedProblem& problem : problems) {
        tools.insert(problem.tools.begin(), problem.tools.end());
        for (const auto& factor : problem.time_factors) {
            problems_with_factor[factor].push_back(problem.id);
        }
    }
    for (const auto& [key, ids] : problems_with_factor) {
        const auto& [language, factor] = key;
        tools[language] += format(", with {:g} times the time{}", factor,
                                  ids.size() < problems.size() ? " in " + join(ids, ", ") : "");
    }
    return tools;
}

ExitCode run_batch(Results& results, ReportWriter& writer, const std::function<void()>& work,
                   const std::function<void()>& summarise) {
    try {
        work();
    } catch (const Interrupted&) {
        if (!is_being_watched()) writer.write_partial(results);  // else a new run follows
        throw;
    }
    results.runs.front().complete = true;
    return writer.write(results, summarise);
}

}  // namespace host
