#include "report/forms.hpp"

#include <array>

#include "report/files/results_files.hpp"
#include "report/page/pages.hpp"

namespace host {
namespace {

template <std::string (*Render)(const Results&, const Analysis&)>
void write_whole(const Results& results, const Analysis& analysis, const TextSink& sink) {
    sink(Render(results, analysis));
}

}  // namespace

std::span<const ReportForm> report_forms() {
    static constexpr auto forms = std::to_array<ReportForm>({
        {"json", "save the results, for tasks report and scripts", write_json},
        {"csv", "write them for a spreadsheet", write_csv},
        {"marks", "write a mark sheet in CSV, a row for each solution or student",
         write_whole<to_marks>, "test"},
        {"markdown", "write them as Markdown", write_whole<to_markdown>},
        {"html", "write them as one web page", write_whole<to_html>},
        {"junit", "write them for a CI system", write_junit},
        {"hyperfine", "write the timed rows for hyperfine's scripts", write_whole<to_hyperfine>,
         "bench"},
    });
    return forms;
}

}  // namespace host
