#include "export/kattis_export.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/system/log.hpp"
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
    std::string text =
        format("limits:\n  memory: {}\n",
               problem.limits.stated.memory_bytes.value_or(default_memory_limit) / mebibyte);
    constexpr std::uint64_t usual_output_mib = 8;
    const std::uint64_t output_mib = 2 * largest_answer / mebibyte + 1;
    if (output_mib > usual_output_mib) text += format("  output: {}\n", output_mib);
    return text;
}

std::string validation_yaml(const KattisExport& package) {
    const Judging& judging = package.problem.judging;
    if (package.has_output_validator()) {
        return format("validation: custom{}{}\n", judging.interactor ? " interactive" : "",
                      package.has_partial_credit() ? " score" : "");
    }
    const auto tolerance = judging.tolerance();
    return format("validator_flags: case_sensitive{}\n",
                  tolerance ? format(" float_tolerance {}", tolerance->absolute) : "");
}

std::string problem_yaml(const KattisExport& package, std::size_t largest_answer) {
    const Problem& problem = package.problem;
    std::string text =
        format("name: {}\nuuid: {}\n", in_quotes(title_of(problem)), uuid_of(problem));
    if (!problem.about.source.empty()) {
        text += format("source: {}\n", in_quotes(problem.about.source));
    }
    // Pass-fail is the default. If it is stated, `bt upgrade` forgets that a problem is
    // interactive.
    if (package.is_scored) text += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
    return text + validation_yaml(package) + limits_yaml(problem, largest_answer);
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

/// The project's own files come first. DOMjudge shows no LaTeX.
void write_statement(const KattisExport& package, const Draft& draft) {
    draft.add_copy("problem_statement", package.project / "statement");
    draft.add_copy("attachments", package.project / "attachments");
    const Paths own = visible_entries(package.project / "statement");
    const auto has = [&](const auto& is_it) {
        return std::ranges::any_of(own, is_it, &fs::path::filename);
    };
    if (!has([](const fs::path& name) {
            return name.native().starts_with("problem.") && name.extension() == ".tex";
        })) {
        draft.add("problem_statement/problem.en.tex", statement_tex(package.problem));
    }
    if (package.is_for_domjudge && !has([](const fs::path& name) {
            return is_listed(name.native(), "problem.pdf problem.html problem.txt");
        })) {
        draft.add("problem_statement/problem.txt", normalised(package.problem.about.statement));
    }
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
    // It takes a group's least score over the runs that have one, and a crash has none.
    if (package.is_for_domjudge && package.has_partial_credit()) {
        throw Error(
            "DOMjudge cannot hold the partial credit of {}; with --pass-fail, that is a wrong "
            "answer",
            problem.id);
    }
}

void write_kattis(const KattisExport& package, const PreparedProblem& prepared,
                  const std::vector<JudgedSolution>& judged, const Workspace& workspace,
                  const Draft& draft) {
    const Problem& problem = package.problem;
    const std::size_t largest_answer = write_kattis_data(package, prepared, workspace, draft);
    write_kattis_submissions(package, judged, workspace, draft);
    if (!is_folder(draft.folder() / "submissions/accepted")) {
        throw Error("no solution of {} passes the whole plan, and a package needs one", problem.id);
    }
    const double limit_s = problem.limits.stated.cpu_s.value_or(suggest_time_limit(judged));
    if (!problem.limits.stated.cpu_s) {
        log::info("{} states no time limit; its solutions suggest {:g} s", problem.id, limit_s);
    }
    draft.add(".timelimit", format("{}", limit_s));
    draft.add("problem.yaml", problem_yaml(package, largest_answer));
    write_statement(package, draft);
    draft.add("input_validators/validator.cpp", package.programs.input_validator());
    if (package.has_output_validator()) {
        draft.add("output_validators/validator/validator.cpp", package.programs.output_validator());
    }
}

}  // namespace host
