#include "commands/shared/verdict_view.hpp"

#include <algorithm>
#include <cmath>

#include "base/system/log.hpp"
#include "report/tables/marks.hpp"
#include "report/tables/solutions.hpp"

namespace host {
namespace {

std::size_t longest_case_name(const std::vector<Assignment>& assignments) {
    std::size_t longest = 0;
    for (const Assignment& assignment : assignments) {
        for (const std::size_t index : assignment.cases) {
            longest = std::max(longest, assignment.problem->cases[index].name.size());
        }
    }
    return longest;
}

bool is_declared(const Assignment& assignment) {
    return !assignment.solution->claims.expectations.empty();
}

void show_package_tables(Console& console, const std::vector<Total>& totals) {
    for (const Table& table : package_tables(totals)) {
        console.say("\n");
        console.say(table);
    }
}

bool is_verbose() { return log::shows(log::Level::detail); }

}  // namespace

VerdictView::VerdictView(Console& console, const std::vector<Assignment>& assignments,
                         bool has_other_rows, bool is_on_samples)
    : console_(console),
      is_tabled_(assignments.size() > 1 || has_other_rows ||
                 std::ranges::any_of(assignments, is_declared)),
      is_on_samples_(is_on_samples),
      stream_(longest_case_name(assignments), Console::width(), console.palette()) {
    for (const Assignment& assignment : assignments) {
        total_ += assignment.cases.size();
        if (is_debug(assignment.solution->program)) quoting_ = Quoting::whole;
    }
}

bool VerdictView::shows(const Result& row) const {
    if (is_verbose()) return true;
    if (quoting_ == Quoting::whole && !row.judgement.diagnostics.empty()) return true;
    if (is_tabled_ || row.judgement.verdict == Verdict::skipped) return false;
    if (row.judgement.accepted()) return total_ <= most_unfolded_rows;
    return row.judgement.detail != last_unrun_;  // as for each case of a program that is not built
}

void VerdictView::add(const Result& row) {
    if (shows(row)) unsaid_ += stream_.next(row, quoting_);
    last_unrun_ = row.judgement.usage.memory_bytes == 0 ? row.judgement.detail : "\n";
}

void VerdictView::show_progress(std::size_t finished, std::size_t total) {
    if (!unsaid_.empty()) progress_.erase();
    console_.say(std::exchange(unsaid_, {}));
    progress_.show(
        static_cast<double>(finished) / static_cast<double>(std::max<std::size_t>(total, 1)),
        format("{} of {}", with_commas(finished), with_commas(total)));
}

void VerdictView::finish(const Results& results, const std::string& remark, double seconds) {
    progress_.erase();
    const Colour colour = results.exit_code() == ExitCode::success ? Colour::green : Colour::red;
    if (!results.runs.front().roster.students.empty()) {
        const auto totals = totals_of(results);
        const auto sheet = mark_sheet(results, totals);
        console_.say(class_table(results, sheet));
        return console_.say(
            format("\n{}{} ({})\n", count_marked(sheet), remark, format_seconds(seconds)));
    }
    if (is_tabled_) {
        if (is_verbose()) console_.say("\n");
        show_solutions(console_, results);
    }
    if (!is_tabled_) show_package_tables(console_, totals_of(results));
    const bool needs_no_score =
        is_on_samples_ && results.graded.empty() && results.runs.front().groups.empty();
    const std::string tools = needs_no_score && !is_tabled_ ? describe_tools(results) : "";
    console_.say(format("\n{}{}{} ({}{})\n",
                        is_tabled_ || needs_no_score ? "" : describe_score(results),
                        console_.palette()(colour, sum_up(results)), remark,
                        format_seconds(seconds), tools.empty() ? "" : "; " + tools));
}

std::string describe_score(const Results& results) {
    const auto totals = totals_of(results);
    if (totals.empty()) return "";
    const SolutionResult& result = totals.front().result;
    const std::string tools = describe_tools(results);
    const bool has_partial_credit = std::ranges::any_of(
        results.rows, [](const Result& row) { return row.failed() && row.judgement.score > 0; });
    if (!result.detail.empty()) return printable(result.detail) + '\n';
    if (result.groups.empty() && tools.empty() && !has_partial_credit && !result.is_graded()) {
        return "";
    }
    const std::string most =
        std::isfinite(result.max_score) ? " of " + format_score(result.max_score) : "";
    return format(
        "{}{}\n",
        totals.front().has_mark() ? "score " + format_score(result.score) + most : "no score",
        tools.empty() ? "" : format(" ({})", tools));
}

void show_solutions(Console& console, const Results& results) {
    const auto totals = totals_of(results);
    console.say(solution_table(results, totals, Console::width()));
    show_package_tables(console, totals);
    const Table failures = first_failures(totals);
    const TextLayout layout(failures, Console::width(), console.palette());
    for (const Row& row : failures.rows) console.say('\n' + layout.draw(row));
}

}  // namespace host
