#include "cli/shared_options.hpp"

#include "cli/grammar.hpp"
#include "report/forms.hpp"

namespace host::cli {
namespace {

constexpr auto problems_help =
    "ids, plugins, packages, sources, folders of cases, or folders of those (default: this folder "
    "if it is one, else every id)";

void bind_checking(Binder to, Settings& settings) {
    auto* exact =
        to.flag("--exact", settings.check.exact, "compare bytes, apart from line ends, not tokens");
    auto* tolerance = to.bind("--tolerance", settings.check.tolerance, cli::tolerance(),
                              "allow numbers this absolute or relative error")
                          ->excludes(exact);
    auto* any_case =
        to.flag("--ignore-case", settings.check.ignores_case, "take Yes for YES")->excludes(exact);
    to.bind("--checker", settings.check.checker, text("CMD"),
            "judge outputs with this program or source file")
        ->excludes(exact, tolerance, any_case);
    to.bind("--interactor", settings.check.interactor, text("CMD"),
            "this program or source file talks to the solution");
    to.bind("--checker-protocol", settings.check.protocol, protocol(),
            "how those two are called, and answer (default: testlib)");
}

void bind_rare(Binder to, Settings& settings) {
    bind_sanitize(to, settings);
    to.flag("--raw-input", settings.cases.raw_input, raw_help);
    bind_unconfined(to, settings);
}

}  // namespace

void bind_problem(Binder to, std::string& problem, const char* help) {
    to.bind("PROBLEM", problem, text("PROBLEM"), help)->required();
}

std::array<CLI::Option*, 2> bind_input(Binder to, InputOptions& input) {
    auto* file =
        to.bind("-i,--input", input.file, text("FILE"), "read this file, not standard input");
    auto* sample = to.bind("--sample", input.sample, whole("N", 1), "use the problem's Nth sample")
                       ->excludes(file);
    to.under(section::rare).flag("--raw-input", input.raw, raw_help);
    return {file, sample};
}

void bind_building(Binder to, BuildOptions& build) {
    to.bind("--flags", build.flags, compiler_flags(), "for C and C++, such as '-I lib'");
    to.flag("--debug", build.debug,
            "no optimisation; symbols, warnings, LOCAL and DEBUG; all of standard error");
}

void bind_sanitize(Binder to, Settings& settings) {
    to.under(section::building)
        .flag("--sanitize", settings.build.sanitize, "build C and C++ with ASan and UBSan");
}

void bind_unconfined(Binder to, Settings& settings) {
    to.flag("--unconfined", settings.unconfined,
            "let programs write anywhere, read the answers and use the network")
        ->configurable(false);
}

void bind_json(Binder to, bool& json) {
    to.flag("--json", json, "print JSON")->configurable(false);
}

CLI::Option* bind_output(Binder to, Path& file) {
    return to.bind("-o,--output", file, output("FILE"), "write this file, and only on success");
}

void bind_jobs(Binder to, Settings& settings) {
    to.bind("-j,--jobs", settings.jobs, whole("N", 1, 256),
            "cases at once (default: one for each core)");
}

void bind_named_files(Binder to, Settings& settings, CLI::Option* files) {
    to.bind("--files-as", settings.files.stem, file_stem(), "NAME.in and NAME.out")
        ->excludes(files);
    to.bind("--input-file", settings.files.input, file_stem(),
            "the file that it reads, such as input.txt");
    to.bind("--output-file", settings.files.output, file_stem(), "the file that it writes");
}

void bind_judging(Binder to, Settings& settings) {
    to.bind("--time-limit", settings.limits.cpu_s, duration(),
            "CPU time, such as 2s or 500ms (default: the problem's, else 10s)");
    to.bind("--memory-limit", settings.limits.memory_bytes, amount(),
            "peak memory (default: the problem's, else 1G)");
    bind_checking(to.under(section::checking), settings);
    const Binder files = to.under(section::files);
    bind_named_files(
        files, settings,
        files.flag("--files", settings.files.named_after_problem, "PROBLEM.in and PROBLEM.out"));
    bind_rare(to.under(section::rare), settings);
}

void bind_reports(Binder to, ReportPaths& reports, std::string_view command) {
    for (const ReportForm& form : report_forms()) {
        if (command != "report" && !form.only_of.empty() && form.only_of != command) continue;
        to.under(section::saving)
            .bind(format("--{}", form.name), reports[form.name], output("FILE"), form.help);
    }
}

void bind_problems_and_cases(Binder to, BatchOptions& batch) {
    to.bind("PROBLEM", batch.problems, text("PROBLEM"), problems_help);
    to.bind("--cases", batch.settings.cases.paths, text("PATH"),
            "a file, or a folder or zip to search; may be repeated");
}

void bind_rest_of_batch(Binder to, BatchOptions& batch, std::string_view command) {
    bind_judging(to, batch.settings);
    to.under(section::work)
        .bind("--shard", batch.shard, shard(), "take the Kth of N shares of the work");
    bind_reports(to, batch.reports, command);
}

void bind_solutions(Binder to, Settings& settings) {
    to.bind_list("-s,--solution", settings.solutions.paths, text("PATH"),
                 "source files, folders of sources, or executables");
}

void bind_what_to_judge(Binder to, Settings& settings) {
    const Binder work = to.under(section::work);
    bind_solutions(to, settings);
    auto* solver = work.bind("--solver", settings.solutions.solvers, text("NAME"),
                             "judge this solver; may be repeated");
    work.bind("--command", settings.solutions.commands, text("CMD"),
              "judge this program, with no shell; may be repeated")
        ->excludes(solver);
}

void bind_generation(Binder to, Settings& settings) {
    to.bind("--reference", settings.generation.reference, text("X"),
            "the solver, program or source file that gives the right answers");
    to.bind("--generator", settings.generation.generators, text("X"),
            "one of the problem's (default: all), or a program or source file that takes a seed, "
            "and any {size}; may be repeated");
}

void bind_validator(Binder to, Settings& settings) {
    to.bind("--validator", settings.generation.validator, text("X"),
            "a program or source file that reads an input, and accepts it with exit 0 or 42");
}

void bind_time_factor(Binder to, Settings& settings) {
    to.bind("--time-factor", settings.time_factors, time_factor(),
            "a longer limit for one language; may be repeated");
}

CLI::Option* bind_feedback(Binder to, Path& folder) {
    return to.bind("--feedback", folder, output("DIR"), "write a page for each student");
}

CLI::Option* bind_baseline(Binder to, BaselineOptions& baseline) {
    const Binder comparing = to.under(section::comparing);
    auto* file =
        comparing.bind("--baseline", baseline.file, text("FILE"), "compare with saved results");
    comparing.bind("--max-regression", baseline.max_regression_percent,
                   not_negative("PERCENT", "%"),
                   "fail on a significant slowdown of more than this");
    return file;
}

}  // namespace host::cli
