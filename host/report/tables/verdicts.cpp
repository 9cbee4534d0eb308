#include "report/tables/verdicts.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

/// Of a sanitizer's report, only the calls in the user's own code add to the verdict's line.
bool is_sanitizers_clutter(std::string_view line) {
    constexpr std::array marks{"Sanitizer", "=====", "<null>",  "/usr/",        "sysdeps/", "nptl/",
                               "stdlib/",   "csu/",  "assert/", "libsanitizer", "libstdc++"};
    return trimmed(line).empty() ||
           std::ranges::any_of(marks, [&](const char* mark) { return mentions(line, mark); });
}

Words quote_errors(const Judgement& judgement, Quoting quoting) {
    constexpr std::ptrdiff_t each_end = 6;
    std::string_view text = judgement.diagnostics.str();
    if (text.ends_with('\n')) text.remove_suffix(1);
    if (text.empty()) return {};
    // A crash's message comes after any tracing, but a compiler's first error is the one to read.
    const bool is_compilers = judgement.verdict == Verdict::compile_error;
    auto lines = split(text, '\n');
    if (quoting == Quoting::ends && is_compilers && lines[0] == judgement.detail) {
        lines.erase(lines.begin());
    }
    if (quoting == Quoting::ends && mentions(text, "AddressSanitizer")) {
        std::erase_if(lines, is_sanitizers_clutter);
    }
    if (quoting == Quoting::ends && std::ssize(lines) > 2 * each_end + 1) {
        const std::ptrdiff_t head = is_compilers ? 2 * each_end : each_end;
        lines.erase(lines.begin() + head + 1, lines.end() - (2 * each_end - head));
        *(lines.begin() + head) = "...";
    }
    Words quoted;
    for (const auto line : lines) {
        quoted.push_back((is_compilers ? "| " : "stderr: ") +
                         shorten(line, quoting == Quoting::ends ? 200 : line.size()));
    }
    return quoted;
}

}  // namespace

std::vector<Column> verdict_columns() {
    return {{"verdict"}, {"case"}, {"cpu time", true}, {"memory", true}};
}

std::string heading_of(const std::string& problem, const std::string& part) {
    return problem + (problem.empty() || part.empty() ? "" : ", ") + part;
}

Row verdict_row(const Result& result, std::string heading, Quoting quoting) {
    const Judgement& judgement = result.judgement;
    Row row{std::move(heading),
            {std::string(name_of(judgement.verdict)), result.case_name},
            judgement.detail,
            colour_of(judgement.verdict),
            quote_diagnostics(judgement, quoting),
            judgement.evidence ? &*judgement.evidence : nullptr};
    if (const bool ran = judgement.usage.memory_bytes > 0; ran) {
        row.cells.push_back(result.has_cpu_s ? format_seconds(judgement.usage.cpu_s) : "");
        row.cells.push_back(format_bytes(judgement.usage.memory_bytes));
    }
    return row;
}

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

Words quote_diagnostics(const Judgement& judgement, Quoting quoting) {
    Words quoted = quote_errors(judgement, quoting);
    if (!judgement.evidence) return quoted;
    if (const std::size_t earlier = judgement.evidence->earlier_dialogue_lines) {
        quoted.push_back(format("({} not shown)", count_of(earlier, "earlier line")));
    }
    for (const auto line : split(judgement.evidence->dialogue, '\n')) {
        if (line.size() < 2) continue;
        quoted.push_back(format("{}:{}", line[0] == '<' ? "judge" : "solution", line.substr(1)));
    }
    return quoted;
}

Table verdict_table(const Results& results, const std::vector<Total>& totals) {
    Table table{"Verdicts", verdict_columns()};
    for (const Total& total : totals) {
        std::string heading =
            format("{}: {} of {} accepted", heading_of(total.result.problem, total.label),
                   total.accepted(), total.rows.size());
        for (const Result* row : total.rows) {
            table.rows.push_back(verdict_row(*row, std::exchange(heading, {})));
        }
    }
    table.notes.push_back(count_verdicts(results));
    return table;
}

}  // namespace host
