#include "toolchain/compiler.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/files/used_files.hpp"
#include "base/files/write_file.hpp"
#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "process/child/blame.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/complaints.hpp"
#include "toolchain/dependencies.hpp"

namespace host {
namespace {

/// A failure is cached too, as an entry that holds this file.
constexpr auto complaint_file = ".complaint";
constexpr auto warnings_file = ".warnings";

std::string name_of_tool(const Words& command) { return fs::path(command.front()).filename(); }

RunResult run_compiler(const Words& words, const fs::path& folder, Executor& executor,
                       bool is_debug = false) {
    Words quoted(words.size());
    std::ranges::transform(words, quoted.begin(), shell_quote);
    log::detail("compiling: {}", join(quoted, " "));
    CommandLine command{.words = words, .working_folder = folder, .is_debug = is_debug};
    command.environment =
        toolchain_environment(is_debug) + Words{"XDG_CACHE_HOME=" + (folder / ".cache").native(),
                                                "GOCACHE=" + (folder / ".cache/go").native()};
    const Job job{.program = command,
                  .limits = compile_limits,
                  .trust = Trust::helper,
                  .keeps_all_output = true};
    RunResult run = executor.run(job, "", {});
    if (run.status == RunStatus::error) {
        throw Error("{} failed: {}", name_of_tool(words), run.message);
    }
    return run;
}

/// Some systems, such as Fedora, install no static libraries unless they are asked to.
Words without_unmet_static_flags(Words words, const Words& libraries, Executor& executor) {
    const auto is_missing = [&](const std::string& library) {
        return locate_library(words.front(), library, executor) == library;
    };
    if (std::ranges::any_of(words, links_statically) &&
        std::ranges::any_of(libraries, is_missing)) {
        std::erase_if(words, links_statically);
    }
    return words;
}

Words static_libraries_of(const Language& language, const Words& line) {
    Words libraries;
    if (language.name == "c++") libraries.emplace_back("libstdc++.a");
    if ((language.name == "c++" || language.name == "c") &&
        std::ranges::count(line, "-static") > 0) {
        libraries.emplace_back("libc.a");
    }
    return libraries;
}

Words listed_dependencies(const RunResult& run, const fs::path& folder) {
    std::string rules = run.output;
    for (const auto& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ".d") rules += '\n' + read_file(entry.path());
    }
    return parse_make_rules(rules);
}

/// A compiler that failed may have listed none, and is then asked again for the list alone.
Words files_read(const Compilation& compilation, const RunResult& run, const Words& command,
                 const fs::path& folder, Executor& executor) {
    Words listed = listed_dependencies(run, folder);
    if (!listed.empty() || run.ok() || !run.exit_code || compilation.flags_to_list_only.empty()) {
        return listed;
    }
    return listed_dependencies(
        run_compiler(command + compilation.flags_to_list_only, folder, executor), folder);
}

/// The cache keeps no links, and gives the files back in another place.
bool can_move(const fs::path& folder) {
    return std::ranges::none_of(fs::recursive_directory_iterator(folder), [&](const auto& entry) {
        if (entry.is_symlink()) return true;
        constexpr std::size_t longest_script = mebibyte;
        const std::string start = read_start(entry.path(), longest_script);
        return is_text(start) && mentions(start, folder.native());
    });
}

bool is_under_a_ulimit() { return machine_limits().file_bytes || machine_limits().address_bytes; }

void require_working_compiler(const Probe& probe, Executor& executor, const Workspace& workspace) {
    if (probe.command.empty()) return;
    const fs::path folder = workspace.new_folder();
    fs::create_directory(folder / output_folder);
    create_file(folder / probe.file, probe.text + '\n', Durability::none);
    const RunResult run = run_compiler(probe.command, folder, executor);
    if (run.ok()) return;
    const std::string said(trimmed(run.diagnostics + run.output));
    throw Error("{} fails even on an empty program: {}{}", name_of_tool(probe.command),
                said.empty() ? "it " + run.predicate() : failure_of(said, folder).reason,
                run.exit_code == 127 ? probe.advice : "");
}

/// Throws if the machine is to blame for the failed `run` of the `command` in the `folder`.
void require_fault_of_source(const RunResult& run, const Words& command, const fs::path& folder,
                             const std::function<void()>& try_probe) {
    if (run.signal && !run.broke_a_limit()) {
        throw Error("{} {}", name_of_tool(command), run.predicate());
    }
    Paths sources;
    for (const auto& word : command) {
        if (languages().of_file(word) && word != command.front()) sources.push_back(folder / word);
    }
    const std::string said = run.diagnostics + run.output;
    if (const auto sign = find_sign_of_machine(said, sources)) {
        throw Error("this machine made {} fail: {}", name_of_tool(command), *sign);
    }
    if (std::ranges::none_of(sources, std::bind_front(points_into, said))) try_probe();
    // A shell gives these codes for a program that it cannot start.
    if (run.exit_code == 126 || run.exit_code == 127) {
        throw Error("{} cannot start a tool: {}", name_of_tool(command),
                    failure_of(said, folder).reason);
    }
}

constexpr auto precompiled_name = "all.h";

/// The missing header may appear in any of them.
void note_searched_folders(const Words& command) {
    for (const auto& searched : searched_folders(command)) note_used(searched);
}

/// False for a failure that may not come again.
bool keep_messages(const Compilation& compilation, const RunResult& run, Compiled& compiled) {
    const std::string said = run.diagnostics + (compilation.lists_dependencies ? "" : run.output);
    if (run.ok()) {
        if (!compilation.is_debug) return true;
        compiled.warnings = said;
        create_file(compiled.output / warnings_file, said, Durability::none);
        return true;
    }
    const bool gave_reason = run.status == RunStatus::crashed && run.exit_code && !said.empty();
    compiled.complaint = gave_reason ? said : format("the compiler {}\n{}", run.predicate(), said);
    empty_folder(compiled.output);
    create_file(compiled.output / complaint_file, *compiled.complaint, Durability::none);
    return gave_reason && !is_under_a_ulimit();
}

}  // namespace

