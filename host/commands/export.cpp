#include "base/files/write_file.hpp"
#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "export/kattis_export.hpp"
#include "export/trial.hpp"
#include "prepare/prepare.hpp"
#include "problems/plan.hpp"
#include "problems/plugin_problem.hpp"

namespace host {
namespace {

PluginSource find_cpp_plugin(const std::string& typed) {
    const auto source = find_plugin_source(typed);
    std::error_code unknown;
    if (!source) {
        throw Error("{} {}; export takes a C++ plugin's source file or project folder", typed,
                    fs::exists(typed, unknown) ? "is not a plugin's source" : "does not exist");
    }
    if (source->language->name != "c++") {
        throw Error("{} is not in C++, and only a C++ plugin can be exported", typed);
    }
    return *source;
}

/// So that it is not taken for an id.
std::string as_a_path(const std::string& name) {
    return name.find('/') == std::string::npos ? "./" + name : name;
}

/// A source may be replaced only if it is an earlier export.
void require_replaceable(const std::string& output, const PluginSource& source,
                         const Standalone& programs, const Solution& solver) {
    const Outputs outputs({output});
    outputs.protect(solver.program);
    for (const auto& file : programs.files()) outputs.protect(file, "a source of the plugin");
    for (const char* const name : {"meson.build", "CMakeLists.txt"}) {
        outputs.protect(source.folder / name, "the plugin's build file");
    }
    if (!is_exported(output)) outputs.protect_any_program();
}

void export_solver(const ExportOptions& options, const PluginSource& source, Problem& problem) {
    const Standalone programs(source, problem);
    const Solution& solver = problem.solution(options.solver);
    if (options.output) require_replaceable(*options.output, source, programs, solver);
    if (options.files) {
        if (problem.interactor) {
            throw Error("{} is interactive, so it cannot use --files", problem.id);
        }
        problem.io = {problem.id + ".in", problem.id + ".out"};
    }
    const std::string text = programs.solver(solver, problem.io);
    const Workspace workspace;
    require_right(solver, problem, workspace);
    try_exported(text, solver, problem, workspace);
    write_file(options.output.value_or("-"), text);
    if (options.output) log::info("wrote {} ({})", *options.output, format_bytes(text.size()));
}

void warn_of_package_name(const fs::path& folder) {
    const std::string name = fs::canonical(folder).filename();
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos) return;
    log::warning("rename {} for a judge: a package's name has only lower-case letters and digits",
                 name);
}

void export_package(const ExportOptions& options, const PluginSource& source, Problem& problem) {
    const Standalone programs(source, problem);
    const KattisExport package{problem, programs, source.folder,
                               !options.pass_fail && total_points(problem) > 0};
    require_packable(package);
    const NewFolder folder(options.kattis.value());
    Workspace workspace;
    use_plan(problem);
    prepare({&problem, 1}, workspace, {.unconfined = true});
    write_kattis(package, workspace, folder);
    for (const Solution& solver : problem.solutions) {
        if (!solver.is_shipped) require_right(solver, problem, workspace);
    }
    // The package's programs differ from this one in little but their `main`.
    const Solution& solver = problem.solutions.front();
    try_exported(programs.solver(solver), solver, problem, workspace);
    folder.publish();
    warn_of_package_name(*options.kattis);
    log::info("wrote {}; judge it with: tasks test {}", count_of(problem.cases.size(), "case"),
              shell_quote(as_a_path(*options.kattis)));
    if (package.is_scored) {
        log::info("for a tool that takes no points, such as BAPCtools, add --pass-fail");
    }
}

}  // namespace

ExitCode execute(const ExportOptions& options, const Catalog& catalog) {
    const PluginSource source = find_cpp_plugin(options.source);
    Problem problem = load_plugin_problem(catalog.find(as_a_path(options.source)));
    (options.kattis ? export_package : export_solver)(options, source, problem);
    return ExitCode::success;
}

}  // namespace host
