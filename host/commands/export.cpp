#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "export/kattis_export.hpp"
#include "export/solution.hpp"
#include "export/standalone.hpp"
#include "export/verify.hpp"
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

void write_submission(const ExportOptions& options, const std::string& text) {
    if (text.size() > 64 * std::size_t{1024}) {
        log::warning(
            "it has {}, and most judges take up to 64 KiB; include only the headers that it needs",
            format_bytes(text.size()));
    }
    write_file(options.output.value_or("-"), text);
    if (options.output) log::info("wrote {} ({})", *options.output, format_bytes(text.size()));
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
    Workspace workspace;
    const PreparedProblem prepared =
        prepare(problem, {.solutions = {.solvers = {chosen.name}}},
                {.cases = Purpose::Cases::stored_and_planned, .judges = true}, workspace);
    require_right(prepared.solutions.front(), prepared, workspace);
    const auto [text, program] = programs.solver(chosen.name, io, workspace);
    require_right({chosen.name, program, prepared.helper_limits, io, chosen.claims}, prepared,
                  workspace, "as one file, ");
    write_submission(options, text);
}

void export_source(const ExportOptions& options) {
    if (options.package() || options.files || !options.solver.empty()) {
        throw Error("packages, --files and --solver are for a plugin, and {} declares none",
                    options.problem);
    }
    const Outputs outputs(options.output ? Words{*options.output} : Words());
    const auto [text, files] = export_solution(options.problem, options.settings.build.flags);
    for (const auto& file : files) outputs.protect(file, "a source of the solution");
    if (options.output && !is_exported(*options.output)) outputs.protect_any_program();
    write_submission(options, text);
}

void warn_of_package_name(const fs::path& folder) {
    const std::string name = fs::canonical(folder).stem();
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos) return;
    log::warning("rename {} for a judge: a package's name has only lower-case letters and digits",
                 name);
}

void export_package(const ExportOptions& options, const PluginSource& source,
                    const Problem& problem, PackageReader& reader) {
    const Standalone programs(source, problem);
    const KattisExport package{problem, programs, source.folder,
                               !options.pass_fail && total_points(problem) > 0,
                               options.domjudge.has_value()};
    require_packable(package);
    const std::string path = options.package().value();
    if (options.domjudge && !path.ends_with(".zip")) {
        throw Error("--domjudge writes a zip file; call it {}.zip", path);
    }
    const Draft draft(path, options.domjudge ? Draft::Form::zip : Draft::Form::folder, reader);
    Workspace workspace;
    const PreparedProblem prepared = prepare(
        problem, {.build = options.settings.build},
        {Purpose::Solutions::all, Purpose::Cases::stored_and_planned, /*judges=*/true}, workspace);
    const auto judged = judge_each_solution(prepared, workspace);
    require_as_declared(judged);
    write_kattis(package, prepared, judged, workspace, draft);
    require_sound_package(draft.folder(), reader);
    draft.publish();
    warn_of_package_name(path);
    log::info("wrote {}, with {}", path, count_of(prepared.cases.size(), "case"));
    if (package.is_scored && options.domjudge) {
        log::info("points need a DOMjudge with scoring contests; for any other, add --pass-fail");
    }
}

}  // namespace

ExitCode execute(const ExportOptions& options, const Context& context) {
    for (const auto& flag : options.settings.build.flags) {
        if (flag.starts_with("-D")) {
            log::warning("{} is not in the export; a judge will build it without", flag);
        }
    }
    if (names_a_solution(options.problem)) {
        export_source(options);
        return ExitCode::success;
    }
    const PluginSource source = find_cpp_plugin(options.problem, options.settings.build.flags);
    const PluginFile file =
        context.catalog().find(as_a_path(options.problem), options.settings.build);
    const Workspace workspace;
    PackageReader reader(workspace);
    if (options.package()) {
        export_package(options, source, load_plugin_problem(file, &reader), reader);
    } else {
        if (options.pass_fail) throw Error("--pass-fail needs --kattis or --domjudge");
        export_solver(options, source, load_plugin_problem(file));
    }
    return ExitCode::success;
}

}  // namespace host
