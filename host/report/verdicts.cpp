#include "report/verdicts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/format.hpp"
#include "base/text.hpp"

namespace host {
namespace {

std::vector<Column> verdict_columns() {
    return {{"verdict"}, {"case"}, {"cpu time", true}, {"memory", true}};
}

std::string heading_of(const Result& row) {
    return row.problem + (row.problem.empty() || row.solver.empty() ? "" : ", ") + row.solver;
}

Row verdict_row(const Result& result, std::string heading) {
    const Judgement& judgement = result.judgement;
    Row row{std::move(heading),
            {std::string(name_of(judgement.verdict)), result.case_name},
            judgement.detail,
            colour_of(judgement.verdict),
            quote_diagnostics(judgement)};
    if (const bool ran = judgement.usage.memory_bytes > 0; ran) {
        row.cells.push_back(result.has_cpu_s ? format_seconds(judgement.usage.cpu_s) : "");
        row.cells.push_back(format_bytes(judgement.usage.memory_bytes));
    }
    return row;
}

/// A table whose one row is as wide as the rows to come are likely to be.
Table widest_verdicts(std::size_t longest_name) {
    const std::string name(std::min<std::size_t>(longest_name, 40), 'x');
    return {"", verdict_columns(), {{"heading", {"UNCHECKED", name, "", "1000 MiB"}}}};
}

/// By solution, with shards back together in the order of a single run. Where a solution has met
/// a case twice, as when two students' programs have one name, its runs are kept apart.
std::map<std::string, std::vector<const Result*>> group_verdicts(const Results& results) {
    std::set<std::string> labels;
    std::set<std::string> repeated;
    for (const Result& row : results.rows) {
        if (!results.is_bench(row) && !labels.insert(row.label()).second) {
            repeated.insert(heading_of(row));
        }
    }
    std::map<std::string, std::vector<const Result*>> groups;
    for (const Result& row : results.rows) {
        if (results.is_bench(row)) continue;
        const auto name = heading_of(row);
        groups[repeated.contains(name) ? format("{} (run {})", name, row.run + 1) : name].push_back(
            &row);
    }
    for (auto& [name, rows] : groups) std::ranges::sort(rows, natural_less, &Result::case_name);
    return groups;
}

}  // namespace

Colour colour_of(Verdict verdict) {
    if (verdict == Verdict::accepted) return Colour::green;
    return verdict == Verdict::unchecked || verdict == Verdict::skipped ? Colour::yellow
                                                                        : Colour::red;
}

std::string count_verdicts(const Results& results) {
    std::array<std::size_t, verdict_names.size()> counts{};
    std::size_t total = 0;
    for (const Result& row : results.rows) {
        if (results.is_bench(row)) continue;
        ++counts[static_cast<std::size_t>(row.judgement.verdict)];
        ++total;
    }
    std::vector<std::string> others;
    for (std::size_t i = 1; i < counts.size(); ++i) {
        if (counts[i] > 0) {
            others.push_back(format("{} {}", with_commas(counts[i]), verdict_names[i]));
        }
    }
    return format("{} of {} accepted{}{}", with_commas(counts[0]), with_commas(total),
                  others.empty() ? "" : "; ", join(others, ", "));
}

Words quote_diagnostics(const Judgement& judgement) {
    constexpr std::size_t each_end = 6;
    std::string_view text = judgement.diagnostics;
    if (text.ends_with('\n')) text.remove_suffix(1);
    if (text.empty()) return {};
    // The end matters as much as the start: a crash's message comes after any tracing.
    auto lines = split(text, '\n');
    if (lines.size() > 2 * each_end + 1) {
        lines.erase(lines.begin() + each_end + 1, lines.end() - each_end);
        lines[each_end] = "...";
    }
    Words quoted;
    for (const auto line : lines) quoted.push_back("stderr: " + shorten(line, 200));
    return quoted;
}

std::optional<Table> verdict_table(const Results& results) {
    const auto groups = group_verdicts(results);
    if (groups.empty()) return std::nullopt;
    Table table{"Verdicts", verdict_columns()};
    for (const auto& [name, rows] : groups) {
        const auto accepted = std::ranges::count_if(
            rows, [](const Result* row) { return row->judgement.accepted(); });
        std::string heading = format("{}: {} of {} accepted", name, accepted, rows.size());
        for (const Result* row : rows) {
            table.rows.push_back(verdict_row(*row, std::exchange(heading, {})));
        }
    }
    table.notes.push_back(count_verdicts(results));
    return table;
}

VerdictStream::VerdictStream(std::size_t longest_name, std::size_t width, Palette paint)
    : layout_(widest_verdicts(longest_name), width, paint) {}

std::string VerdictStream::next(const Result& row) {
    const std::string heading = heading_of(row);
    const bool is_new = std::exchange(heading_, heading) != heading;
    return layout_.draw(verdict_row(row, is_new ? heading : ""));
}

}  // namespace host
