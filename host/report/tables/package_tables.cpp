#include "report/tables/package_tables.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "report/tables/solutions.hpp"

namespace host {
namespace {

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

/// It stands for the problem's solutions that are declared so.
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

}  // namespace host
