#include "report/forms.hpp"

#include <array>

#include "report/json.hpp"

namespace host {

std::span<const ReportForm> report_forms() {
    static constexpr auto forms = std::to_array<ReportForm>({
        {"json", "save the results, for tasks report and scripts",
         [](const Results& results, const Analysis&) { return to_json(results); }},
        {"csv", "write them for a spreadsheet", to_csv},
        {"marks", "write a mark sheet: a row for each solution", to_marks, "test"},
        {"markdown", "write them as Markdown", to_markdown},
        {"html", "write them as one web page", to_html},
        {"junit", "write them for a CI system", to_junit},
        {"hyperfine", "write the timed rows for hyperfine's scripts",
         [](const Results& results, const Analysis&) { return to_hyperfine(results); }},
    });
    return forms;
}

}  // namespace host
