#include "commands/shared/batch.hpp"

#include "base/system/log.hpp"
#include "base/text/hash.hpp"
#include "prepare/fingerprints.hpp"

namespace host {
namespace {

Loaded load_named_or_bare(const Words& names, const Settings& settings, const Catalog& catalog,
                          PackageReader& reader) {
    const SolutionSettings& solutions = settings.solutions;
    const bool has_cases = !settings.cases.paths.empty();
    if (!names.empty() || (!solutions.names_a_program() && !has_cases)) {
        const bool may_use_own = !solutions.names_a_program() || !solutions.solvers.empty();
        return load_problems(names, catalog, reader,
                             may_use_own ? Submissions::read : Submissions::left_out);
    }
    if (!has_cases && settings.generation.generators.empty()) {
        throw Error("a program needs cases: give --cases, or name a PROBLEM before --solution");
    }
    if (!solutions.names_a_program() || !solutions.solvers.empty()) {
        throw Error(
            "--cases needs something to run: name a PROBLEM, or give --solution or --command");
    }
    return {{Problem()}};
}

}  // namespace

std::vector<Selection> Batch::select_each(const Settings& settings, Purpose purpose) const {
    std::vector<Selection> selections;
    selections.reserve(problems.size());
    for (const Problem& problem : problems) {
        selections.push_back(select(problem, settings, purpose, given ? &*given : nullptr));
    }
    return selections;
}

Batch load_batch(const Words& names, const Settings& settings, const Catalog& catalog,
                 const Workspace& workspace) {
    if (const auto limit_s = settings.limits.cpu_s; limit_s >= 250.0) {
        log::warning("the time limit is {0} seconds; for milliseconds, write {0}ms", *limit_s);
    }
    PackageReader reader(workspace);
    Batch batch{load_named_or_bare(names, settings, catalog, reader)};
    if (settings.cases.paths.empty()) return batch;
    batch.given = find_given_cases(settings.cases.paths, settings.check.any(), reader);
    if (const auto& package = batch.given->package) {
        std::ranges::transform(batch.problems, batch.problems.begin(),
                               std::bind_front(under_rules_of, std::cref(*package)));
    }
    return batch;
}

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
    for (const PreparedProblem& problem : problems) {
        tools.insert(problem.tools.begin(), problem.tools.end());
    }
    return tools;
}

ExitCode run_batch(Results& results, ReportWriter& writer, const std::function<void()>& work,
                   const std::function<void()>& summarise) {
    try {
        work();
    } catch (const Interrupted&) {
        writer.write_partial(results);
        throw;
    }
    results.runs.front().complete = true;
    return writer.write(results, summarise);
}

}  // namespace host
