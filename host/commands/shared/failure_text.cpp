#include "commands/shared/failure_text.hpp"

#include "base/system/log.hpp"
#include "judge/evidence.hpp"
#include "report/pictures.hpp"
#include "report/terminal/verdict_text.hpp"

namespace host {
namespace {

constexpr std::size_t lines_of_input = 40;

std::string title_of_input(const PreparedProblem& problem, const StressCase& failure) {
    if (!failure.origin) return "Input";
    const PreparedGenerator& generator = problem.generators.at(failure.origin->generator);
    Words facts;
    if (!generator.is_unnamed() &&
        (is_plugin(generator.program) || problem.generators.size() > 1)) {
        facts.push_back(generator.name);
    }
    if (generator.takes_size()) facts.push_back(format("size {}", failure.origin->size));
    return facts.empty() ? "Input" : format("Input ({})", join(facts, ", "));
}

/// A short text is shown whole.
std::optional<Excerpt> if_long(const std::string& text, const std::optional<Excerpt>& excerpt) {
    return text.size() > 60 && excerpt && !excerpt->marked.empty() ? excerpt : std::nullopt;
}

std::string why_unshrunk(const PreparedProblem& problem, const StressCase& failure) {
    if (failure.judgement.verdict == Verdict::time_limit) {
        return "each try would take its whole time limit";
    }
    if (problem.can_validate()) return "that takes a --reference";
    return "that takes a --validator, since a reference may answer an invalid input too";
}

}  // namespace

std::string describe_case(const StressRunner& runner, const StressCase& failure,
                          const Palette& paint) {
    const PreparedProblem& problem = runner.problem();
    const std::string& input = failure.generated.input;
    Judgement judgement = failure.judgement;
    add_evidence(judgement, failure.run, failure.text(), *failure.solution, problem);
    std::vector<TitledText> texts{{title_of_input(problem, failure), input}};
    if (failure.answer && problem.judging.has_answers()) {
        texts.push_back(
            {format("Right answer ({})", failure.reference ? failure.reference->name : "stored"),
             *failure.answer, if_long(*failure.answer, judgement.evidence->answer)});
    }
    if (problem.judging.has_answers()) {
        texts.push_back({format("Its answer ({})", failure.solution->name), failure.run.output,
                         if_long(failure.run.output, judgement.evidence->output)});
    }
    std::string text =
        describe_failure(judgement, texts, paint,
                         is_debug(failure.solution->program) ? Quoting::whole : Quoting::ends);
    if (!problem.illustrator) return text;
    try {
        const Inputs inputs(runner.evaluator().executor(), problem);
        text += '\n' + to_text(inputs.explain(input, "input"), terminal_width(), paint);
    } catch (const Error& error) {
        log::warning("{}", error.what());
    }
    return text;
}

std::string describe_dispute(const StressCase& failure, const std::vector<Testimony>& testimonies,
                             const Palette& paint) {
    std::vector<std::pair<std::string, Words>> sayings;  // each with those that say it
    const auto add = [&](const PreparedSolution& who, const Judgement& judgement,
                         const std::string& output) {
        const bool has_answered =
            judgement.verdict == Verdict::wrong_answer
                ? !output.empty()
                : judgement.accepted() || judgement.verdict == Verdict::unchecked;
        const std::string said =
            has_answered ? std::string(trimmed(output))
                         : format("({}: {})", name_of(judgement.verdict), judgement.detail);
        auto same = std::ranges::find(sayings, said, [](const auto& each) { return each.first; });
        if (same == sayings.end()) same = sayings.insert(same, {said, {}});
        if (std::ranges::count(same->second, who.name) == 0) same->second.push_back(who.name);
    };
    if (failure.reference) add(*failure.reference, {Verdict::accepted}, failure.answer.value());
    if (!failure.reference && failure.answer) {
        sayings.push_back({std::string(trimmed(*failure.answer)), {"the stored answer"}});
    }
    for (const Testimony& each : testimonies) add(*each.solution, each.judgement, each.output);
    add(*failure.solution, failure.judgement, failure.run.output);
    const bool is_unanimous = sayings.size() == 1;
    std::string text =
        format("{}: {} wrong, or the validator allows too much.\n\n{}\n{}",
               paint(Colour::red, is_unanimous ? "The checker rejects what they all say"
                                               : "The accepted solutions disagree"),
               is_unanimous ? "it is" : "one is", paint(Colour::bold, "Input"),
               excerpt(failure.generated.input, lines_of_input, "  "));
    for (const auto& [said, names] : sayings) {
        text += format("\n{}\n{}", paint(Colour::bold, printable(join(names, ", "))),
                       said.empty() ? "  (nothing)\n" : excerpt(said, 10, "  "));
    }
    return text;
}

std::string describe_shrinking(const PreparedProblem& problem, const Shrunk& shrunk,
                               const StressCase& first) {
    if (shrunk.method == ShrinkMethod::none) {
        return format("This is from {}. It is not shrunk: {}.", first.stored_name,
                      why_unshrunk(problem, first));
    }
    const bool is_simpler = shrunk.smallest.generated.input != first.generated.input;
    const bool by_seeds = shrunk.method == ShrinkMethod::sizes_and_seeds;
    const bool takes_size =
        by_seeds && problem.generators.at(first.origin.value().generator).takes_size();
    const std::string way = shrunk.method == ShrinkMethod::draws
                                ? "replaying the generator's random draws"
                            : takes_size ? "trying smaller sizes and other seeds"
                            : by_seeds   ? "trying other seeds"
                                         : "edits that the validator accepts";
    std::string text =
        format("{} by {}.", is_simpler ? "Shrunk" : "Nothing simpler was found", way);
    if (!first.stored_name.empty()) text += format(" It comes from {}.", first.stored_name);
    if (shrunk.is_cut_short) text += " That was stopped early.";
    if (by_seeds && !takes_size) {
        text += "\nA generator that takes {size}, or a --validator, can shrink further.";
    }
    return text;
}

std::string describe_skipped(const Skipped& skipped, const Palette& paint) {
    std::string text;
    if (skipped.invalid > 0) {
        text += format("Skipped {}.\n", count_of(skipped.invalid, "invalid input"));
    }
    if (const auto& shortest = skipped.shortest_unanswered) {
        text += format("Skipped {} with no answer. On this one, {}\n{}",
                       count_of(skipped.unanswered, "input"),
                       paint(Colour::yellow, printable(shortest->judgement.detail)),
                       excerpt(shortest->generated.input, lines_of_input, "  "));
    }
    return text;
}

}  // namespace host
