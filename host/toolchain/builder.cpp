#include "toolchain/builder.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/files/used_files.hpp"
#include "base/text/hash.hpp"
#include "process/child/blame.hpp"
#include "process/confine/sealed.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/complaints.hpp"
#include "toolchain/dependencies.hpp"
#include "toolchain/source_text.hpp"
#include "toolchain/staging.hpp"
#include "toolchain/working_files.hpp"

namespace host {
namespace {

bool kernel_can_start(const fs::path& file) {
    const std::string start = normalised(read_start(file, 8));
    return start.starts_with("#!") || start.starts_with("\177ELF");
}

bool has_scripts(const Source& source) {
    const fs::path folder = source.path;
    return source.may_have_scripts &&
           (fs::is_regular_file(folder / "build") || fs::is_regular_file(folder / "run"));
}

/// Copies the folder to the output, and runs any `build` there. Adds the files read to `originals`.
Compilation script_compilation(const Source& source, Words& originals) {
    std::vector<NamedFile> files;
    for (const auto& file : files_under(source.path)) {
        files.push_back({file.lexically_relative(source.path), file});
    }
    for (const auto& file : overlay_for(source, source.language).files) files.push_back(file);
    Copies copies(source.constants);
    for (const auto& [name, path] : files) {
        // An archive may have lost the executable bits.
        copies.add(
            name, read_file(path),
            name == "build" || name == "run" || is_executable(path) || kernel_can_start(path));
        originals.push_back(path);
    }
    Words command;
    if (copies.has("build")) command = {"/bin/sh", "-c", format("cd {} && ./build", output_folder)};
    return {.key = "scripts\n" + join(toolchain_environment(), "\n") + copies.fingerprint(),
            .dependencies = {},
            .is_script = true,
            .prepare = [copies, command](const fs::path& folder, Words& /*dependencies*/) {
                copies.write(folder / output_folder);
                return Words(command);
            }};
}

/// The words that start its `run`. Throws Failure if the build left none.
Words script_words(const fs::path& output) {
    const fs::path run = output / "run";
    if (!fs::is_regular_file(run)) throw Failure("its build script made no file called run");
    if (!is_executable(run)) fs::permissions(run, fs::perms::owner_exec, fs::perm_options::add);
    return kernel_can_start(run) ? Words{run} : Words{"/bin/sh", run};
}

/// The system's files are left out: they are many, and seldom change.
std::string fingerprint_of_build(std::string key, const Words& dependencies, const Source& source) {
    for (const auto& path : dependencies) {
        const bool is_the_systems = (path.starts_with("/usr/") || path.starts_with("/lib")) &&
                                    !is_within(path, fs::path(source.path).parent_path());
        if (is_the_systems || !is_file(path)) continue;
        key += hash_of(read_file(path)) + '\n';
    }
    return hash_of(key + join(source.arguments.words, "\n"));
}

/// Anything before the include, such as a #define or a #pragma, may change what it means.
bool all_start_with_header(const Language& language, const Staging& staging) {
    return !language.precompile.empty() &&
           std::ranges::all_of(staging.sources(), [&](const fs::path& file) {
               return starts_by_including(staging.is_in_place()
                                              ? read_source(file)
                                              : staging.copies().text(file.lexically_normal()),
                                          language.precompile);
           });
}

/// The library also holds a `tmpfile` that works under confinement, which a sanitized build needs
/// too.
Words warm_start_flags(bool sanitizes) {
    const fs::path library = find_layout().warm_start;
    // The linker's complaint would be taken for the source's fault.
    if (!fs::exists(library)) throw Error("{} is missing; install tasks again", library.native());
    return (sanitizes ? Words() : Words{"-Wl,-u,tasks_warm_start"}) + Words{"-Xlinker", library};
}

struct CompilerLine {
    Words compile;  ///< empty if there is nothing to compile
    Words link;
};

CompilerLine compiler_line(const Language& language, const Staging& staging, bool sanitizes) {
    if (language.compile.empty()) return {};
    CompilerLine line{with_program_found(language.compile, language) + language.track,
                      staging.search_flags() + language.link};
    line.link = line.link + linker_flags(language, line.compile);
    for (const auto& flag : staging.flags()) {
        // Libraries have to come after the sources.
        if (flag.starts_with("-l")) {
            line.link.push_back(flag);
        } else {
            line.compile = with_flags(line.compile, {flag});
        }
    }
    if (sanitizes) {
        line.compile = line.compile + language.sanitize;
        std::erase_if(line.link, links_statically);
    }
    if (uses(line.link, "{warm}")) {
        line.link = substitute(line.link, {{"{warm}", warm_start_flags(sanitizes)}});
    }
    return line;
}

Words compiler_command(const CompilerLine& line, const Words& sources, const std::string& main) {
    return substitute(line.compile + line.link, {{"{sources}", sources},
                                                 {"{main}", {main}},
                                                 {"{exe}", {in_output("main")}},
                                                 {"{out}", {output_folder}}});
}

Probe probe_for(const Language& language, const CompilerLine& line, const SourceSet& set) {
    if (language.probe.empty()) return {};
    const std::string file = "probe" + set.language->extensions.front();
    return {file, language.probe, compiler_command(line, {file}, file), how_to_install(language)};
}

/// Names the `program` that compiles or interprets it, and any flags by which its dialect differs.
std::string describe_tool(const fs::path& program, const Language& language, const SourceSet& set) {
    const bool has_flags = language.compile != set.language->compile && !is_interpreted(language);
    return join(Words{program.filename()} + (has_flags ? language.version : Words()), " ");
}

/// Says so if the dialect's first choice of a `program` is not installed.
std::string remark_on_stand_in(const fs::path& program, const Language& language) {
    const auto choices = split(language.run.front(), '|');
    if (language.dialect.empty() || choices.size() == 1 || program.native().ends_with(choices[0])) {
        return "";
    }
    return format("{} is not installed, so {} runs in its place{}", choices[0],
                  program.filename().native(), how_to_install(language));
}

std::string hint_if_slow(const Language& language) {
    const Language* const pypy = language.dialect_named("pypy");
    if (!pypy || pypy->run == language.run || mentions(language.run.front(), "pypy")) return "";
    return "PyPy may be faster: make its first line #!/usr/bin/env pypy3";
}

CommandLine command_for(const Source& source, const SourceSet& set, const Staging& staging,
                        const Words& run, const fs::path& output) {
    const fs::path copy = (output / staging.sources().front()).lexically_normal();
    Substitutions places{{"{exe}", {output / "main"}},
                         {"{out}", {output}},
                         {"{original}", {set.is_isolated ? copy : set.main}},
                         {"{copy}", {copy}}};
    if (uses(run, "{class}")) places["{class}"] = {find_main_class(output, staging.main_class())};
    CommandLine command = source.arguments;
    command.words = substitute(run, places) + command.words;
    if (const auto script = find_python_script(command.words);
        script && command.words[*script].starts_with('/')) {
        command.startup_word_count = *script + 1;
    }
    command.code = {{output}};
    command.toolchain = toolchain_of(command);
    if (uses(run, "{original}") && !set.is_isolated) {
        command.code.push_back({set.main});
        if (set.owns_folder) command.code.push_back({set.folder});
        command.toolchain->insert(command.toolchain->end(), set.others.begin(), set.others.end());
    }
    return command;
}

}  // namespace

BuildResult Builder::build(const Source& source, Executor& executor) {
    try {
        BuildResult built = has_scripts(source) ? build_by_scripts(source, executor)
                                                : build_sources(source, executor);
        add_working_files(built, source, workspace_);
        return built;
    } catch (const Failure& failure) {
        return {BuildFailure{true, failure.what()}};
    } catch (const std::runtime_error& error) {
        return {BuildFailure{false, error.what()}};
    }
}

BuildResult Builder::build_sources(const Source& source, Executor& executor) {
    SourceSet set = find_sources(source);
    // The workspace's path is new each time, and judged programs cannot read it.
    set.is_isolated = set.is_isolated || is_within(set.main, workspace_.path());
    BuildResult result = build_as(*set.dialect, set, source, executor);
    const auto* const failure = std::get_if<BuildFailure>(&result.program);
    if (!failure) return result;
    if (auto older = build_as_older(*failure, set, source, executor)) return *older;
    return set.spare.empty() ? result : build_sources(with_spare_sources(source), executor);
}

/// Takes the newest of the older dialects in which it builds, if there is one. It starts from the
/// oldest, which compile fastest, so that a source that is simply wrong costs little.
std::optional<BuildResult> Builder::build_as_older(const BuildFailure& failure,
                                                   const SourceSet& set, const Source& source,
                                                   Executor& executor) {
    // A compiler that ran into a limit stated no error, and would take as long again.
    if (failure.reason.starts_with("the compiler ")) return std::nullopt;
    std::optional<BuildResult> newest;
    for (const auto& name : set.dialect->older) {
        const Language* const dialect = set.dialect->dialect_named(name);
        if (!dialect || dialect->compile == set.dialect->compile) continue;
        BuildResult result = build_as(*dialect, set, source, executor);
        if (const auto* const old = std::get_if<BuildFailure>(&result.program)) {
            // An error that an old dialect shares with the latest is in all those between them.
            if (share_an_error(failure.complaint, old->complaint)) break;
            continue;
        }
        result.remark = format("{} is built as {}, since it fails as anything newer: {}",
                               fs::path(source.path).filename().native(), name, failure.reason);
        newest = std::move(result);
    }
    return newest;
}

/// `dialect` is the language of the set, or one of its dialects.
BuildResult Builder::build_as(const Language& dialect, const SourceSet& set, const Source& source,
                              Executor& executor) {
    const Language language = with_options(dialect, source.build);
    const Staging staging(set, source);
    note_used_files(staging.originals() + Words(set.others.begin(), set.others.end()));
    const bool sanitizes = source.build.sanitize && !language.sanitize.empty();
    CompilerLine line = compiler_line(language, staging, sanitizes);
    line.compile = without_shim(line.compile, language, executor);
    const Words run = without_shim(with_program_found(language.run, language), language, executor);
    const std::string tool = describe_tool(
        (is_interpreted(language) || line.compile.empty() ? run : line.compile).front(), dialect,
        set);

    // An interpreter only checks syntax, and it is not the driver's that is in doubt.
    const std::string main = is_interpreted(language) ? staging.own_main() : staging.sources()[0];
    const Words command = compiler_command(line, staging.sources(), main);
    const bool runs_copies = uses(run, "{copy}") || (is_interpreted(language) && set.is_isolated);
    Compilation compilation = describe_compilation(language, command, line.compile + line.link);
    compilation.key +=
        format("{} {}\n{}", runs_copies, source.build.debug, staging.copies().fingerprint());
    const std::string identity = compilation.key;
    // A runtime such as Java's cannot start under a low `ulimit -v`. Its compiler shows that.
    compilation.key += format("ulimit -v {}", machine_limits().address_bytes.value_or(0));
    compilation.is_debug = source.build.debug;
    compilation.reads_copies = !staging.is_in_place();
    compilation.probe = probe_for(language, line, set);
    compilation.prepare = [&](const fs::path& folder, Words& dependencies) {
        staging.copies().write(folder);
        if (runs_copies) staging.copies().write(folder / output_folder);
        if (staging.is_in_place()) dependencies = dependencies + places_of_includes(set.sources);
        // Few sources need an older dialect, so its header would cost more than it saves.
        if (&dialect != set.dialect) return Words(command);
        return command +
               use_precompiled_header(language, line.compile, staging, executor, dependencies);
    };
    const Compiled compiled = compile(compilation, executor, workspace_, cache_);
    const Words used = compiled.dependencies + staging.originals();
    if (compiled.complaint) {
        return {failure_of(*compiled.complaint, set.folder), used, language.name, tool};
    }

    CommandLine built = command_for(source, set, staging, run, compiled.output);
    if (uses(language.link, "{warm}") && !sanitizes && language.run == Words{"{exe}"}) {
        built.startup_word_count = 1;
    }
    if (sanitizes) {
        built.environment = sanitizer_settings();
        built.sanitized_folder = set.folder;
        built.toolchain = built.toolchain.value() + installation_of(line.compile.front());
    }
    built.has_sanitizers = !language.sanitize.empty();
    built.is_debug = source.build.debug;
    built.hint_if_slow = hint_if_slow(language);
    const Words start = run + Words{staging.sources().front(), staging.main_class()};
    built.fingerprint =
        fingerprint_of_build(identity + join(start, "\n"), compiled.dependencies, source);
    return {built,
            used,
            language.name,
            tool,
            remark_on_stand_in(run.front(), language),
            compiled.warnings};
}

BuildResult Builder::build_by_scripts(const Source& source, Executor& executor) {
    Words used;
    const Compilation compilation = script_compilation(source, used);
    const Compiled compiled = compile(compilation, executor, workspace_, cache_);
    if (compiled.complaint) return {failure_of(*compiled.complaint, compiled.output), used};
    CommandLine command = source.arguments;
    command.words = script_words(compiled.output) + command.words;
    command.code = {{compiled.output}};
    command.toolchain.emplace();
    command.fingerprint = fingerprint_of_build(compilation.key, {}, source);
    return {command, used};
}

/// A version manager such as pyenv puts a script in place of the interpreter. That script would
/// add a tenth of a second to the time of every case.
Words Builder::without_shim(Words line, const Language& language, Executor& executor) {
    if (language.locate.empty() || line.empty() ||
        fs::path(line.front()).parent_path().filename() != "shims") {
        return line;
    }
    const std::lock_guard lock(shims_mutex_);
    const auto [known, is_new] = shims_.try_emplace(line.front(), line.front());
    if (is_new) {
        const std::string said = ask_tool(Words{line.front()} + language.locate, executor);
        if (said.starts_with('/') && is_executable(said)) known->second = said;
    }
    line.front() = known->second;
    return line;
}

/// Returns the flags that use it: none, if it cannot be made or could change the program.
Words Builder::use_precompiled_header(const Language& language, const Words& line,
                                      const Staging& staging, Executor& executor,
                                      Words& dependencies) {
    if (!all_start_with_header(language, staging)) return {};
    const Compiled& compiled = headers_.get(language, line, {language.precompile}, executor);
    const auto is_hidden = [&](const auto& path) { return staging.copies().could_hide(path); };
    if (compiled.complaint || (!staging.search_flags().empty() &&
                               std::ranges::any_of(compiled.dependencies, is_hidden))) {
        return {};
    }
    dependencies = dependencies + compiled.dependencies;
    return PrecompiledHeaders::flags_to_use(compiled);
}

}  // namespace host
