#include "cli/definition.hpp"

#include <array>
#include <memory>

#include "cli/command_options.hpp"
#include "cli/completion.hpp"

namespace host::cli {
namespace {

std::vector<TypedOption> typed_options(const CLI::App& command) {
    std::vector<TypedOption> typed;
    for (const CLI::App* app : {command.get_parent(), &command}) {
        for (const CLI::Option* option : own_options(*app)) {
            if (option->get_positional()) continue;
            const bool is_flag = option->get_items_expected_max() == 0;
            for (const auto& value : option->results()) {
                typed.push_back({option->get_name(), is_flag ? Path() : unshielded(value)});
            }
        }
    }
    return typed;
}

template <class Options>
void define(CLI::App& app, Command& command) {
    const auto options = std::make_shared<Options>();
    bind_all(Binder(app), *options);
    app.callback([&, options] {
        if constexpr (requires { options->typed; }) options->typed = typed_options(app);
        command = std::move(*options);
    });
}

void define_completion(CLI::App& app, Command& command) {
    const auto shell = std::make_shared<std::string>();
    Binder(app).bind("SHELL", *shell, one_of({"bash", "zsh", "fish"}), "the shell")->required();
    app.callback([shell, &command] { command = PrintOptions{completion_script(*shell)}; });
}

constexpr auto all = std::to_array<Subcommand>({
    {"run", "Solve one input.",
     "tasks run puzzle < input.txt\n"
     "tasks run sol.cpp < input.txt\n"
     "tasks run othello --sample 2 --solver reference",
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
     "tasks test --cases tests -s sol.cpp --time-limit 2s\n"
     "tasks test --cases tests -s class/* --marks marks.csv\n"
     "tasks test ./package\n"
     "tasks test puzzle --command 'python3 sol.py'",
     define<TestOptions>},
    {"stress", "Find a small input on which a solver or program fails.",
     "tasks stress -s sol.cpp --reference brute.py --generator gen.py\n"
     "tasks stress puzzle\ntasks stress othello --command ./sol --save tests",
     define<StressOptions>},
    {"bench", "Time solvers and programs, checking every answer.",
     "tasks bench --cases tests -s a.cpp b.cpp --html results.html\n"
     "tasks bench cifre13 --scale\n"
     "tasks bench new/sum.so --against old/sum.so --max-regression 5",
     define<BenchOptions>},
    {"report", "Merge, compare and render saved results.",
     "tasks report shard-*.json --html all.html\ntasks report today.json --baseline release.json",
     define<ReportOptions>},
    {"new", "Start a plugin in a new folder.", "tasks new sum\ntasks new sum --lang rust --full",
     define<NewOptions>},
    {"check", "Hold plugins to the SDK's contract.", "tasks check ./sum", define<CheckOptions>},
    {"export", "Turn a plugin into one source file, or into a package.",
     "tasks export ./sum -o sum.cpp\ntasks export ./sum --kattis packages/sum",
     define<ExportOptions>},
    {"paths", "Show where plugins and the SDK are.",
     "tasks paths\ncp sum.so \"$(tasks paths plugins)\"", define<PathsOptions>},
    {"completion", "Print a shell's completion script.",
     "source <(tasks completion bash)\ntasks completion fish | source", define_completion},
});

}  // namespace

std::span<const Subcommand> subcommands() { return all; }

}  // namespace host::cli
