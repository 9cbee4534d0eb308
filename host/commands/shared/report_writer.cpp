#include "commands/shared/report_writer.hpp"

#include <unistd.h>

#include <algorithm>
#include <functional>
#include <set>

#include "base/log.hpp"
#include "base/text.hpp"
#include "report/forms.hpp"
#include "report/json.hpp"
#include "report/tables.hpp"

namespace host {
namespace {

/// Devices and pipes have no earlier contents to keep.
bool is_replaced_whole(const std::string& path) {
    std::error_code unknown;
    return path != "-" && !path.starts_with("/dev/std") &&
           (fs::is_regular_file(path, unknown) || !fs::exists(path, unknown));
}

bool holds_results(const std::string& path) {
    if (!is_replaced_whole(path)) return false;
    try {
        load_results(path);
        return true;
    } catch (const Error&) {
        return false;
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

}  // namespace

ReportWriter::ReportWriter(ExportOptions exports, const BaselineOptions& baseline)
    : exports_(std::move(exports)), baseline_{std::nullopt, baseline.max_regression_percent} {
    std::set<fs::path> seen;
    for (const auto& path : paths()) {
        require_writable(path);
        if (path != exports_.json && holds_results(path)) {
            throw Error("{} holds saved results; write the report to another file", path);
        }
        const bool is_stdout = path == "-" || path == "/dev/stdout";
        stdout_is_taken_ = stdout_is_taken_ || is_stdout;
        if (!is_stdout && !is_replaced_whole(path)) continue;
        if (!seen.insert(is_stdout ? "-" : fs::weakly_canonical(fs::absolute(path))).second) {
            throw Error("two reports would go to {}; give each its own file", path);
        }
    }
    palette_ = Palette(stdout_is_taken_ ? STDERR_FILENO : STDOUT_FILENO);
    if (baseline.file) baseline_.results = load_results(*baseline.file);
}

std::vector<std::string> ReportWriter::paths() const {
    std::vector<std::string> paths;
    for (const Path& path :
         {exports_.json, exports_.csv, exports_.markdown, exports_.html, exports_.junit}) {
        if (path) paths.push_back(*path);
    }
    return paths;
}

void ReportWriter::protect(const std::vector<Case>& cases) const {
    for (const auto& path : paths()) {
        if (std::error_code unknown; !fs::exists(path, unknown)) continue;
        const auto is_it = [&](const std::string& file) { return would_replace(path, file); };
        for (const Case& stored : cases) {
            if (is_it(stored.input) || std::ranges::any_of(stored.answers, is_it)) {
                throw Error("{} is part of the case {}; write the report to another file", path,
                            stored.name);
            }
        }
    }
}

void ReportWriter::protect(const Solution& solution, const Rules& rules) const {
    Words files;
    if (solution.problem) files.push_back(solution.problem->file.path);
    for (const auto& program : {solution.program, rules.checker}) {
        if (program) files.insert(files.end(), program->words.begin(), program->words.end());
    }
    for (const auto& path : paths()) {
        if (std::ranges::any_of(files,
                                [&](const auto& file) { return would_replace(path, file); })) {
            throw Error("{} is about to be run; write the report to another file", path);
        }
    }
}

void ReportWriter::say(std::string_view text) const {
    if (!stdout_is_taken_) return print(text);
    if (log::shows(log::Level::info)) print_stderr(text);
}

void ReportWriter::say(const Table& table) const { say(to_text(table, width(), palette_)); }

std::size_t ReportWriter::width() { return std::clamp<std::size_t>(terminal_width(), 20, 100); }

void ReportWriter::say_tables(const Analysis& analysis) const {
    std::string_view gap;
    for (const Table& table : benchmark_tables(analysis)) {
        say(std::exchange(gap, "\n"));
        say(table);
    }
}

void ReportWriter::write_and_say(const Results& results, const Analysis& analysis,
                                 bool partial) const {
    std::exception_ptr first_error;
    const auto write_one = [&](const Path& path, const std::function<std::string()>& render) {
        if (!path) return;
        const auto target = partial && is_replaced_whole(*path) ? *path + ".partial" : *path;
        try {
            write_file(target, render());
            if (target != *path) log::warning("interrupted; what was finished is in {}", target);
        } catch (const Error&) {
            if (!first_error) first_error = std::current_exception();  // the others may still work
        }
    };
    write_one(exports_.json, [&] { return to_json(results); });
    write_one(exports_.csv, [&] { return to_csv(results, analysis); });
    write_one(exports_.markdown, [&] { return to_markdown(results, analysis); });
    write_one(exports_.html, [&] { return to_html(results, analysis); });
    write_one(exports_.junit, [&] { return to_junit(results); });
    say_tables(analysis);  // last, since a closed pipe must not cost the files
    if (first_error) std::rethrow_exception(first_error);
}

ExitCode ReportWriter::publish(const Results& results) const {
    const Analysis analysis = analyse(results, baseline_);
    write_and_say(results, analysis, false);
    if (baseline_.results && analysis.timed_cases.empty()) {
        log::warning("only results of bench can be compared with a baseline");
    }
    const auto failed = std::ranges::count_if(results.rows, &Result::failed);
    const auto regressed = std::ranges::count(analysis.changes, true, &Change::regressed);
    if (regressed > 0) {
        log::error("{} slowed down by more than {}%",
                   count_of(static_cast<std::size_t>(regressed), "row"),
                   baseline_.max_regression_percent.value_or(0));
    }
    if (failed > 0 || regressed > 0) return ExitCode::failure;
    if (baseline_.max_regression_percent && !results.rows.empty()) require_a_verdict(analysis);
    return ExitCode::success;
}

void ReportWriter::publish_partial(const Results& results) const {
    write_and_say(results, analyse(results, baseline_), true);
}

}  // namespace host
