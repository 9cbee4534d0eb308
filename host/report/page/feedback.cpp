// One student's page. It has nothing of anybody else's, and no path of the coach's.
#include <cmath>

#include "base/files/file_kinds.hpp"
#include "report/page/markup.hpp"
#include "report/page/pages.hpp"
#include "report/tables/solutions.hpp"
#include "report/tables/verdicts.hpp"

namespace host {
namespace {

/// Leaves only the last part of each absolute path. One in quotes may hold spaces.
std::string without_folders(std::string text) {
    constexpr std::string_view before_a_path = " \n\"'(=";
    text = replace_all(text, "file:///", "/");
    for (std::size_t start = 0; (start = text.find('/', start)) != std::string::npos; ++start) {
        const char before = start == 0 ? ' ' : text[start - 1];
        if (!mentions(before_a_path, {&before, 1}) || start + 1 == text.size() ||
            is_space(text[start + 1]) || text[start + 1] == '/') {
            continue;
        }
        const std::size_t end =
            text.find_first_of(before == '"' || before == '\'' ? "\"'\n" : " \n", start);
        if (const std::size_t last = text.rfind('/', end); last > start) {
            text.erase(start, last + 1 - start);
        }
    }
    return text;
}

std::string_view meaning_of(Verdict verdict) {
    switch (verdict) {
        case Verdict::wrong_answer:
            return "A wrong answer";
        case Verdict::time_limit:
            return "Too slow";
        case Verdict::memory_limit:
            return "Too much memory";
        case Verdict::output_limit:
            return "Too much output";
        default:
            return "A crash";
    }
}

std::string reason_html(const Mark& mark) {
    if (!mark.score) {
        return paragraph_html(
            "", "This could not be marked by the program. Your teacher will look at it.");
    }
    if (!mark.total) return paragraph_html("", "No file was found for this problem.");
    const Result* const failure = mark.total->first_failure();
    if (!failure) return paragraph_html("", "Every case passed.");
    const Judgement& judgement = failure->judgement;
    const bool is_unbuilt = judgement.verdict == Verdict::compile_error;
    const bool is_wrong = judgement.verdict == Verdict::wrong_answer;
    // A wrong answer's standard error may be the checker's, with its source.
    Judgement shown = judgement;
    if (is_wrong) shown.diagnostics = {};
    // With no message from a checker, it quotes only the answer and the output.
    if (!is_wrong || !judgement.message.str().empty()) shown.detail = without_folders(shown.detail);
    Words quoted = quote_diagnostics(shown);
    std::ranges::transform(quoted, quoted.begin(), without_folders);
    const std::string summary =
        is_unbuilt ? "It does not compile."
                   : format("{} on {}, the first case that failed. {} of {} passed.",
                            meaning_of(judgement.verdict), file_name_of(failure->case_name),
                            mark.total->accepted(), count_of(mark.total->rows.size(), "case"));
    return paragraph_html("bad", summary) +
           failure_html(shown.detail, quoted, judgement.evidence ? &*judgement.evidence : nullptr);
}

}  // namespace

std::string to_feedback(const StudentsMarks& marks) {
    std::string body = paragraph_html(
        "", marks.sum ? "Total: " + format_score(*marks.sum) : "Your total is not settled yet.");
    for (const Mark& mark : marks.marks) {
        std::string score = mark.score ? format_score(*mark.score) : "no mark yet";
        if (mark.score && mark.total && std::isfinite(mark.total->result.max_score)) {
            score += " of " + format_score(mark.total->result.max_score);
        }
        body += format("<h2>{}{}{}</h2>\n{}", escape_xml(mark.problem),
                       mark.problem.empty() ? "" : ": ", score, reason_html(mark));
    }
    return whole_page("Feedback for " + marks.student->name, body);
}

}  // namespace host
