#include <map>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "report/files/results_files.hpp"

namespace host {
namespace {

std::string_view element_for(const Result& row) {
    if (row.judgement.verdict == Verdict::skipped) return "skipped";
    if (row.judgement.verdict == Verdict::error) return "error";
    return row.counts_against_the_run() ? "failure" : "";
}

/// GitLab drops a test whose class and name it has seen, so a repeat gets a number.
class UniqueNames {
public:
    std::string attributes_for(const Result& row) {
        const auto group =
            escape_xml(row.problem + (row.problem.empty() ? "" : ".") + row.solution());
        const auto name = escape_xml(row.case_name);
        std::size_t& uses = uses_[{group, name}];
        std::string unique = name;
        for (bool is_free = ++uses == 1; !is_free;) {
            unique = format("{} ({})", name, uses);
            is_free = uses_.try_emplace({group, unique}, 1).second;
            if (!is_free) ++uses;
        }
        return format(R"(classname="{}" name="{}")", group, unique);
    }

private:
    std::map<std::pair<std::string, std::string>, std::size_t> uses_;
};

std::string test_case(const Result& row, const std::string& names, std::optional<double> wall_s) {
    const Judgement& judgement = row.judgement;
    const auto opening =
        format("<testcase {}{}", names, wall_s ? format(R"( time="{:.6f}")", *wall_s) : "");
    const auto element = element_for(row);
    if (element.empty()) return opening + "/>\n";
    std::vector<std::string> lines;
    for (const auto line : split(judgement.diagnostics.str(), '\n')) {
        lines.push_back(escape_xml(line));
    }
    // Some systems show the message, and GitLab shows only the element's text.
    return format(
        "{0}><{1} type=\"{2}\" message=\"{2}: {3}\">{2}: {3}{4}{5}</{1}>"
        "<system-err>{5}</system-err></testcase>\n",
        opening, element, name_of(judgement.verdict), escape_xml(judgement.detail),
        judgement.diagnostics.empty() ? "" : "\n\n", join(lines, "\n"));
}

/// A solution that should fail and does not has no row of its own to show that.
std::vector<Result> rows_for_declarations(const std::vector<Total>& totals) {
    std::vector<Result> rows;
    for (const Total& total : totals) {
        const SolutionResult& result = total.result;
        const bool is_broken = result.margin && result.verdict == Verdict::error;
        if (!result.as_expected && !is_broken) continue;
        const Verdict verdict = is_broken             ? Verdict::error
                                : *result.as_expected ? Verdict::accepted
                                                      : Verdict::wrong_answer;
        rows.push_back({result.problem, result.solver, "as declared", {verdict, result.detail}});
    }
    return rows;
}

}  // namespace

void write_junit(const Results& results, const Analysis& analysis, const TextSink& sink) {
    const auto declared = rows_for_declarations(analysis.totals);
    const auto count = [&](std::string_view element) {
        return std::ranges::count(results.rows, element, element_for) +
               std::ranges::count(declared, element, element_for);
    };
    sink(format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
        "<testsuite name=\"tasks\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n",
        results.rows.size() + declared.size(), count("failure"), count("error"), count("skipped")));
    UniqueNames names;
    for (const Result& row : results.rows) {
        sink(test_case(row, names.attributes_for(row), results.wall_s(row)));
    }
    for (const Result& row : declared) sink(test_case(row, names.attributes_for(row), {}));
    sink("</testsuite>\n</testsuites>\n");
}

}  // namespace host
