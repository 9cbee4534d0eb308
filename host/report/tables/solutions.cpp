#include "report/tables/solutions.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/tables/verdicts.hpp"

namespace host {
namespace {

/// Where one mark stands for several cases, it is that of their first failure.
std::string strip_of(const Total& total, std::size_t cases_per_mark,
                     std::set<std::string>& legend) {
    std::string strip;
    for (std::span rest(total.rows); !rest.empty();) {
        const auto cases = rest.first(std::min(cases_per_mark, rest.size()));
        rest = rest.subspan(cases.size());
        const auto failed = std::ranges::find_if(cases, &Result::failed);
        const Judgement& shown = (failed == cases.end() ? cases.front() : *failed)->judgement;
        strip += mark_of(shown);
        legend.insert(format("{} {}", strip.back(),
                             strip.back() == 'p' ? "partial credit" : name_of(shown.verdict)));
    }
    return strip;
}

Row solution_row(const Total& total, std::string heading) {
    const SolutionResult& result = total.result;
    const Usage peak = total.peak_usage();
    Row row{std::move(heading),
            {total.label, std::string(name_of(result.verdict)),
             total.has_mark() ? format_score(result.score) : "", ""}};
    row.colour = result.as_expected == true    ? Colour::green
                 : result.as_expected == false ? Colour::red
                                               : colour_of(result.verdict);
    row.cells.push_back(peak.cpu_s > 0 ? format_seconds(peak.cpu_s) : "");
    row.cells.push_back(peak.memory_bytes > 0 ? format_bytes(peak.memory_bytes) : "");
    if (result.as_expected) row.cells.emplace_back(*result.as_expected ? "yes" : "NO");
    while (row.cells.size() > strip_column + 1 && row.cells.back().empty()) row.cells.pop_back();
    row.note = result.detail;
    return row;
}

void add_strips(Table& table, const std::vector<Total>& totals, std::size_t width) {
    constexpr std::size_t narrowest = 25;
    const std::size_t others = table.natural_width() - table.columns[strip_column].title.size();
    const std::size_t room = std::max(width, others + narrowest) - others;
    std::size_t most_cases = 1;
    for (const Total& total : totals) most_cases = std::max(most_cases, total.rows.size());
    const std::size_t cases_per_mark = (most_cases + room - 1) / room;
    std::set<std::string> legend;
    for (std::size_t i = 0; i < totals.size(); ++i) {
        table.rows[i].cells[strip_column] = strip_of(totals[i], cases_per_mark, legend);
    }
    table.notes.push_back(format("cases{}: {}",
                                 cases_per_mark > 1 ? format(", {} to a mark", cases_per_mark) : "",
                                 join({legend.begin(), legend.end()}, ", ")));
}

using Totals = std::vector<const Total*>;

std::vector<Totals> by_package(const std::vector<Total>& totals) {
    std::vector<Totals> packages;
    for (const Total& total : totals) {
        if (!total.result.margin) continue;
        const auto known = std::ranges::find(packages, total.result.problem, [](const Totals& of) {
            return of.front()->result.problem;
        });
        (known == packages.end() ? packages.emplace_back() : *known).push_back(&total);
    }
    return packages;
}

std::string group_cell(const GroupResult& group) {
    const std::string verdict(name_of(group.verdict));
    if (group.verdict == Verdict::skipped) return "-";
    if (group.verdict == Verdict::accepted) return format_score(group.score);
    return group.score == 0 ? verdict : format("{} {}", verdict, format_score(group.score));
}

Table group_table(const Totals& totals) {
    const SolutionResult& first = totals.front()->result;
    Table table{"Scores by group in " + first.problem, {{first.problem}}};
    Row most{"", {"(out of)"}};
    for (const GroupResult& group : first.groups) {
        table.columns.push_back({group.name, true});
        most.cells.push_back(std::isfinite(group.max_score) ? format_score(group.max_score) : "");
    }
    table.rows.push_back(std::move(most));
    for (const Total* total : totals) {
        if (total->result.groups.size() != first.groups.size()) continue;
        Row& row = table.rows.emplace_back(Row{"", {total->label}});
        for (const GroupResult& group : total->result.groups) {
            row.cells.push_back(group_cell(group));
        }
    }
    return table;
}

/// Of the solutions with this declaration, the one whose time is nearest to the limit.
std::optional<Row> margin_row(Totals totals, TimeMargin::Declared declared) {
    std::erase_if(totals, [&](const Total* total) {
        return total->result.margin.value().declared != declared ||
               total->peak_usage().cpu_s == 0 || total->result.verdict == Verdict::error ||
               (declared == TimeMargin::Declared::too_slow && total->waited_out_the_limit());
    });
    if (totals.empty()) return std::nullopt;
    const auto seconds_of = [](const Total* total) { return total->peak_usage().cpu_s; };
    const bool is_slow = declared == TimeMargin::Declared::too_slow;
    const Total* const nearest = is_slow ? std::ranges::min(totals, {}, seconds_of)
                                         : std::ranges::max(totals, {}, seconds_of);
    const TimeMargin& margin = nearest->result.margin.value();
    const double seconds = std::min(seconds_of(nearest), margin.stopped_at_s);
    const std::string_view sign = seconds == margin.stopped_at_s ? "over " : "";
    return Row{"",
               {is_slow ? "fastest too slow" : "slowest accepted", nearest->label,
                format("{}{}", sign, format_seconds(seconds)),
                format("{}{:.0f}%", sign, 100 * seconds / margin.limit_s)}};
}

}  // namespace

char mark_of(const Judgement& judgement) {
    if (judgement.verdict == Verdict::wrong_answer && judgement.score > 0) return 'p';
    switch (judgement.verdict) {
        case Verdict::accepted:
            return '.';
        case Verdict::skipped:
            return '-';
        default:
            return name_of(judgement.verdict).front();
    }
}

std::string format_score(double score) {
    std::string text = format("{:.2f}", score);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string describe_tools(const Results& results) {
    std::set<std::string> tools;
    for (const Run& run : results.runs) {
        for (const auto& [language, tool] : run.tools) {
            tools.insert(format("{}: {}", language, tool));
        }
    }
    return join({tools.begin(), tools.end()}, "; ");
}

Table solution_table(const Results& results, const std::vector<Total>& totals, std::size_t width) {
    Table table{"Solutions",
                {{"solution"},
                 {"verdict"},
                 {"score", true},
                 {"cases"},
                 {"slowest", true},
                 {"memory", true}}};
    if (!count_as_declared(results).empty()) table.columns.push_back({"as declared"});
    table.coloured_column = 1;
    std::string last_heading;
    for (const Total& total : totals) {
        const SolutionResult& result = total.result;
        std::string heading = result.problem;
        if (result.max_score != 100 && std::isfinite(result.max_score)) {
            heading = heading_of(heading, "out of " + format_score(result.max_score));
        }
        const bool is_new = std::exchange(last_heading, heading) != heading;
        table.rows.push_back(solution_row(total, is_new ? heading : ""));
    }
    add_strips(table, totals, width);
    if (const auto tools = describe_tools(results); !tools.empty()) table.notes.push_back(tools);
    return table;
}

Table first_failures(const std::vector<Total>& totals) {
    Table table{"First failures", verdict_columns()};
    for (const Total& total : totals) {
        const Result* const failure = total.first_failure();
        if (failure && (!failure->is_as_declared || failure->judgement.verdict == Verdict::error)) {
            table.rows.push_back(
                verdict_row(*failure, heading_of(total.result.problem, total.label)));
        }
    }
    return table;
}

std::vector<Table> package_tables(const std::vector<Total>& totals) {
    std::vector<Table> tables;
    Table limits{"Time limits",
                 {{"time limit"}, {"solution"}, {"cpu time", true}, {"of limit", true}}};
    for (const Totals& package : by_package(totals)) {
        const SolutionResult& first = package.front()->result;
        if (!first.groups.empty()) tables.push_back(group_table(package));
        std::string heading =
            format("{}, {}", first.problem, format_seconds(first.margin.value().limit_s));
        for (const auto declared :
             {TimeMargin::Declared::in_time, TimeMargin::Declared::too_slow}) {
            auto row = margin_row(package, declared);
            if (!row) continue;
            row->heading = std::exchange(heading, {});
            limits.rows.push_back(std::move(*row));
        }
    }
    if (!limits.rows.empty()) tables.push_back(std::move(limits));
    return tables;
}

std::string count_as_declared(const Results& results) {
    const auto count = [&](bool is_so) {
        return static_cast<std::size_t>(
            std::ranges::count(results.graded, std::optional(is_so), &SolutionResult::as_expected));
    };
    const std::size_t declared = count(true) + count(false);
    if (declared == 0) return "";
    const auto unjudged =
        std::ranges::count(results.graded, Verdict::error, &SolutionResult::verdict);
    return format("{} of {} as declared{}", count(true), count_of(declared, "solution"),
                  unjudged > 0 ? format("; {} could not be judged", unjudged) : "");
}

std::string sum_up(const Results& results) {
    const std::string declared = count_as_declared(results);
    return declared.empty() ? count_verdicts(results) : declared;
}

}  // namespace host
