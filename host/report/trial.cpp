#include "report/trial.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "report/pictures.hpp"
#include "report/tables.hpp"
#include "report/verdict_lines.hpp"

namespace host {

std::string describe_failure(Duel& duel, const Trial& trial, const Palette& paint) {
    constexpr std::size_t shown_lines = 40;
    const Judgement& judgement = trial.judgement;
    const auto section = [&](const std::string& title, const std::string& text) {
        return format("\n{}\n{}", paint(Colour::bold, printable(title)),
                      text.empty() ? "  (nothing)\n" : excerpt(text, shown_lines, "  "));
    };
    std::string text =
        format("{}: {}\n", paint(colour_of(judgement.verdict), name_of(judgement.verdict)),
               printable(judgement.detail));
    text += quote_diagnostics(judgement, "  ");
    text += section(format("Input (size {})", trial.recipe.size), trial.generated.input);
    text += section(format("Right answer ({})", duel.reference().name), trial.answer);
    text += section(format("Its answer ({})", duel.contender().name), trial.output);
    const Manifest& problem = *duel.contender().problem;
    if (!problem.has_pictures) return text;
    const Outcome drawn = duel.judge().ask(problem, job::Explain(), trial.generated.input);
    if (!drawn.ok()) {
        log::warning("the picture's function {}", drawn.predicate());
        return text;
    }
    return text + '\n' + to_text(wire::decode<Explanation>(drawn.output), terminal_width(), paint);
}

}  // namespace host
