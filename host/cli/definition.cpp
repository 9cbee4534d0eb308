#include "cli/definition.hpp"

#include <array>
#include <memory>

#include "cli/completion.hpp"

namespace host::cli {
namespace {

constexpr auto problem_help = "a problem's id, or the path to a plugin";
constexpr auto raw_help = "keep a byte-order mark and CRLF line ends";
constexpr auto seed_help = "the same seed gives the same inputs (default: a new one)";

void bind_problem(Binder to, std::string& problem) {
    to.bind("PROBLEM", problem, text("PROBLEM"), problem_help)->required();
}

std::array<CLI::Option*, 2> bind_input(Binder to, InputOptions& input) {
    auto* file =
        to.bind("-i,--input", input.file, text("FILE"), "read this file, not standard input");
    auto* sample = to.bind("--sample", input.sample, whole("N", 1), "use the problem's Nth sample")
                       ->excludes(file);
    to.flag("--raw-input", input.raw, raw_help);
    return {file, sample};
}

CLI::Option* bind_output(Binder to, Path& output) {
    return to.bind("-o,--output", output, text("FILE"), "write this file, and only on success");
}

void bind_cases(Binder to, Words& cases) {
    to.bind("--cases", cases, text("PATH"), "a file, or a folder to search; may be repeated");
}

void bind_judging(Binder to, JudgingOptions& judging) {
    auto* files =
        to.flag("--files", judging.files, "the program reads PROBLEM.in and writes PROBLEM.out");
    to.bind("--files-as", judging.files_as, file_stem(),
            "the program reads NAME.in and writes NAME.out")
        ->excludes(files);
    auto* exact = to.flag("--exact", judging.comparison.exact,
                          "compare bytes, apart from line ends, not tokens");
    auto* tolerance = to.bind("--tolerance", judging.comparison.tolerance, not_negative("EPS"),
                              "allow numbers this absolute or relative error")
                          ->excludes(exact);
    to.bind("--checker", judging.checker, text("CMD"), "judge with a testlib checker")
        ->excludes(exact, tolerance);
    to.bind("--time-limit", judging.limits.time_s, duration(),
            "CPU time, such as 2s or 500ms (default: the problem's, else 10s)");
    to.bind("--memory-limit", judging.limits.memory_bytes, amount(),
            "peak memory (default: the problem's, else 1G)");
    to.flag("--raw-input", judging.raw_input, raw_help);
}

void bind_shard(Binder to, Shard& share) {
    to.bind("--shard", share, shard(), "take the Kth of N shares of the cases");
}

void bind_exports(Binder to, ExportOptions& exports) {
    to.bind("--json", exports.json, text("FILE"), "save the results, for tasks report and scripts");
    to.bind("--csv", exports.csv, text("FILE"), "write them for a spreadsheet");
    to.bind("--markdown", exports.markdown, text("FILE"), "write them as Markdown");
    to.bind("--html", exports.html, text("FILE"), "write them as one web page");
    to.bind("--junit", exports.junit, text("FILE"), "write them for a CI system");
}

CLI::Option* bind_baseline(Binder to, BaselineOptions& baseline) {
    auto* file = to.bind("--baseline", baseline.file, text("FILE"), "compare with saved results");
    to.bind("--max-regression", baseline.max_regression_percent, not_negative("PERCENT", "%"),
            "fail on a significant slowdown of more than this");
    return file;
}

void bind_all(Binder to, RunOptions& options) {
    bind_problem(to, options.problem);
    const auto [file, sample] = bind_input(to, options.input);
    auto* output = bind_output(to, options.output);
    to.flag("--files", options.files, "read PROBLEM.in and write PROBLEM.out")
        ->excludes(file, sample, output);
    to.bind("--solver", options.solver, text("NAME"), "use this solver, not the default");
    auto* time =
        to.bind("--time-limit", options.limits.time_s, duration(), "CPU time (default: none)");
    auto* memory = to.bind("--memory-limit", options.limits.memory_bytes, amount(),
                           "peak memory (default: none)");
    to.flag("--in-process", options.in_process, "do not fork: for debuggers and profilers")
        ->excludes(time, memory);
}

void bind_all(Binder to, ListOptions& options) { to.flag("--json", options.json, "print JSON"); }

void bind_all(Binder to, InfoOptions& options) {
    bind_problem(to, options.problem);
    to.flag("--json", options.json, "print JSON");
}

void bind_all(Binder to, ValidateOptions& options) {
    bind_problem(to, options.problem);
    to.bind("FILE", options.files, text("FILE"), "inputs (default: standard input)");
    to.flag("--raw-input", options.raw_input, raw_help);
}

void bind_all(Binder to, GenOptions& options) {
    bind_problem(to, options.problem);
    to.bind("--seed", options.seed, whole("S", 0), seed_help);
    to.bind("--size", options.size, whole("N", 0),
            "what tasks info says it means (default: the largest)");
    bind_output(to, options.output);
}

void bind_all(Binder to, ExplainOptions& options) {
    bind_problem(to, options.problem);
    bind_input(to, options.input);
    to.bind("--svg", options.svg, text("FILE"), "draw in this file, not in the terminal");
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
    to.bind("PROBLEM", options.problems, text("PROBLEM"), "ids or paths of plugins (default: all)");
    bind_cases(to, options.cases);
    auto* solver = to.bind("--solver", options.solver, text("NAME"), "judge this solver alone");
    to.bind("--command", options.command, text("CMD"), "judge this program; no shell runs")
        ->excludes(solver);
    to.bind("-j,--jobs", options.jobs, whole("N", 1, 256),
            "cases at once (default: one for each core)");
    bind_judging(to, options.judging);
    bind_shard(to, options.shard);
    bind_exports(to, options.exports);
}

void bind_all(Binder to, StressOptions& options) {
    bind_problem(to, options.problem);
    auto* solver =
        to.bind("--solver", options.solver, text("NAME"), "judge this solver, not the default");
    to.bind("--command", options.command, text("CMD"), "judge this program; no shell runs")
        ->excludes(solver);
    to.bind("--seed", options.seed, whole("S", 0), seed_help);
    to.bind("--size", options.size, whole("N", 0),
            "the largest size to try (default: the largest that the reference handles)");
    to.bind("--iterations", options.iterations, whole("N", 1), "stop after this many cases");
    to.bind("--duration", options.duration_s, duration(),
            "stop after this long (default: 5s, or none with --iterations)");
    to.bind("--save", options.save, text("DIR"), "add a failing case to this folder");
    bind_judging(to, options.judging);
}

void bind_all(Binder to, BenchOptions& options) {
    to.bind("PROBLEM", options.problems, text("PROBLEM"), "ids or paths of plugins (default: all)");
    bind_cases(to, options.cases);
    to.bind("--size", options.sizes, whole("N", 0),
            "generate inputs of this size; may be repeated");
    to.bind("--solver", options.solvers, text("NAME"),
            "time this solver (default: all); may be repeated");
    to.bind("--command", options.commands, text("CMD"), "time this program too; may be repeated");
    auto* against = to.bind("--against", options.against, text("PLUGIN"),
                            "compare with this earlier build, taking turns");
    bind_baseline(to, options.baseline)->excludes(against);
    to.flag("--scale", options.scale, "sweep the size, up to --size, and fit the growth");
    to.bind("--runs", options.runs, whole("N", 1, 1'000'000),
            "timed runs for each row (default: at least 10)");
    to.bind("--duration", options.duration_s, duration(),
            "time to spend on each case (default: 700ms)");
    bind_judging(to, options.judging);
    bind_shard(to, options.shard);
    bind_exports(to, options.exports);
}

void bind_all(Binder to, ReportOptions& options) {
    to.bind("FILE", options.files, text("FILE"), "results that --json saved")->required();
    bind_baseline(to, options.baseline);
    bind_exports(to, options.exports);
}

void bind_all(Binder to, NewOptions& options) {
    to.bind("ID", options.id, text("ID"), "lower-case letters, digits, '-' and '_'")->required();
    to.bind("--lang", options.language, one_of({"c++", "c", "rust"}),
            "the plugin's language (default: c++)");
    to.flag("--full", options.full, "show every capability, not the smallest plugin");
}

void bind_all(Binder to, CheckOptions& options) {
    to.bind("PROBLEM", options.problems, text("PROBLEM"), "ids or paths of plugins")->required();
}

void bind_all(Binder to, PathsOptions& options) {
    to.bind("NAME", options.name,
            one_of({"plugins", "include", "sdk", "pkgconfig", "cmake", "search"}),
            "print this one alone");
}

template <class Options>
void define(CLI::App& app, Command& command) {
    const auto options = std::make_shared<Options>();
    bind_all(Binder(app), *options);
    app.callback([options, &command] { command = std::move(*options); });
}

void define_completion(CLI::App& app, Command& command) {
    const auto shell = std::make_shared<std::string>();
    Binder(app).bind("SHELL", *shell, one_of({"bash", "zsh", "fish"}), "the shell")->required();
    app.callback([shell, &command] { command = PrintOptions{completion_script(*shell)}; });
}

constexpr auto all = std::to_array<Subcommand>({
    {"run", "Solve one input.",
     "tasks run puzzle < input.txt\ntasks run othello --sample 2 --solver reference\ntasks run "
     "cifre13 --files",
     define<RunOptions>},
    {"list", "List the installed problems.", "tasks list\ntasks list --json", define<ListOptions>},
    {"info", "Show a problem's statement, limits, solvers and samples.", "tasks info othello",
     define<InfoOptions>},
    {"validate", "Check that inputs keep the statement's promises.",
     "tasks validate puzzle tests/*.in", define<ValidateOptions>},
    {"gen", "Print a random valid input.",
     "tasks gen puzzle --seed 7 --size 4\ntasks gen cifre13 | tasks run cifre13",
     define<GenOptions>},
    {"explain", "Draw why an answer is right.",
     "tasks explain puzzle --sample 2\ntasks explain othello -i game.in --svg game.svg",
     define<ExplainOptions>},
    {"call", "Run a command that a plugin defines.",
     "echo f5d6c3 | tasks call othello from-transcript", define<CallOptions>},
    {"test", "Judge solvers, or any program, on stored cases.",
     "tasks test\ntasks test puzzle --cases tests\ntasks test --cases tests --command 'python3 "
     "sol.py' --time-limit 2s",
     define<TestOptions>},
    {"stress", "Find a small input on which a solver or program fails.",
     "tasks stress puzzle\ntasks stress othello --command ./sol --save tests",
     define<StressOptions>},
    {"bench", "Time solvers and programs, checking every answer.",
     "tasks bench --html results.html\ntasks bench cifre13 --scale\ntasks bench new/sum.so "
     "--against old/sum.so --max-regression 5",
     define<BenchOptions>},
    {"report", "Merge, compare and render saved results.",
     "tasks report shard-*.json --html all.html\ntasks report today.json --baseline release.json",
     define<ReportOptions>},
    {"new", "Start a plugin in a new folder.", "tasks new sum\ntasks new sum --lang rust --full",
     define<NewOptions>},
    {"check", "Hold plugins to the SDK's contract.", "tasks check build/sum.so",
     define<CheckOptions>},
    {"paths", "Show where plugins and the SDK are.",
     "tasks paths\ncp sum.so \"$(tasks paths plugins)\"", define<PathsOptions>},
    {"completion", "Print a shell's completion script.",
     "source <(tasks completion bash)\ntasks completion fish | source", define_completion},
});

}  // namespace

std::span<const Subcommand> subcommands() { return all; }

}  // namespace host::cli
