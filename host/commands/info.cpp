#include <unistd.h>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "commands/commands.hpp"
#include "process/once.hpp"
#include "report/problem_json.hpp"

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

Words describe_solvers(const Manifest& problem) {
    Words lines;
    for (const SolverInfo& solver : problem.solvers) {
        Words traits;
        if (lines.empty()) traits.emplace_back("default");
        if (solver.name == problem.reference && solver.name != "reference") {
            traits.emplace_back("reference");
        }
        if (solver.max_size > 0) traits.push_back(format("up to size {}", solver.max_size));
        lines.push_back(with_summary(
            solver.name + (traits.empty() ? "" : " (" + join(traits, ", ") + ")"), solver.summary));
    }
    return lines;
}

std::string describe_facts(const Manifest& problem) {
    Words limits;
    if (problem.time_limit_ms > 0) {
        limits.push_back(format_seconds(problem.time_limit_s()));
    }
    if (problem.memory_limit_mib > 0) {
        limits.push_back(format_bytes(problem.memory_limit_mib * mebibyte));
    }
    Words commands;
    for (const auto& [name, summary] : problem.commands) {
        commands.push_back(with_summary(name, summary));
    }
    Words extras;
    if (problem.has_validator) extras.emplace_back("a validator");
    if (problem.has_checker) extras.emplace_back("a checker");
    if (problem.has_pictures) extras.emplace_back("pictures");
    const auto sizes = with_summary(format("sizes {} to {}", problem.sizes.min, problem.sizes.max),
                                    problem.size_means);
    return fact("Source", {problem.source}) + fact("Limits", {join(limits, ", ")}) +
           fact("Solvers", describe_solvers(problem)) +
           fact("Generator", {problem.has_generator ? sizes : ""}) + fact("Commands", commands) +
           fact("Also has", {join(extras, ", ")}) + fact("File", {problem.file.path});
}

}  // namespace

ExitCode execute(const InfoOptions& options, const Catalog& catalog) {
    constexpr std::size_t sample_lines = 30;
    const Manifest problem = describe(catalog.find(options.problem));
    if (options.json) {
        print(to_json(problem));
        return ExitCode::success;
    }
    const Palette paint(STDOUT_FILENO);
    std::string text =
        paint(Colour::bold, printable(with_summary(problem.id, problem.title))) + "\n\n";
    if (!problem.statement.empty()) text += printable_lines(problem.statement) + "\n\n";
    text += describe_facts(problem);
    for (std::size_t i = 0; i < problem.samples.size(); ++i) {
        text += format("\n{}\n{}{}\n{}", paint(Colour::bold, format("Sample {}", i + 1)),
                       excerpt(problem.samples[i].input, sample_lines, "  "),
                       paint(Colour::bold, "Answer"),
                       excerpt(problem.samples[i].answer, sample_lines, "  "));
    }
    print(text);
    return ExitCode::success;
}

}  // namespace host
