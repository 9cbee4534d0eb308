#include "model/merge.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

bool same_share(const Shard& a, const Shard& b) {
    return a.count > 1 && a.count == b.count && a.batch == b.batch && a.number == b.number;
}

/// For each run, the first run of its batch.
std::vector<std::size_t> first_runs_of_batches(const Results& results) {
    std::map<std::string, std::size_t> by_batch;
    std::vector<std::size_t> firsts(results.runs.size());
    for (std::size_t run = 0; run < firsts.size(); ++run) {
        firsts[run] = by_batch.try_emplace(results.batch_of(run), run).first->second;
    }
    return firsts;
}

}  // namespace

void merge(Results& all, Results more, std::string_view source) {
    for (const Run& run : more.runs) {
        for (const Run& known : all.runs) {
            if (!run.id.empty() && run.id == known.id) {
                throw Error("{} repeats results given before it", source);
            }
            if (same_share(run.shard, known.shard)) {
                throw Error("{} repeats shard {}/{}", source, run.shard.number, run.shard.count);
            }
        }
    }
    for (Result& row : more.rows) {
        row.run += all.runs.size();
        all.rows.push_back(std::move(row));
    }
    for (SolutionResult& result : more.graded) {
        result.run += all.runs.size();
        all.graded.push_back(std::move(result));
    }
    all.runs.insert(all.runs.end(), more.runs.begin(), more.runs.end());
}

void interleave_shards(Results& results) {
    const auto firsts = first_runs_of_batches(results);
    std::ranges::stable_sort(
        results.rows, {}, [&](const Result& row) { return std::pair(firsts[row.run], row.piece); });
    // Every shard reports each problem that could not be loaded, and each compiler's message.
    std::set<std::tuple<std::size_t, std::string, std::string>> reported;
    const auto is_repeated = [&](const Result& row, const std::string& what) {
        return results.runs[row.run].shard.count > 1 &&
               !reported.emplace(firsts[row.run], row.problem, what).second;
    };
    std::erase_if(results.rows, [&](const Result& row) {
        return row.solver.str().empty() && is_repeated(row, row.judgement.detail);
    });
    for (Result& row : results.rows) {
        if (row.judgement.verdict == Verdict::compile_error && is_repeated(row, row.solver.str())) {
            row.judgement.diagnostics = {};
        }
    }
}

std::vector<std::string> find_gaps(const Results& results) {
    std::vector<std::string> gaps;
    std::map<std::pair<std::string, std::size_t>, std::set<std::size_t>> present;
    for (const Run& run : results.runs) {
        present[{run.shard.batch, run.shard.count}].insert(run.shard.number);
        if (!run.complete) gaps.push_back(format("the run of {} was interrupted", run.started));
    }
    int incomplete = 0;
    for (const auto& [batch, numbers] : present) {
        const std::size_t count = batch.second;
        std::vector<std::string> missing;
        for (std::size_t number = 1; number <= count; ++number) {
            if (!numbers.contains(number)) missing.push_back(format("{}/{}", number, count));
        }
        if (missing.empty()) continue;
        gaps.push_back(format("missing shard{} {}{}", missing.size() > 1 ? "s" : "",
                              join(missing, ", "),
                              present.size() > 1 ? " of batch " + batch.first : ""));
        ++incomplete;
    }
    if (incomplete > 1) {
        gaps.emplace_back(
            "shards add up only if they had the same cases, solutions, limits and checker");
    }
    return gaps;
}

}  // namespace host
