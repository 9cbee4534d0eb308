#include "toolchain/builder.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/executables.hpp"
#include "base/write_file.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/dependencies.hpp"
#include "toolchain/source_text.hpp"
#include "toolchain/staging.hpp"

namespace host {
namespace {

std::string in_output(std::string_view name) { return format("{}/{}", output_folder, name); }

Compilation describe_compilation(const Language& language, const Words& command,
                                 const Words& line) {
    // The compiler's own path may be a link that now leads elsewhere; its dependency shows that.
    return {.key = join(command, "\n") + '\n' + toolchain_environment(),
            .dependencies = toolchain_files(language, line),
            .lists_dependencies = !language.track.empty(),
            .flags_to_list_only = language.preprocess,
            .prepare = {}};
}

BuildFailure failure_of(std::string complaint, const SourceSet& set) {
    complaint = replace_all(complaint, (set.folder / "").native(), "");
    const auto lines = split(complaint, '\n');
    const auto first_error = std::ranges::find_if(lines, [](std::string_view line) {
        return line.starts_with("the compiler ") ||
               to_lower(line).find("error") != std::string::npos ||
               line.find("undefined reference") != std::string::npos;
    });
    return {.is_the_sources = true,
            .reason = shorten(first_error == lines.end() ? lines.front() : *first_error, 200),
            .complaint = complaint};
}

/// Contest code frees nothing, so a leak is no fault.
Words sanitizer_settings() {
    const auto set = [](const char* name, const char* settings) {
        return format("{}={}:stack_trace_format='#%n %S':{}", name, settings,
                      or_empty(std::getenv(name)));
    };
    return {
        set("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=32"),
        set("UBSAN_OPTIONS", "print_stacktrace=1")};
}

CommandLine command_for(const Source& source, const SourceSet& set, const Staging& staging,
                        const Words& run, const fs::path& output) {
    const fs::path main = staging.sources().front();
    Substitutions places{{"{exe}", {output / "main"}},
                         {"{out}", {output}},
                         {"{original}", {set.main}},
                         {"{copy}", {(output / main).lexically_normal()}}};
    if (uses(run, "{class}")) places["{class}"] = {find_main_class(output, main.stem())};
    CommandLine command = source.arguments;
    command.words = substitute(run, places) + command.words;
    command.code = {{output}};
    if (uses(run, "{original}")) {
        command.code.push_back({set.main});
        if (set.owns_folder) command.code.push_back({set.folder});
    }
    return command;
}

}  // namespace

Built Builder::build(const Source& source, Executor& executor) {
    try {
        return build_or_throw(source, executor);
    } catch (const Failure& failure) {
        return {BuildFailure{true, failure.what()}};
    } catch (const std::runtime_error& error) {
        return {BuildFailure{false, error.what()}};
    }
}

Built Builder::build_or_throw(const Source& source, Executor& executor) {
    const SourceSet set = find_sources(source);
    const Language& language = *set.language;
    const bool sanitizes = source.sanitized && !language.sanitize.empty();
    Words line;
    Words link = language.link;
    if (find_on_path("ld." + language.linker)) link.push_back("-fuse-ld=" + language.linker);
    if (!language.compile.empty()) {
        line = with_program_found(language.compile, language) + language.track;
        if (sanitizes) {
            line = line + language.sanitize;
            std::erase(link, "-static");
        }
    }
    const Words run = with_program_found(language.run, language);
    note_tool(language, line, run);

    const Staging staging(set);
    const Words command = substitute(line + link, {{"{sources}", staging.sources()},
                                                   {"{main}", {staging.sources().front()}},
                                                   {"{exe}", {in_output("main")}},
                                                   {"{out}", {output_folder}}});
    Compilation compilation = describe_compilation(language, command, line + link);
    compilation.key += format("{}\n{}", uses(run, "{copy}"), staging.fingerprint());
    compilation.prepare = [&](const fs::path& folder, Words& dependencies) {
        staging.write_copies(folder);
        if (uses(run, "{copy}")) staging.write_copies(folder / output_folder);
        if (!staging.is_in_place()) return command;
        dependencies = dependencies + places_of_includes(set.sources);
        // Anything before the include, such as a #define or a #pragma, may change what it means.
        const auto starts_with_header = [&](const fs::path& file) {
            return starts_by_including(read_source(file), language.precompile);
        };
        if (!std::ranges::all_of(set.sources, starts_with_header)) return command;
        return command + use_precompiled_header(language, line, executor, dependencies);
    };
    Compiled compiled = compile(compilation, executor, workspace_, cache_);
    const Words used =
        compiled.dependencies + Words(staging.originals().begin(), staging.originals().end());
    if (compiled.complaint) return {failure_of(*compiled.complaint, set), used};

    CommandLine runnable = command_for(source, set, staging, run, compiled.output);
    if (sanitizes) {
        runnable.environment = sanitizer_settings();
        runnable.sanitized_folder = set.folder;
    }
    return {runnable, used};
}

/// Returns the flags that use it: none, if it cannot be made.
Words Builder::use_precompiled_header(const Language& language, const Words& line,
                                      Executor& executor, Words& dependencies) {
    const std::string header = in_output("all.h");
    const std::lock_guard lock(headers_mutex_);
    if (!headers_.contains(line)) {
        const Words command =
            substitute(line, {{"{sources}", {"-c", "-x", language.name + "-header", header}},
                              {"{exe}", {header + ".gch"}}});
        Compilation compilation = describe_compilation(language, command, line);
        compilation.key += language.precompile;
        compilation.prepare = [&](const fs::path& folder, Words& /*dependencies*/) {
            create_file(folder / header, format("#include <{}>\n", language.precompile),
                        Durability::none);
            return Words(command);
        };
        headers_.emplace(line, compile(compilation, executor, workspace_, cache_));
    }
    const Compiled& compiled = headers_.at(line);
    if (compiled.complaint) return {};
    dependencies = dependencies + compiled.dependencies;
    return {"-include", compiled.output / "all.h"};
}

void Builder::note_tool(const Language& language, const Words& compile, const Words& run) {
    const bool is_interpreted = uses(run, "{original}") || uses(run, "{copy}") || compile.empty();
    const std::lock_guard lock(tools_mutex_);
    tools_[language.name] = fs::path((is_interpreted ? run : compile).front()).filename();
}

}  // namespace host
