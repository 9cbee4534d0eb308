#include "export/kattis_export.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/text/hash.hpp"

namespace host {
namespace {

/// On one line.
std::string title_of(const Problem& problem) {
    std::string title(trimmed(problem.about.title));
    std::ranges::replace_if(title, is_space, ' ');
    return title.empty() ? problem.id : title;
}

/// Each export of a problem has the same UUID, so that a judge takes a later one for an update.
/// Version 8 of UUIDs lets us choose the bits.
std::string uuid_of(const Problem& problem) {
    const std::string name = hash_of(problem.id + '\n' + problem.about.title);
    const std::string rest = hash_of(name + problem.about.source);
    return format("{}-{}-8{}-8{}-{}", name.substr(0, 8), name.substr(8, 4), name.substr(12, 3),
                  rest.substr(0, 3), rest.substr(3, 12));
}

std::string limits_yaml(const Problem& problem, std::size_t largest_answer) {
    const double time_s = problem.limits.stated.cpu_s.value_or(default_time_limit_s);
    std::string text = format("limits:\n  time_limit: {:#}\n", time_s);
    // A limit has to be a multiple of the resolution.
    if (time_s != std::floor(time_s)) text += format("  time_resolution: {}\n", time_s);
    text += format("  memory: {}\n",
                   problem.limits.stated.memory_bytes.value_or(default_memory_limit) / mebibyte);
    constexpr std::uint64_t usual_output_mib = 8;
    const std::uint64_t output_mib = 2 * largest_answer / mebibyte + 1;
    if (output_mib > usual_output_mib) text += format("  output: {}\n", output_mib);
    return text;
}

std::string problem_yaml(const KattisExport& package, std::size_t largest_answer) {
    const Problem& problem = package.problem;
    const std::string_view type = package.is_scored ? "scoring" : "pass-fail";
    std::string text = "problem_format_version: 2025-09\n";
    text += problem.judging.interactor ? format("type: [{}, interactive]\n", type)
                                       : format("type: {}\n", type);
    text += format("name: {}\nuuid: {}\n", in_quotes(title_of(problem)), uuid_of(problem));
    const std::string& source = problem.about.source;
    if (!source.empty()) text += format("source: {}\n", in_quotes(source));
    return text + limits_yaml(problem, largest_answer);
}

std::string as_latex(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        if (c == '\\') {
            escaped += "\\textbackslash{}";
        } else if (c == '~' || c == '^') {
            escaped += format("\\{}{{}}", c);
        } else {
            if (std::string_view("#$%&_{}").find(c) != std::string::npos) escaped += '\\';
            escaped += c;
        }
    }
    return escaped;
}

/// A plugin's statement is plain text that is already laid out, so none of it may act as LaTeX.
std::string statement_tex(const Problem& problem) {
    std::string text = replace_all(printable_lines(normalised(problem.about.statement)),
                                   "\\end{verbatim}", "\\end {verbatim}");
    if (!text.ends_with('\n')) text += '\n';
    return format("\\problemname{{{}}}\n\n\\begin{{verbatim}}\n{}\\end{{verbatim}}\n",
                  as_latex(title_of(problem)), text);
}

}  // namespace

void require_packable(const KattisExport& package) {
    const Problem& problem = package.problem;
    if (problem.generation.plan.empty()) {
        throw Error(
            "{} has no plan, so a package would have no secret cases; declare .plan, as "
            "docs/setting.md shows",
            problem.id);
    }
    if (problem.generation.validators.empty()) {
        throw Error("{} has no validator, which a package must have; declare .validate",
                    problem.id);
    }
    for (const PlannedGroup& group : problem.generation.plan) {
        if (!package.is_scored || group.points == std::floor(group.points)) continue;
        throw Error("the group {} is worth {} points, but a package's points are whole numbers",
                    group.name, group.points);
    }
    const auto is_accepted = [&](const auto& solver) {
        return is_accepted_solver(solver, problem);
    };
    if (std::ranges::none_of(problem.solutions, is_accepted)) {
        throw Error("no solver of {} handles the whole plan, and a package needs one", problem.id);
    }
}

void write_kattis(const KattisExport& package, const PreparedProblem& prepared,
                  const Workspace& workspace, const NewFolder& folder) {
    const Problem& problem = package.problem;
    write_kattis_submissions(package, folder);
    const std::size_t largest_answer = write_kattis_data(package, prepared, workspace, folder);
    folder.add("problem.yaml", problem_yaml(package, largest_answer));
    folder.add("statement/problem.en.tex", statement_tex(problem));
    folder.add("input_validators/validator.cpp", package.programs.input_validator());
    if (package.has_output_validator()) {
        folder.add("output_validator/validator.cpp",
                   package.programs.output_validator(package.is_scored));
    }
}

}  // namespace host
