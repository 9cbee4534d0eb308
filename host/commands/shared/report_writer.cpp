#include "commands/shared/report_writer.hpp"

#include <algorithm>

#include "base/files/file_kinds.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "report/files/results_files.hpp"
#include "report/forms.hpp"
#include "report/page/pages.hpp"
#include "report/tables/marks.hpp"
#include "report/tables/timings.hpp"

namespace host {
namespace {

std::optional<Results> try_loading(const std::string& path) {
    try {
        return load_results(path);
    } catch (const Error&) {
        return std::nullopt;
    }
}

Words given_paths(const ReportPaths& paths) {
    Words given;
    for (const auto& [form, path] : paths) {
        if (path) given.push_back(*path);
    }
    return given;
}

void write_feedback(const fs::path& folder, const std::vector<StudentsMarks>& sheet) {
    if (sheet.empty()) throw Error("--feedback needs a --class");
    for (const StudentsMarks& marks : sheet) {
        // Saved results may have come from anybody.
        const std::string& name = marks.student->folder;
        if (name.empty() || name.starts_with('.') || mentions(name, "/")) {
            throw Error("'{}' is no name for a folder", name);
        }
        std::error_code shown_by_the_write;
        fs::create_directories(folder / name, shown_by_the_write);
        write_file(folder / name / "feedback.html", to_feedback(marks));
    }
    for (const fs::path& entry : visible_entries(folder)) {
        const auto is_theirs = [&](const StudentsMarks& marks) {
            return marks.student->folder == entry.filename();
        };
        if (is_file(entry / "feedback.html") && std::ranges::none_of(sheet, is_theirs)) {
            log::warning("{} has an older page, for nobody in this class", entry.native());
        }
    }
}

void require_a_verdict(const Analysis& analysis) {
    if (analysis.changes.empty()) throw Error("--max-regression has no pair of rows to compare");
    for (const Change& change : analysis.changes) {
        if (change.ratio.interval) continue;
        throw Error("--max-regression cannot judge {} on so few runs; raise --runs",
                    change.row->label());
    }
}

void show_tables(Console& console, const Analysis& analysis) {
    if (analysis.changed_marks) {
        console.say("\n");
        console.say(changed_marks_table(*analysis.changed_marks));
    }
    std::string_view gap = analysis.totals.empty() ? "" : "\n";
    for (const Table& table :
         {time_table(analysis.timed_cases), change_table(analysis, Medium::terminal),
          growth_table(analysis.scalings), ranking_table(analysis.rankings)}) {
        if (table.is_empty()) continue;
        console.say(std::exchange(gap, "\n"));
        console.say(table);
    }
    if (!analysis.problem_times.empty()) {
        console.say('\n' + to_markdown(problem_table(analysis.problem_times)));
    }
}

}  // namespace

bool holds_results(const std::string& path) {
    if (!is_replaced_whole(path)) return false;
    std::string start = normalised(read_start(path, 64));
    std::erase_if(start, is_space);
    return start.starts_with(R"({"format":)") || (start.starts_with('{') && try_loading(path));
}

void require_merged_in(const std::string& path, const Results& merged) {
    if (!holds_results(path)) return;
    const auto saved = try_loading(path);
    // Only `report` writes several runs to a file, and it can write them again.
    if (saved && (saved->runs.size() != 1 ||
                  std::ranges::count(merged.runs, saved->runs[0].id, &Run::id) > 0)) {
        return;
    }
    throw Error(
        "{} holds saved results that this report does not include; name a new file after --json",
        path);
}

ReportWriter::ReportWriter(ReportPaths paths, const BaselineOptions& baseline, Path feedback)
    : paths_(std::move(paths)),
      feedback_(std::move(feedback)),
      outputs_(given_paths(paths_)),
      console_(outputs_.takes_stdout()),
      baseline_{std::nullopt, baseline.max_regression_percent} {
    for (const auto& [form, path] : paths_) {
        if (!path) continue;
        if (is_any_case_of(fs::path(*path).extension().native(), {".xlsx", ".ods"})) {
            throw Error("no report is a workbook, so {} would not open; name a .csv file", *path);
        }
        if (form != report_forms().front().name && holds_results(*path)) {
            throw Error("{} holds saved results; write the report to another file", *path);
        }
        outputs_.add_if_present(*path + ".partial");
    }
    if (feedback_ && fs::exists(*feedback_) && !is_folder(*feedback_)) {
        throw Error("--feedback: {} is not a folder", *feedback_);
    }
    if (!baseline.file) return;
    outputs_.protect(*baseline.file, "the baseline");
    baseline_.results = load_results(*baseline.file);
}

void ReportWriter::write_all_forms(const Results& results, const Analysis& analysis, bool partial,
                                   const std::function<void()>& show_verdicts) {
    std::exception_ptr first_error;
    for (const ReportForm& form : report_forms()) {
        const Path& path = paths_[form.name];
        if (!path) continue;
        const auto target = partial && is_replaced_whole(*path) ? *path + ".partial" : *path;
        try {
            write_file(target, [&](const TextSink& sink) { form.write(results, analysis, sink); });
            if (target != *path) log::warning("interrupted; what was finished is in {}", target);
        } catch (const Error&) {
            if (!first_error) first_error = std::current_exception();  // the others may still work
        }
    }
    try {
        if (feedback_ && !partial) write_feedback(*feedback_, analysis.marks);
    } catch (const Error&) {
        if (!first_error) first_error = std::current_exception();
    }
    // Last, since a closed pipe must not cost the files.
    if (show_verdicts) show_verdicts();
    show_tables(console_, analysis);
    for (const auto& warning : analysis.warnings) log::warning("{}", warning);
    if (first_error) std::rethrow_exception(first_error);
    console_.finish();
}

ExitCode ReportWriter::write(const Results& results, const std::function<void()>& show_verdicts) {
    const Analysis analysis = analyse(results, baseline_);
    write_all_forms(results, analysis, false, show_verdicts);
    const ExitCode code = results.exit_code();
    if (const auto regressed = std::ranges::count(analysis.changes, true, &Change::regressed)) {
        log::error("{} slowed down by more than {}%",
                   count_of(static_cast<std::size_t>(regressed), "row"),
                   baseline_.max_regression_percent.value_or(0));
        return std::max(code, ExitCode::failure);
    }
    if (code == ExitCode::success && baseline_.max_regression_percent && !results.rows.empty()) {
        require_a_verdict(analysis);
    }
    return code;
}

void ReportWriter::write_partial(const Results& results) {
    write_all_forms(results, analyse(results, baseline_), true, {});
}

}  // namespace host