std::string in_output(std::string_view name) { return format("{}/{}", output_folder, name); }

Compilation describe_compilation(const Language& language, const Words& command,
                                 const Words& line) {
    // The compiler's own path may be a link that now leads elsewhere; its dependency shows that.
    return {.key = join(command, "\n") + '\n' + join(toolchain_environment(), "\n"),
            .dependencies = toolchain_files(language, line),
            .static_libraries = static_libraries_of(language, line),
            .lists_dependencies = !language.track.empty(),
            .flags_to_list_only = language.preprocess,
            .prepare = {}};
}

std::string ask_tool(const Words& command, Executor& executor) {
    const Job job{
        .program = CommandLine{command}, .limits = compile_limits, .trust = Trust::helper};
    return std::string(trimmed(executor.run(job, "", {}).output));
}

std::string locate_library(const std::string& compiler, const std::string& name,
                           Executor& executor) {
    return ask_tool({compiler, "-print-file-name=" + name}, executor);
}

Compiled compile(const Compilation& compilation, Executor& executor, const Workspace& workspace,
                 Cache& cache) {
    const fs::path folder = workspace.new_folder();
    Compiled compiled{folder / output_folder, {}};
    fs::create_directory(compiled.output);
    if (auto dependencies = cache.restore(compilation.key, compiled.output)) {
        compiled.dependencies = std::move(*dependencies);
        note_used_files(compiled.dependencies);
        const fs::path complaint = compiled.output / complaint_file;
        if (fs::exists(complaint)) compiled.complaint = read_file(complaint);
        if (compilation.is_debug) {
            compiled.warnings = read_start(compiled.output / warnings_file, mebibyte);
        }
        return compiled;
    }

    Provenance provenance{compilation.dependencies};
    Words& dependencies = provenance.dependencies;
    const auto as_it_can_run = [&](const Words& command) {
        return without_unmet_static_flags(command, compilation.static_libraries, executor);
    };
    const auto try_probe = [&] {
        Probe probe = compilation.probe;
        probe.command = as_it_can_run(probe.command);
        require_working_compiler(probe, executor, workspace);
    };
    Words words = compilation.prepare(folder, dependencies);
    note_used_files(dependencies);  // so that a save during the first build cancels it
    bool is_repeatable = true;
    if (!words.empty()) {
        RunResult run = run_compiler(words, folder, executor, compilation.is_debug);
        // Asking about static libraries beforehand would slow every build that has them.
        if (Words other = run.ok() ? words : as_it_can_run(words); other != words) {
            words = std::move(other);
            run = run_compiler(words, folder, executor, compilation.is_debug);
        }
        if (!run.ok()) require_fault_of_source(run, words, folder, try_probe);
        if (compilation.lists_dependencies) {
            const Words listed = files_read(compilation, run, words, folder, executor);
            dependencies = dependencies + listed + places_in_searched_folders(listed, words);
            // With no list it gave up early, as for a missing header.
            is_repeatable = !listed.empty() || (compilation.reads_copies && run.ok());
            if (!is_repeatable) note_searched_folders(words);
        }
        if (!keep_messages(compilation, run, compiled)) is_repeatable = false;
    }
    std::erase_if(dependencies,
                  [&](const auto& path) { return path.starts_with(workspace.path().native()); });
    std::ranges::sort(dependencies);
    dependencies.erase(std::ranges::unique(dependencies).begin(), dependencies.end());
    // A script may have failed for want of a tool that is installed later.
    if (compilation.is_script) is_repeatable = !compiled.complaint && can_move(compiled.output);
    if (is_repeatable) cache.store(compilation.key, compiled.output, provenance);
    compiled.dependencies = std::move(dependencies);
    note_used_files(compiled.dependencies);
    return compiled;
}

const Compiled& PrecompiledHeaders::get(const Language& language, const Words& line,
                                        const Words& headers, Executor& executor) {
    const std::lock_guard lock(mutex_);
    if (const auto known = made_.find(line + headers); known != made_.end()) return known->second;
    const std::string file = in_output(precompiled_name);
    const Words command = substitute(
        line,
        {{"{sources}", {"-c", "-x", language.name + "-header", file}}, {"{exe}", {file + ".gch"}}});
    std::string text;
    for (const auto& header : headers) text += format("#include <{}>\n", header);
    Compilation compilation = describe_compilation(language, command, line);
    compilation.key += text;
    compilation.prepare = [&](const fs::path& folder, Words& /*dependencies*/) {
        create_file(folder / file, text, Durability::none);
        return Words(command);
    };
    Compiled compiled;
    try {
        compiled = compile(compilation, executor, workspace_, cache_);
    } catch (const Error& error) {
        // It is large, so a machine with no room for it may still have room for the program.
        compiled.complaint = error.what();
    }
    return made_.emplace(line + headers, std::move(compiled)).first->second;
}

Words PrecompiledHeaders::flags_to_use(const Compiled& header) {
    return {"-include", header.output / precompiled_name};
}

}  // namespace host
