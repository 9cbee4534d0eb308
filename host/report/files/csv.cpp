#include <algorithm>
#include <map>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/files/csv_cells.hpp"
#include "report/forms.hpp"

namespace host {
namespace {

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

}  // namespace host
