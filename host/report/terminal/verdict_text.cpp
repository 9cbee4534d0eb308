#include "report/terminal/verdict_text.hpp"

#include "base/text/text.hpp"
#include "report/tables/verdicts.hpp"

namespace host {

std::string describe_failure(const Judgement& judgement, const std::vector<TitledText>& texts,
                             const Palette& paint) {
    constexpr std::size_t shown_lines = 40;
    std::string shown =
        format("{}: {}\n", paint(colour_of(judgement.verdict), name_of(judgement.verdict)),
               printable(judgement.detail));
    for (const auto& line : quote_diagnostics(judgement)) {
        shown += format("  {}\n", printable_lines(line));
    }
    for (const auto& [title, text] : texts) {
        shown += format("\n{}\n{}", paint(Colour::bold, printable(title)),
                        text.empty() ? "  (nothing)\n" : excerpt(text, shown_lines, "  "));
    }
    return shown;
}

}  // namespace host
