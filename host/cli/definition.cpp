#include "cli/definition.hpp"

#include <array>
#include <memory>

#include "cli/grammar.hpp"
#include "cli/shared_options.hpp"

namespace host::cli {
namespace {

constexpr auto package_help = "a problem's id, or the path to a plugin or a package";
constexpr auto seed_help = "the same seed gives the same inputs (default: a new one)";

void bind_all(Binder to, RunOptions& options) {
    const Binder rare = to.under(section::rare);
    bind_problem(to, options.problem,
                 "a problem's id, or the path to a plugin, a package or a source file");
    const auto [file, sample] = bind_input(to, options.input);
    auto* written = bind_output(to, options.output);
    const Binder files = to.under(section::files);
    bind_named_files(files, options.settings,
                     files.flag("--files", options.files, "read PROBLEM.in and write PROBLEM.out")
                         ->excludes(file, sample, written)
                         ->configurable(false));
    to.bind("--solver", options.solver, text("NAME"), "use this solver, not the default");
    auto* time = rare.bind("--time-limit", options.settings.limits.cpu_s, duration(),
                           "CPU time (default: none)");
    auto* memory = rare.bind("--memory-limit", options.settings.limits.memory_bytes, amount(),
                             "peak memory (default: none)");
    bind_sanitize(to, options.settings);
    bind_unconfined(rare, options.settings);
    rare.flag("--in-process", options.in_process, "do not fork: for debuggers and profilers")
        ->excludes(time, memory);
}

void bind_all(Binder to, ListOptions& options) { bind_json(to, options.json); }

void bind_all(Binder to, InfoOptions& options) {
    bind_problem(to, options.problem, package_help);
    bind_json(to, options.json);
}

void bind_all(Binder to, ValidateOptions& options) {
    bind_problem(to, options.problem, package_help);
    to.bind("FILE", options.files, text("FILE"),
            "inputs (default: piped input, or else the problem's own)");
    to.flag("--strict", options.strict, "hold spaces, line ends and numbers to a judge's standard");
    to.bind("--group", options.group, text("NAME"), "the inputs are for this group of the plan");
    to.flag("--raw-input", options.raw_input, raw_help);
}

void bind_all(Binder to, GenOptions& options) {
    to.bind("PROBLEM", options.problem, text("PROBLEM"), problem_help);
    to.bind("--seed", options.seed, whole("S", 0), seed_help);
    to.bind("--size", options.size, whole("N", 0),
            "what tasks info says it means (default: the largest)");
    to.bind("--generator", options.generator, text("X"),
            "one of the problem's, or a program or source file");
    to.flag("--lean", options.leans, "favour edge values, as half of stress's cases do");
    bind_output(to, options.output);
}

void bind_all(Binder to, ExplainOptions& options) {
    bind_problem(to, options.problem);
    bind_input(to, options.input);
    to.bind("--svg", options.svg, output("FILE"), "draw in this file, not in the terminal");
}

void bind_all(Binder to, CallOptions& options) {
    bind_problem(to, options.problem);
    to.bind("COMMAND", options.command, text("COMMAND"), "one of those that tasks info lists")
        ->required();
    to.bind("ARG", options.arguments, text("ARG"),
            "all that follows COMMAND goes to it, options too");
    bind_input(to, options.input);
    bind_output(to, options.output);
}

void bind_all(Binder to, TestOptions& options) {
    Settings& settings = options.batch.settings;
    const Binder work = to.under(section::work);
    bind_problems_and_cases(to, options.batch);
    bind_what_to_judge(to, settings);
    work.flag("--samples", settings.cases.only_samples, "judge on the samples alone")
        ->excludes("--cases");
    bind_jobs(to, settings);
    to.under(section::marking)
        .bind("--points", settings.cases.points_file, text("FILE"),
              "lines of a case, or a glob of them, and its points");
    auto* fail_fast =
        to.flag("--fail-fast", options.fail_fast, "stop each solution at its first failure");
    work.flag("--all-cases", options.all_cases,
              "run a package's cases even once the result is settled")
        ->excludes(fail_fast);
    to.flag("--watch", options.watch, "run again whenever a source, a case or a setting changes");
    work.flag("--fresh", settings.is_fresh, "reuse no earlier run");
    const Binder marking = to.under(section::marking);
    auto* download = to.bind("--class", settings.solutions.download, text("PATH"),
                             "a folder or zip of students' work, such as a course's download")
                         ->excludes("--solution", "--solver", "--command");
    bind_feedback(marking, options.feedback)->needs(download);
    marking
        .bind("--baseline", options.baseline.file, text("FILE"),
              "list the marks that changed since these saved results")
        ->configurable(false);
    bind_time_factor(marking, settings);
    bind_rest_of_batch(to, options.batch, "test");
}

void bind_all(Binder to, StressOptions& options) {
    const Binder work = to.under(section::work);
    to.bind("PROBLEM", options.problem, text("PROBLEM"),
            "a problem's id, or the path to a plugin, a package or a solution");
    bind_what_to_judge(to, options.settings);
    work.bind("--seed", options.seed, whole("S", 0), seed_help);
    work.bind("--size", options.settings.generation.largest_size, whole("N", 0),
              "the largest size to try (default: the generator's largest, or 100)");
    bind_generation(to, options.settings);
    bind_validator(to, options.settings);
    to.bind("--cases", options.settings.cases.paths, text("PATH"),
            "start from these cases; may be repeated");
    work.bind("--iterations", options.iterations, whole("N", 1), "stop after this many cases");
    work.bind("--duration", options.duration_s, duration(),
              "stop after this long (default: 5s, or none with --iterations)");
    bind_jobs(work, options.settings);
    bind_time_factor(to.under(section::rare), options.settings);
    to.bind("--save", options.save, output("DIR"),
            "add a failing case to this folder (default: among a source's own cases)");
    bind_judging(to, options.settings);
}

void bind_all(Binder to, BenchOptions& options) {
    Settings& settings = options.batch.settings;
    const Binder work = to.under(section::work);
    bind_problems_and_cases(to, options.batch);
    to.bind("--size", options.sizes, whole("N", 0),
            "generate inputs of this size; may be repeated");
    bind_solutions(to, settings);
    bind_generation(work, settings);
    work.bind("--solver", settings.solutions.solvers, text("NAME"),
              "time this solver (default: all); may be repeated");
    work.bind("--command", settings.solutions.commands, text("CMD"),
              "time this program too; may be repeated");
    auto* against =
        to.under(section::comparing)
            .bind("--against", options.against, text("PLUGIN"),
                  "compare with this earlier build, or copy of the collection, taking turns");
    bind_baseline(to, options.baseline)->excludes(against);
    to.flag("--scale", options.scale, "sweep the size, up to --size, and fit the growth");
    work.bind("--runs", options.runs, whole("N", 1, 1'000'000),
              "timed runs for each row (default: at least 10)");
    work.bind("--duration", options.duration_s, duration(),
              "time to spend on each case (default: 700ms, and more while intervals are wide)");
    bind_rest_of_batch(to, options.batch, "bench");
}

void bind_all(Binder to, ReportOptions& options) {
    to.bind("FILE", options.files, text("FILE"), "results that --json saved")->required();
    bind_baseline(to, options.baseline);
    bind_reports(to, options.reports, "report");
    bind_feedback(to.under(section::saving), options.feedback);
}

void bind_all(Binder to, NewOptions& options) {
    to.bind("ID", options.id, text("ID"), "lower-case letters, digits, '-' and '_'")->required();
    to.bind("--lang", options.language, one_of({"c++", "c", "rust"}),
            "the plugin's language (default: c++)");
    to.flag("--full", options.full, "show every capability, not the smallest plugin");
}

void bind_all(Binder to, CheckOptions& options) {
    to.bind("PROBLEM", options.problems, text("PROBLEM"),
            "ids, plugins, packages, or folders of them (default: this folder if it is one, else "
            "every id)");
    bind_validator(to, options.settings);
    bind_sanitize(to, options.settings);
}

void bind_all(Binder to, InstallOptions& options) {
    to.bind("PATH", options.problems, text("PATH"), "plugins, or folders of them")->required();
}

void bind_all(Binder to, ExportOptions& options) {
    to.bind("PATH", options.problem, text("PATH"),
            "a solution in C or C++, or a C++ plugin's source file or project folder")
        ->required();
    auto* written = bind_output(to, options.output);
    auto* solver =
        to.bind("--solver", options.solver, text("NAME"), "use this solver, not the default");
    auto* files = to.flag("--files", options.files, "the program reads ID.in and writes ID.out");
    auto* kattis = to.bind("--kattis", options.kattis, output("DIR"),
                           "write a package for Kattis and problemtools")
                       ->excludes(written, solver, files);
    to.bind("--domjudge", options.domjudge, output("FILE.zip"),
            "write a package for DOMjudge to import")
        ->excludes(written, solver, files, kattis);
    to.flag("--pass-fail", options.pass_fail, "the package gives a verdict, and no points");
}

void bind_all(Binder to, ListenOptions& options) {
    to.bind("--port", options.port, whole("N", 0, 65'535),
            "on this port (default: the first free one of those that the extension sends to)");
    to.bind("--template", options.source_template, text("FILE"),
            "start each problem's source as a copy of this");
}

void bind_all(Binder to, PathsOptions& options) {
    to.bind(
        "NAME", options.name,
        one_of({"plugins", "include", "sdk", "pkgconfig", "cmake", "languages", "cache", "search"}),
        "print this one alone");
}

template <class Options>
std::function<Command()> define(CLI::App& app) {
    const auto options = std::make_shared<Options>();
    bind_all(Binder(app), *options);
    if (Settings* const settings = settings_in(*options)) {
        bind_building(Binder(app, section::building), settings->build);
    }
    return [options] { return *options; };
}

std::function<Command()> define_completion(CLI::App& app) {
    const auto shell = std::make_shared<std::string>();
    Binder(app).bind("SHELL", *shell, one_of({"bash", "zsh", "fish"}), "the shell")->required();
    return [shell] { return PrintOptions{completion_script(*shell)}; };
}

constexpr auto for_solving = "To solve and to judge";
constexpr auto for_timing = "To time and to report";
constexpr auto for_setting = "To write a problem";
constexpr auto for_browsing = "To look around";

constexpr auto all = std::to_array<Subcommand>({
    {for_solving, "run", "Solve one input.",
     "tasks run puzzle < input.txt\n"
     "tasks run sol.cpp < input.txt\n"
     "tasks run othello --sample 2 --solver reference",
     define<RunOptions>},
    {for_solving, "test", "Judge solvers, or any program, on stored cases.",
     "tasks test --cases tests -s sol.cpp --time-limit 2s\n"
     "tasks test ./homework --class download.zip --marks marks.csv\n"
     "tasks test ./package\n"
     "tasks test A.cpp --watch\n"
     "tasks test puzzle --command 'python3 sol.py'",
     define<TestOptions>},
    {for_solving, "stress", "Find a small input on which a solver or program fails.",
     "tasks stress -s sol.cpp --reference brute.py --generator gen.py\n"
     "tasks stress ./package -s sol.cpp\ntasks stress othello --command ./sol --save tests",
     define<StressOptions>},
    {for_solving, "listen", "Receive problems from the Competitive Companion extension.",
     "tasks listen --template template.cpp", define<ListenOptions>},
    {for_solving, "export", "Make one file to submit, or a package of a plugin.",
     "tasks export A.cpp -o submit.cpp\ntasks export ./sum -o sum.cpp\ntasks export ./sum --kattis "
     "packages/sum",
     define<ExportOptions>},
    {for_timing, "bench", "Time solvers and programs, checking every answer.",
     "tasks bench --cases tests -s a.cpp b.cpp --html results.html\n"
     "tasks bench cifre13 --scale\n"
     "tasks bench new/sum.so --against old/sum.so --max-regression 5",
     define<BenchOptions>},
    {for_timing, "report", "Merge, compare and render saved results.",
     "tasks report shard-*.json --html all.html\ntasks report today.json --baseline release.json",
     define<ReportOptions>},
    {for_setting, "new", "Start a plugin in a new folder.",
     "tasks new sum\ntasks new sum --lang rust --full", define<NewOptions>},
    {for_setting, "gen", "Print a random valid input.",
     "tasks gen puzzle --seed 7 --size 4\ntasks gen cifre13 | tasks run cifre13",
     define<GenOptions>},
    {for_setting, "validate", "Check that inputs keep the statement's promises.",
     "tasks validate puzzle tests/*.in", define<ValidateOptions>},
    {for_setting, "check", "Audit a problem's tests, and hold a plugin to the SDK's contract.",
     "tasks check ./sum\ntasks check ./contest", define<CheckOptions>},
    {for_setting, "install", "Build plugins, and put them where their ids are found.",
     "tasks install ./sum\ntasks install day*.cpp", define<InstallOptions>},
    {for_browsing, "list", "List the installed problems.", "tasks list\ntasks list --json",
     define<ListOptions>},
    {for_browsing, "info", "Show a problem's statement, limits, solvers and samples.",
     "tasks info othello", define<InfoOptions>},
    {for_browsing, "explain", "Draw why an answer is right.",
     "tasks explain puzzle --sample 2\ntasks explain othello -i game.in --svg game.svg",
     define<ExplainOptions>},
    {for_browsing, "call", "Run a command that a plugin defines.",
     "echo f5d6c3 | tasks call othello from-transcript", define<CallOptions>},
    {for_browsing, "paths", "Show where plugins and the SDK are.",
     "tasks paths\ncp sum.so \"$(tasks paths plugins)\"", define<PathsOptions>},
    {for_browsing, "completion", "Print a shell's completion script.",
     "source <(tasks completion bash)\ntasks completion fish | source", define_completion},
});

}  // namespace

std::span<const Subcommand> subcommands() { return all; }

}  // namespace host::cli
