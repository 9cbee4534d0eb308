#include "report/stress_failure.hpp"

#include "base/log.hpp"
#include "base/text.hpp"
#include "process/wire.hpp"
#include "report/pictures.hpp"
#include "report/tables.hpp"
#include "report/verdict_lines.hpp"

namespace host {

std::string describe_failure(StressRunner& runner, const StressCase& stress_case,
                             const Palette& paint) {
    constexpr std::size_t shown_lines = 40;
    const Judgement& judgement = stress_case.judgement;
    const auto section = [&](const std::string& title, const std::string& text) {
        return format("\n{}\n{}", paint(Colour::bold, printable(title)),
                      text.empty() ? "  (nothing)\n" : excerpt(text, shown_lines, "  "));
    };
    std::string text =
        format("{}: {}\n", paint(colour_of(judgement.verdict), name_of(judgement.verdict)),
               printable(judgement.detail));
    text += quote_diagnostics(judgement, "  ");
    text +=
        section(format("Input (size {})", stress_case.recipe.size), stress_case.generated.input);
    text += section(format("Right answer ({})", runner.reference().name), stress_case.answer);
    text += section(format("Its answer ({})", runner.solution().name), stress_case.output);
    const Manifest& problem = *runner.solution().problem;
    if (!problem.has_pictures) return text;
    const RunResult drawn =
        runner.judge().ask(problem, job::Explain(), stress_case.generated.input);
    if (!drawn.ok()) {
        log::warning("the picture's function {}", drawn.predicate());
        return text;
    }
    return text + '\n' + to_text(wire::decode<Explanation>(drawn.output), terminal_width(), paint);
}

}  // namespace host
