#include <algorithm>
#include <map>

#include "base/format.hpp"
#include "base/text.hpp"
#include "report/forms.hpp"

namespace host {
namespace {

/// Always quoted, for spreadsheets that split at ';' too. One would run a formula even in quotes,
/// so an apostrophe goes before anything that starts like one.
std::string text_cell(std::string_view raw) {
    const std::string text = printable(raw);
    const auto first = text.find_first_not_of(' ');
    const bool is_formula = first != std::string::npos && text.find_first_of("=+-@") == first;
    return format(R"("{}{}")", is_formula ? "'" : "", replace_all(text, "\"", "\"\""));
}

std::string number_cell(std::optional<double> number) {
    return number ? format("{}", *number) : "";
}

/// Excel reads UTF-8 only after a byte-order mark. Scripts trip on one, so ASCII goes without.
std::string with_byte_order_mark(std::string csv) {
    const auto is_ascii = [](unsigned char c) { return c < 0x80; };
    if (!std::ranges::all_of(csv, is_ascii)) csv.insert(0, "\xEF\xBB\xBF");
    return csv;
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

std::string to_csv(const Results& results, const Analysis& analysis) {
    std::map<const Result*, const RankedTiming*> ranking;
    for (const CaseTimings& timings : analysis.timed_cases) {
        for (const RankedTiming& ranked : timings.ranking) ranking[ranked.row] = &ranked;
    }
    std::string csv =
        format("problem,solver,case,verdict,detail,wall_s,cpu_s,memory_bytes,{}\n", timing_titles);
    for (const Result& row : results.rows) {
        csv += format("{},{},{},{},{},{},{},{},{}\n", text_cell(row.problem),
                      text_cell(row.solution()), text_cell(row.case_name),
                      name_of(row.judgement.verdict), text_cell(row.judgement.detail),
                      number_cell(results.wall_s(row)), number_cell(results.cpu_s(row)),
                      row.judgement.usage.memory_bytes, timing_cells(ranking[&row]));
    }
    return with_byte_order_mark(std::move(csv));
}

}  // namespace host
