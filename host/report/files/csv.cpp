// The two forms for a spreadsheet: a row for each case, or a mark sheet with one for each solution.
#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <string_view>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/files/results_files.hpp"
#include "report/tables/marks.hpp"
#include "report/tables/solutions.hpp"

namespace host {
namespace {

/// Always quoted, for spreadsheets that split at ';' too. A spreadsheet runs a formula even in
/// quotes, so an apostrophe goes before any text that starts like a formula.
std::string text_cell(std::string_view raw) {
    const std::string text = printable(raw);
    const auto first = text.find_first_not_of(' ');
    const bool is_formula = first != std::string::npos && text.find_first_of("=+-@") == first;
    return format(R"("{}{}")", is_formula ? "'" : "", replace_all(text, "\"", "\"\""));
}

/// Excel reads UTF-8 only after a byte-order mark. Scripts trip on one, so ASCII goes without.
bool needs_byte_order_mark(std::string_view csv) {
    return std::ranges::any_of(csv, [](unsigned char c) { return c >= 0x80; });
}

std::string number_cell(std::optional<double> number) {
    return number ? format("{}", *number) : "";
}

constexpr std::string_view timing_titles =
    "time_kind,checked_against,inputs,input_bytes,runs,mean,stddev,"
    "median,median_low,median_high,min,max,ratio,ratio_low,ratio_high";

std::string estimate_cells(const std::optional<stats::Estimate>& estimate) {
    if (!estimate) return ",,";
    if (!estimate->interval) return format("{},,", estimate->value);
    return format("{},{},{}", estimate->value, estimate->interval->low, estimate->interval->high);
}

std::string timing_cells(const RankedTiming* ranked) {
    if (!ranked || !ranked->summary || !ranked->row->timing) {
        std::string blanks(std::ranges::count(timing_titles, ','), ',');
        return blanks;
    }
    const Timing& timing = *ranked->row->timing;
    const stats::Summary& summary = *ranked->summary;
    return format("{},{},{},{},{},{},{},{},{},{},{}",
                  time_kind_names[static_cast<std::size_t>(timing.kind)],
                  text_cell(timing.checked_against), timing.inputs, timing.input_bytes,
                  timing.times.size(), summary.mean, summary.stddev, estimate_cells(summary.median),
                  summary.min, summary.max, estimate_cells(ranked->ratio));
}

/// A mark that is not settled is blank, so that no sum takes it for 0 unseen.
std::string class_sheet(const Table& table) {
    std::string csv = "student,id,";
    for (std::size_t i = first_mark_column; i + 1 < table.columns.size(); ++i) {
        csv += text_cell(table.columns[i].title) + ',';
    }
    csv += "total,note\n";
    for (const Row& row : table.rows) {
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            csv += (i < first_mark_column            ? text_cell(row.cells[i])
                    : row.cells[i] == unsettled_mark ? ""
                                                     : row.cells[i]) +
                   ',';
        }
        csv += text_cell(row.note) + '\n';
    }
    return needs_byte_order_mark(csv) ? std::string(byte_order_mark) + csv : csv;
}

std::string score_cell(const Total& total, const std::string& group_name) {
    const auto group = std::ranges::find(total.result.groups, group_name, &GroupResult::name);
    const bool has_mark = total.is_whole && group != total.result.groups.end() &&
                          group->verdict != Verdict::error && group->verdict != Verdict::unchecked;
    return has_mark ? format_score(group->score) : "";
}

}  // namespace

void write_csv(const Results& results, const Analysis& analysis, const TextSink& sink) {
    std::map<const Result*, const RankedTiming*> ranking;
    for (const CaseTimings& timings : analysis.timed_cases) {
        for (const RankedTiming& ranked : timings.ranking) ranking[ranked.row] = &ranked;
    }
    const auto line_of = [&](const Result& row) {
        const auto ranked = ranking.find(&row);
        return format("{},{},{},{},{},{},{},{},{},{},{}\n", text_cell(row.problem),
                      text_cell(row.solution()), text_cell(row.case_name),
                      name_of(row.judgement.verdict), text_cell(row.judgement.detail),
                      number_cell(results.wall_s(row)), number_cell(results.cpu_s(row)),
                      row.judgement.usage.memory_bytes,
                      timing_cells(ranked == ranking.end() ? nullptr : ranked->second),
                      text_cell(join(row.groups, ", ")), row.judgement.score);
    };
    if (std::ranges::any_of(results.rows, needs_byte_order_mark, line_of)) sink(byte_order_mark);
    sink(format("problem,solver,case,verdict,detail,wall_s,cpu_s,memory_bytes,{},group,score\n",
                timing_titles));
    for (const Result& row : results.rows) sink(line_of(row));
}

std::string to_marks(const Results& results, const Analysis& analysis) {
    if (!analysis.marks.empty()) return class_sheet(class_table(results, analysis.marks));
    Words groups;
    for (const Total& total : analysis.totals) {
        for (const GroupResult& group : total.result.groups) {
            if (std::ranges::count(groups, group.name) == 0) groups.push_back(group.name);
        }
    }
    std::string csv = "problem,solver,verdict,score,max_score,accepted,cases";
    for (const auto& name : groups) csv += ',' + text_cell(name);
    const bool has_folders = std::ranges::any_of(
        analysis.totals, [](const Total& total) { return !total.result.start_file.empty(); });
    if (has_folders) csv += ",start_file";
    for (const Total& total : analysis.totals) {
        const SolutionResult& result = total.result;
        csv += format("\n{},{},{},{},{},{},{}", text_cell(result.problem), text_cell(total.label),
                      name_of(result.verdict), total.has_mark() ? format_score(result.score) : "",
                      std::isfinite(result.max_score) ? format_score(result.max_score) : "",
                      total.accepted(), total.rows.size());
        for (const auto& name : groups) csv += ',' + score_cell(total, name);
        if (has_folders) csv += ',' + text_cell(result.start_file);
    }
    if (needs_byte_order_mark(csv)) csv.insert(0, byte_order_mark);
    return csv + '\n';
}

}  // namespace host
