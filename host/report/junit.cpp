#include "base/format.hpp"
#include "base/text.hpp"
#include "report/forms.hpp"
#include "report/table.hpp"

namespace host {
namespace {

std::string_view element_for(const Result& row) {
    if (row.judgement.verdict == Verdict::skipped) return "skipped";
    if (row.judgement.verdict == Verdict::error) return "error";
    return row.failed() ? "failure" : "";
}

std::string test_case(const Result& row, bool untimed) {
    const Judgement& judgement = row.judgement;
    const auto opening =
        format(R"(<testcase classname="{}" name="{}" time="{:.6f}")",
               escape_xml(row.problem + (row.problem.empty() ? "" : ".") + row.solution()),
               escape_xml(row.case_name), untimed ? 0 : judgement.usage.wall_s);
    const auto element = element_for(row);
    if (element.empty()) return opening + "/>\n";
    std::vector<std::string> lines;
    for (const auto line : split(judgement.diagnostics, '\n')) lines.push_back(escape_xml(line));
    return format(
        "{0}><{1} type=\"{2}\" message=\"{2}: {3}\"/><system-err>{4}</system-err></testcase>\n",
        opening, element, name_of(judgement.verdict), escape_xml(judgement.detail),
        join(lines, "\n"));
}

}  // namespace

std::string to_junit(const Results& results, const Analysis& /*analysis*/) {
    const auto count = [&](std::string_view element) {
        return std::ranges::count(results.rows, element, element_for);
    };
    std::string xml = format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "<testsuite name=\"tasks\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n",
        results.rows.size(), count("failure"), count("error"), count("skipped"));
    for (const Result& row : results.rows) xml += test_case(row, results.is_untimed(row));
    return xml + "</testsuite>\n</testsuites>\n";
}

}  // namespace host
