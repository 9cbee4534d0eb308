#include "commands/shared/batch.hpp"

#include <algorithm>

#include "base/system/log.hpp"
#include "problems/given_cases.hpp"
#include "problems/plan.hpp"
#include "problems/plugin_problem.hpp"
#include "problems/submissions.hpp"

namespace host {
namespace {

Loaded load_named_or_bare(const BatchOptions& options, const Catalog& catalog,
                          PackageReader& reader) {
    const bool has_command = options.judging.names_a_program();
    if (!options.problems.empty() || (!has_command && options.cases.empty())) {
        return load_problems(options.problems, catalog, reader);
    }
    if (options.cases.empty() && options.judging.generators.empty()) {
        throw Error("a program needs cases: give --cases, or name a PROBLEM before --solution");
    }
    if (!has_command || !options.judging.solvers.empty()) {
        throw Error(
            "--cases needs something to run: name a PROBLEM, or give --solution or --command");
    }
    return {{Problem()}};
}

void keep_only_samples(Problem& problem) {
    std::vector<Case> samples;
    std::ranges::copy_if(problem.cases, std::back_inserter(samples), &Case::is_sample);
    replace_cases(problem, std::move(samples));
}

/// So that they are not built for nothing.
void drop_unused_programs(Problem& problem) {
    if (problem.timing_solutions.empty()) problem.trial_cases.clear();
    if (problem.plan.empty()) problem.validators.clear();
    if (!problem.reference || is_plugin(problem.reference->program) ||
        problem.reference->is_reference || !problem.generators.empty()) {
        return;
    }
    if (std::ranges::none_of(problem.cases, &Case::needs_an_answer_made) &&
        std::ranges::none_of(problem.trial_cases, &Case::needs_an_answer_made)) {
        problem.reference.reset();
    }
}

}  // namespace

Batch load_batch(const BatchOptions& options, const Catalog& catalog, const Workspace& workspace,
                 OwnSolutions by_default, OwnCases own_cases) {
    if (const auto limit_s = options.judging.limits.cpu_s; limit_s >= 250.0) {
        log::warning("the time limit is {0} seconds; for milliseconds, write {0}ms", *limit_s);
    }
    PackageReader reader(workspace);
    Batch batch{load_named_or_bare(options, catalog, reader)};
    if (!options.cases.empty()) {
        batch.other_files = use_given_cases(batch.problems, options, reader);
    }
    for (Problem& problem : batch.problems) {
        if (!options.judging.names_a_program() || !options.judging.solvers.empty()) {
            add_submissions(problem, reader);
        }
        const bool is_a_plugins = plugin_of(problem) != nullptr;
        if (own_cases == OwnCases::samples) keep_only_samples(problem);
        if (own_cases == OwnCases::with_plan && options.cases.empty() && !problem.plan.empty()) {
            use_plan(problem);
        }
        apply_overrides(problem, options.judging, by_default);
        if (is_a_plugins && own_cases != OwnCases::stored && options.cases.empty()) {
            grade_submissions_on_samples(problem, own_cases == OwnCases::samples);
        }
        if (!is_a_plugins && !problem.validators.empty()) batch.has_unused_validators = true;
        drop_unused_programs(problem);
    }
    return batch;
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
