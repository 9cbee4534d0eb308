#include "report/terminal/problem_text.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

/// A label, then its values one under another. Nothing if it has none.
std::string fact(std::string_view label, const Words& values) {
    constexpr std::size_t label_width = 11;
    std::string text;
    for (const auto& value : values) {
        if (value.empty()) continue;
        for (const auto& line :
             wrap(printable(value), std::max<std::size_t>(terminal_width(), 40) - label_width)) {
            text += format("{:<{}}{}\n", text.empty() ? label : "", label_width, line);
        }
    }
    return text;
}

std::string with_summary(const std::string& name, const std::string& summary) {
    return summary.empty() ? name : format("{}: {}", name, summary);
}

Words describe_solutions(const Problem& problem) {
    Words lines;
    for (const Solution& solution : problem.solutions) {
        Words traits;
        if (lines.empty()) traits.emplace_back("default");
        if (solution.claims.is_reference && solution.name != "reference") {
            traits.emplace_back("reference");
        }
        if (solution.claims.max_size > 0) {
            traits.push_back(format("up to size {}", solution.claims.max_size));
        }
        lines.push_back(
            with_summary(solution.name + (traits.empty() ? "" : " (" + join(traits, ", ") + ")"),
                         solution.summary));
    }
    return lines;
}

Words describe_cases(const Problem& problem) {
    if (!problem.is_package()) return {};
    Words lines{format("{}, with {}", with_commas(problem.tests.cases.size()),
                       count_of(problem.samples().size(), "sample"))};
    for (const Group& group : problem.tests.scoring.groups) {
        if (!group.is_shown) continue;
        const bool has_points = problem.tests.scoring.gives_points && group.max_score != unbounded;
        lines.push_back(
            with_summary(group.name, has_points ? format("{:g} points", group.max_score) : ""));
    }
    return lines;
}

Words describe_generators(const Problem& problem) {
    Words lines;
    for (const Generator& generator : problem.generation.generators) {
        const auto sizes = format("sizes {} to {}", generator.sizes.min, generator.sizes.max);
        lines.push_back(
            problem.generation.generators.size() > 1 ? with_summary(generator.name, sizes) : sizes);
    }
    if (!lines.empty()) lines.front() = with_summary(lines.front(), problem.generation.size_means);
    return lines;
}

Words describe_plan(const Problem& problem) {
    Words lines;
    for (const PlannedGroup& group : problem.generation.plan) {
        std::uint64_t count = 0;
        for (const PlannedCases& cases : group.cases) count += cases.count;
        lines.push_back(format("{}: {:g} points, {} up to size {}", group.name, group.points,
                               count_of(count, "case"),
                               std::ranges::max(group.cases, {}, &PlannedCases::size).size));
    }
    return lines;
}

std::string describe_facts(const Problem& problem) {
    Words limits;
    if (problem.limits.stated.cpu_s) limits.push_back(format_seconds(*problem.limits.stated.cpu_s));
    if (!problem.limits.stated.cpu_s && problem.limits.time_rule) {
        limits.emplace_back("time inferred from the solutions");
    }
    if (problem.limits.stated.memory_bytes) {
        limits.push_back(format_bytes(*problem.limits.stated.memory_bytes));
    }
    Words commands;
    for (const ProblemCommand& command : problem.commands) {
        commands.push_back(with_summary(command.name, command.summary));
    }
    Words extras;
    if (!problem.generation.validators.empty()) extras.emplace_back("a validator");
    if (problem.judging.checker.has_value()) extras.emplace_back("a checker");
    if (const auto tolerance = problem.judging.tolerance()) {
        extras.push_back(
            format("a tolerance of {}", std::max(tolerance->absolute, tolerance->relative)));
    }
    if (problem.judging.interactor) extras.emplace_back("an interactor");
    if (problem.judging.most_passes > 1) {
        extras.push_back(format("up to {} passes", problem.judging.most_passes));
    }
    if (problem.judging.grader) extras.emplace_back("a grader");
    if (problem.illustrator) extras.emplace_back("pictures");
    return fact("Source", {problem.about.source}) + fact("Limits", {join(limits, ", ")}) +
           fact("Cases", describe_cases(problem)) + fact("Solvers", describe_solutions(problem)) +
           fact("Generator", describe_generators(problem)) + fact("Plan", describe_plan(problem)) +
           fact("Commands", commands) + fact("Also has", {join(extras, ", ")}) +
           fact("File", {problem.path});
}

}  // namespace

std::string to_text(const Problem& problem, const Palette& paint) {
    constexpr std::size_t sample_lines = 30;
    std::string text =
        paint(Colour::bold, printable(with_summary(problem.id, problem.about.title))) + "\n\n";
    if (!problem.about.statement.empty()) text += printable_lines(problem.about.statement) + "\n\n";
    text += describe_facts(problem);
    std::size_t number = 0;
    for (const Case& sample : problem.samples()) {
        text += format("\n{}\n", paint(Colour::bold, format("Sample {}", ++number)));
        const auto* const stored = std::get_if<CaseText>(&sample.data);
        text += stored ? excerpt(stored->input, sample_lines, "  ") : "  (not stored)\n";
        if (!stored || !stored->answer) continue;
        text += paint(Colour::bold, "Answer") + '\n' + excerpt(*stored->answer, sample_lines, "  ");
    }
    return text;
}

}  // namespace host
