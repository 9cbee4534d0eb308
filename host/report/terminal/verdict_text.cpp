#include "report/terminal/verdict_text.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/terminal/evidence_text.hpp"

namespace host {
namespace {

/// A table whose one row is as wide as the rows to come are likely to be.
Table widest_verdicts(std::size_t longest_name) {
    const std::string name(std::min<std::size_t>(longest_name, 40), 'x');
    return {"", verdict_columns(), {{"heading", {"UNCHECKED", name, "", "1000 MiB"}}}};
}

}  // namespace

VerdictStream::VerdictStream(std::size_t longest_name, std::size_t width, Palette paint)
    : layout_(widest_verdicts(longest_name), width, paint) {}

std::string VerdictStream::next(const Result& row, Quoting quoting) {
    const std::string heading = heading_of(row.problem, row.solver.str());
    const bool is_new = std::exchange(heading_, heading) != heading;
    Row drawn = verdict_row(row, is_new ? heading : "", quoting);
    // More would push the first failure off the screen. An output with no answer is what was asked
    // for.
    constexpr std::size_t most_shown_whole = 3;
    if (is_new) failures_ = 0;
    if (drawn.evidence && row.judgement.verdict != Verdict::unchecked &&
        ++failures_ > most_shown_whole) {
        drawn.evidence = nullptr;
    }
    if (std::exchange(quoted_, drawn.quoted) == drawn.quoted && !is_new &&
        quoting == Quoting::ends) {
        drawn.quoted.clear();
    }
    return layout_.draw(drawn);
}

std::string describe_failure(const Judgement& judgement, const std::vector<TitledText>& texts,
                             const Palette& paint, Quoting quoting) {
    constexpr std::size_t shown_lines = 40;
    std::string shown =
        format("{}: {}\n", paint(colour_of(judgement.verdict), name_of(judgement.verdict)),
               printable(judgement.detail));
    for (const auto& line : quote_diagnostics(judgement, quoting)) {
        shown += format("  {}\n", printable_lines(line));
    }
    for (const auto& [title, text, marked] : texts) {
        if (marked) {
            shown += '\n' + to_text(printable(title), *marked, terminal_width(), paint);
            continue;
        }
        shown += format("\n{}\n{}", paint(Colour::bold, printable(title)),
                        text.empty() ? "  (nothing)\n" : excerpt(text, shown_lines, "  "));
    }
    const bool has_hint = judgement.evidence && !judgement.evidence->hint.empty();
    return has_hint ? format("{}\nhint: {}\n", shown, judgement.evidence->hint) : shown;
}

}  // namespace host
