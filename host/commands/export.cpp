#include "base/files/write_file.hpp"
#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "export/kattis_export.hpp"
#include "export/solution.hpp"
#include "export/standalone.hpp"
#include "prepare/prepare.hpp"
#include "problems/places.hpp"
#include "problems/plugin_problem.hpp"

namespace host {
namespace {

PluginSource find_cpp_plugin(const std::string& typed, const Words& flags) {
    const auto source = find_plugin_source(typed, flags);
    std::error_code unknown;
    if (!source) {
        throw Error(
            "{} {}; export takes a solution, or a C++ plugin's source file or project folder",
            typed, fs::exists(typed, unknown) ? "is not a plugin's source" : "does not exist");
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

void export_solver(const ExportOptions& options, const PluginSource& source,
                   const Problem& problem) {
    const Standalone programs(source, problem);
    const Solution& chosen = problem.solution(options.solver);
    if (options.output) require_replaceable(*options.output, source, programs, chosen);
    if (options.files && problem.judging.interactor) {
        throw Error("{} is interactive, so it cannot use --files", problem.id);
    }
    const Io io = options.files ? Io{problem.id + ".in", problem.id + ".out"} : Io();
    const std::string text = programs.solver(chosen.name, io);
    Workspace workspace;
    const PreparedProblem prepared =
        prepare(problem, {.solutions = {.solvers = {chosen.name}}},
                {.cases = Purpose::Cases::stored, .judges = true}, workspace);
    require_right(prepared.solutions.front(), prepared, workspace);
    try_exported(text, io, prepared.solutions.front(), prepared, workspace);
    write_file(options.output.value_or("-"), text);
    if (options.output) log::info("wrote {} ({})", *options.output, format_bytes(text.size()));
}

void export_source(const ExportOptions& options) {
    if (options.kattis || options.files || !options.solver.empty()) {
        throw Error("--kattis, --files and --solver are for a plugin, and {} declares none",
                    options.problem);
    }
    const Outputs outputs(options.output ? Words{*options.output} : Words());
    const auto [text, files] = export_solution(options.problem, options.settings.build.flags);
    for (const auto& file : files) outputs.protect(file, "a source of the solution");
    if (options.output && !is_exported(*options.output)) outputs.protect_any_program();
    for (const auto& flag : options.settings.build.flags) {
        if (flag.starts_with("-D"))
            log::warning("{} is not in the file; a judge will build it without", flag);
    }
    if (text.size() > source_size_limit)
        log::warning("it has {}, and most judges take up to 64 KiB", format_bytes(text.size()));
    write_file(options.output.value_or("-"), text);
    if (options.output) log::info("wrote {} ({})", *options.output, format_bytes(text.size()));
}

void warn_of_package_name(const fs::path& folder) {
    const std::string name = fs::canonical(folder).filename();
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos) return;
    log::warning("rename {} for a judge: a package's name has only lower-case letters and digits",
                 name);
}

void export_package(const ExportOptions& options, const PluginSource& source,
                    const Problem& problem) {
    const Standalone programs(source, problem);
    const KattisExport package{problem, programs, source.folder,
                               !options.pass_fail && total_points(problem) > 0};
    require_packable(package);
    const NewFolder folder(options.kattis.value());
    Workspace workspace;
    const PreparedProblem prepared = prepare(
        problem, {}, {Purpose::Solutions::all, Purpose::Cases::stored_and_planned, /*judges=*/true},
        workspace);
    write_kattis(package, prepared, workspace, folder);
    for (const PreparedSolution& solver : prepared.solutions) {
        require_right(solver, prepared, workspace);
    }
    // The package's programs differ from this one in little but their `main`.
    const PreparedSolution& solver = prepared.solutions.front();
    try_exported(programs.solver(solver.name), {}, solver, prepared, workspace);
    folder.publish();
    warn_of_package_name(*options.kattis);
    log::info("wrote {}; judge it with: tasks test {}", count_of(prepared.cases.size(), "case"),
              shell_quote(as_a_path(*options.kattis)));
    if (package.is_scored) {
        log::info("for a tool that takes no points, such as BAPCtools, add --pass-fail");
    }
}

}  // namespace

ExitCode execute(const ExportOptions& options, const Context& context) {
    if (names_a_solution(options.problem)) {
        export_source(options);
        return ExitCode::success;
    }
    const PluginSource source = find_cpp_plugin(options.problem, options.settings.build.flags);
    const Problem problem = load_plugin_problem(
        context.catalog().find(as_a_path(options.problem), options.settings.build));
    (options.kattis ? export_package : export_solver)(options, source, problem);
    return ExitCode::success;
}

}  // namespace host
