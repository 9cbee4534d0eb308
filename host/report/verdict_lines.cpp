#include "report/verdict_lines.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/text.hpp"
#include "report/tables.hpp"

namespace host {

VerdictLines::VerdictLines(std::size_t longest_name, std::size_t width, Palette paint)
    : name_width_(std::clamp<std::size_t>(longest_name, 1, 40)), width_(width), paint_(paint) {}

std::string VerdictLines::next(const Result& row) {
    const Judgement& judgement = row.judgement;
    std::string text;
    const auto heading =
        row.problem + (row.problem.empty() || row.solver.empty() ? "" : ", ") + row.solver;
    if (std::exchange(heading_, heading) != heading) {
        text = paint_(Colour::bold, printable(heading)) + '\n';
    }
    text += format(
        "  {} ", paint_(colour_of(judgement.verdict), format("{:<9}", name_of(judgement.verdict))));
    if (judgement.usage.memory_bytes == 0) {
        text += printable(row.case_name) + '\n';  // it never ran
    } else {
        text += format("{:<{}} {:>9} {:>9}\n", printable(row.case_name), name_width_,
                       format_seconds(judgement.usage.cpu_s),
                       format_bytes(judgement.usage.memory_bytes));
    }
    if (!judgement.detail.empty()) text += paragraph(judgement.detail, 4, width_);
    return text + quote_diagnostics(judgement, "    ");
}

std::string quote_diagnostics(const Judgement& judgement, std::string_view indent) {
    constexpr std::size_t each_end = 6;
    std::string_view text = judgement.diagnostics;
    if (text.ends_with('\n')) text.remove_suffix(1);
    if (text.empty()) return "";
    // The end matters as much as the start: a crash's message comes after any tracing.
    auto lines = split(text, '\n');
    if (lines.size() > 2 * each_end + 1) {
        lines.erase(lines.begin() + each_end + 1, lines.end() - each_end);
        lines[each_end] = "...";
    }
    std::string quoted;
    for (const auto line : lines) {
        quoted += format("{}stderr: {}\n", indent, printable_lines(shorten(line, 200)));
    }
    return quoted;
}

}  // namespace host
