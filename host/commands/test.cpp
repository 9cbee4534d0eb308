#include <algorithm>

#include "base/log.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "commands/shared/report_writer.hpp"
#include "commands/shared/setup.hpp"
#include "judge/batch.hpp"
#include "process/cores.hpp"
#include "report/tables.hpp"
#include "report/verdict_lines.hpp"

namespace host {
namespace {

/// A problem's solutions, and its samples if those are the cases.
struct Section {
    std::vector<Solution> solutions;
    std::vector<Case> samples;
};

Selection choose_problems(const TestOptions& options, const Catalog& catalog) {
    if (!options.problems.empty()) return select_problems(catalog, options.problems);
    if (options.command && !options.cases.empty()) return {{nullptr}, {}};
    if (options.command) {
        throw Error("--command needs cases: name a PROBLEM for its samples, or give --cases");
    }
    if (!options.cases.empty()) {
        throw Error("--cases needs something to judge: name a PROBLEM, or give --command");
    }
    return select_problems(catalog, {});
}

Section make_section(const Problem& problem, const TestOptions& options) {
    Section section;
    const LimitChoices& limits = options.judging.limits;
    if (options.command) {
        section.solutions.push_back(command_solution(problem, *options.command, options.judging));
    } else if (options.solver || !options.cases.empty()) {
        section.solutions.push_back(solver_solution(problem, options.solver.value_or(""), limits));
    } else {
        for (const auto& solver : problem->solvers) {
            section.solutions.push_back(solver_solution(problem, solver.name, limits));
        }
    }
    if (options.cases.empty()) {
        section.samples = sample_cases(*problem);
        if (section.samples.empty()) log::warning("{} has no samples", problem->id);
    }
    return section;
}

/// This shard's share. It also gives the shard the name of its batch.
std::vector<Assignment> assign(const std::vector<Section>& sections, const CaseSet& stored,
                               Shard& shard) {
    std::vector<Assignment> assignments;
    std::string names;
    std::size_t position = 0;
    for (const auto& [solutions, samples] : sections) {
        for (const Solution& solution : solutions) {
            names += format("test {} {}\n", solution.problem_id(), solution.name);
            for (const Case& one : stored.cases.empty() ? samples : stored.cases) {
                names += one.name + '\n';
                if (shard.takes(position++)) assignments.push_back({&solution, &one});
            }
        }
    }
    if (position == 0) throw Error("there are no cases to run; give some with --cases");
    shard.batch = hash_of(names);
    return assignments;
}

void judge_all(const std::vector<Assignment>& assignments, const Rules& rules, std::size_t jobs,
               const ReportWriter& writer, Results& results) {
    std::size_t longest_name = 0;
    for (const auto& assignment : assignments) {
        longest_name = std::max(longest_name, assignment.stored->name.size());
    }
    VerdictLines lines(longest_name, ReportWriter::width(), writer.palette());
    std::string unsaid;
    for (const Result& row : results.rows) unsaid += lines.next(row);
    Progress progress;
    judge_in_parallel(
        assignments, rules, jobs,
        [&](std::size_t index, Judgement judgement) {
            const auto& [solution, stored] = assignments[index];
            results.rows.push_back(
                {solution->problem_id(), solution->name, stored->name, std::move(judgement)});
            unsaid += lines.next(results.rows.back());
        },
        [&](std::size_t finished) {
            if (!unsaid.empty()) progress.erase();
            writer.say(std::exchange(unsaid, {}));
            progress.show(
                static_cast<double>(finished) /
                    static_cast<double>(std::max<std::size_t>(assignments.size(), 1)),
                format("{} of {}", with_commas(finished), with_commas(assignments.size())));
        });
}

}  // namespace

ExitCode execute(const TestOptions& options, const Catalog& catalog) {
    const Stopwatch clock;
    const std::size_t jobs = options.jobs.value_or(allowed_cores().size());
    require_command_for_files(options.judging, options.command.has_value());
    const ReportWriter writer(options.exports);

    const Selection selection = choose_problems(options, catalog);
    const Rules rules = make_rules(options.judging, selection.problems);
    const CaseSet stored = find_cases(options.cases);
    writer.protect(stored.cases);
    std::vector<Section> sections;
    sections.reserve(selection.problems.size());
    for (const Problem& problem : selection.problems) {
        sections.push_back(make_section(problem, options));
        writer.protect(sections.back().solutions.front(), rules);
    }
    Shard shard = options.shard;
    const auto assignments = assign(sections, stored, shard);

    Results results{{begin_run("test", shard)}, selection.unloadable};
    try {
        judge_all(assignments, rules, jobs, writer, results);
    } catch (const Interrupted&) {
        writer.publish_partial(results);
        throw;
    }
    results.runs.front().complete = true;
    const ExitCode code = writer.publish(results);
    const auto others = stored.other_files == 0 ? ""
                                                : format("; {} not taken as cases",
                                                         count_of(stored.other_files, "file"));
    writer.say(format("\n{}{} ({})\n",
                      writer.palette()(code == ExitCode::success ? Colour::green : Colour::red,
                                       count_verdicts(results)),
                      others, format_seconds(clock.seconds())));
    const auto is_error = [](const Result& row) { return row.judgement.verdict == Verdict::error; };
    return std::ranges::any_of(results.rows, is_error) ? ExitCode::error : code;
}

}  // namespace host
