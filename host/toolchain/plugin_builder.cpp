#include "toolchain/plugin_builder.hpp"

#include <algorithm>
#include <set>

#include <deque>
#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/files/used_files.hpp"
#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "base/system/terminal.hpp"
#include "base/text/hash.hpp"
#include "process/worker/pool.hpp"
#include "process/worker/worker_executor.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/complaints.hpp"
#include "toolchain/dependencies.hpp"
#include "toolchain/source_set.hpp"
#include "toolchain/source_text.hpp"

namespace host {
namespace {

constexpr auto product_name = "main";
constexpr auto sdk_header = "tasks/plugin.hpp";

/// Adds the headers in brackets that a file includes before anything else, even by way of its own
/// headers. Returns whether it does nothing else.
bool add_opening_headers(const fs::path& file, std::set<std::string>& headers) {
    if (!is_file(file)) return false;
    if (!headers.insert(fs::canonical(file)).second) return true;
    return std::ranges::all_of(leading_includes(read_source(file)), [&](const std::string& header) {
        if (header.size() < 3) return false;
        const std::string name = header.substr(1, header.size() - 2);
        if (header[0] == '"' && !name.starts_with("tasks/")) {
            return add_opening_headers(file.parent_path() / name, headers);
        }
        headers.insert(name);
        if (name == "tasks/streams.hpp") headers.insert(sdk_header);  // which it includes
        return true;
    });
}

/// Anything but an include before one, such as a #define, may change what it means.
Words headers_to_precompile(const fs::path& unit, const Language& language) {
    if (language.precompile.empty()) return {};
    std::set<std::string> opening;
    add_opening_headers(unit, opening);
    Words headers{language.precompile, sdk_header};
    std::erase_if(headers, [&](const std::string& header) { return !opening.contains(header); });
    return headers;
}

/// In the cache, which will remove it in time. Nothing if that cannot be written.
std::optional<fs::path> keep_for_tools(const std::string& library) {
    const auto cache = user_cache_folder();
    if (!cache) return std::nullopt;
    fs::path path = *cache / hash_of(library) / "plugin.so";
    try {
        fs::create_directories(path.parent_path());
        if (!fs::exists(path)) write_file(path, library);
        return path;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

/// One run of the compiler.
struct Unit {
    fs::path file;
    const Language* language;
    Words line;
    Words precompiled;
    bool is_debug;

    Compiled compiled{};
    std::string hash{};   ///< of its object
    std::string error{};  ///< why the machine could not compile it
};

/// A plugin on its way to being built.
struct Target {
    const PluginToBuild* asked;
    Language language = with_options(*asked->source.language, asked->options);
    bool sanitizes = asked->options.sanitize && !language.sanitize.empty();
    std::vector<const Unit*> units{};
    Words object_names{};  ///< which the linker's messages show
    std::string error{};
};

class PluginBuilder {
public:
    std::vector<BuiltPlugin> build(std::span<const PluginToBuild> plugins) {
        std::deque<Target> targets;
        for (const PluginToBuild& plugin : plugins) {
            add_units(targets.emplace_back(Target{&plugin}));
        }
        SharedProgress progress(units_.size());
        const auto compile_one = [&](Executor& executor, std::size_t index) {
            progress.begin_one("compiling " + units_[index].file.filename().native());
            compile_unit(units_[index], executor);
        };
        for_each_in_parallel(units_.size(), std::nullopt, workspace_, compile_one);
        std::vector<BuiltPlugin> built(targets.size());
        const auto finish_one = [&](Executor& executor, std::size_t index) {
            built[index] = finish(targets[index], executor);
        };
        for_each_in_parallel(targets.size(), std::nullopt, workspace_, finish_one);
        return built;
    }

private:
    /// Units that have the SDK precompiled leave out its rare functions, and a last one has those.
    void add_units(Target& target) try {
        const Language& language = target.language;
        const PluginSource& source = target.asked->source;
        Words line = with_program_found(language.plugin, language) + language.track +
                     substitute(language.search, {{"{folder}", {layout_.include}}});
        if (target.asked->options.is_for_tools) line.emplace_back("-g");
        if (target.sanitizes) line = line + language.sanitize;
        note_used_files({source.files.begin(), source.files.end()});
        bool needs_rare_functions = false;
        for (const auto& file : source.units) {
            const Words headers = headers_to_precompile(file, language);
            const bool has_sdk = std::ranges::count(headers, sdk_header) > 0;
            add_unit(target, file, has_sdk ? line + Words{"-DTASKS_RARE_LEFT_OUT"} : line, headers);
            target.object_names.push_back(
                replace_all(file.lexically_relative(source.folder), "/", "-") + ".o");
            needs_rare_functions = needs_rare_functions || has_sdk;
        }
        if (!needs_rare_functions) return;
        add_unit(target, layout_.include / sdk_header, line + Words{"-DTASKS_RARE_KEPT"}, {});
        target.object_names.emplace_back("sdk.o");
    } catch (const Error& error) {
        target.error = error.what();
    }

    void add_unit(Target& target, const fs::path& file, const Words& line, const Words& headers) {
        const auto [known, is_new] = known_units_.try_emplace(line + Words{file});
        if (is_new) {
            known->second = &units_.emplace_back(
                Unit{file, &target.language, line, headers, target.asked->options.debug});
        }
        target.units.push_back(known->second);
    }

    void compile_unit(Unit& unit, Executor& executor) try {
        const Words command = substitute(unit.line, {{"{sources}", {unit.file}},
                                                     {"{main}", {unit.file}},
                                                     {"{exe}", {in_output(product_name)}}});
        Compilation compilation = describe_compilation(*unit.language, command, unit.line);
        compilation.is_debug = unit.is_debug;
        compilation.prepare = [&](const fs::path& /*folder*/, Words& dependencies) {
            dependencies = dependencies + places_of_includes({unit.file});
            if (unit.precompiled.empty()) return Words(command);
            const Compiled& header =
                headers_.get(*unit.language, unit.line, unit.precompiled, executor);
            if (header.complaint) return Words(command);
            dependencies = dependencies + header.dependencies;
            return command + PrecompiledHeaders::flags_to_use(header);
        };
        unit.compiled = compile(compilation, executor, workspace_, cache_);
        if (!unit.compiled.complaint) {
            unit.hash = hash_of(read_file(unit.compiled.output / product_name));
        }
    } catch (const Error& error) {
        unit.error = error.what();
    }

    BuiltPlugin finish(const Target& target, Executor& executor) try {
        if (!target.error.empty()) return {BuildFailure{false, target.error}};
        std::string warnings;
        for (const Unit* unit : target.units) {
            if (!unit->error.empty()) return {BuildFailure{false, unit->error}};
            if (const auto& complaint = unit->compiled.complaint) {
                return {failure(target, *complaint)};
            }
            warnings += unit->compiled.warnings;
        }
        const Compiled library = target.language.plugin_link.empty() ? target.units[0]->compiled
                                                                     : link(target, executor);
        if (library.complaint) return {failure(target, *library.complaint)};
        const auto& [source, typed, options, destination] = *target.asked;
        const fs::path made = library.output / product_name;
        const auto kept = options.is_for_tools ? keep_for_tools(read_file(made)) : std::nullopt;
        if (!kept) link_or_copy(made, destination);
        return {PluginFile{.path = kept.value_or(destination),
                           .id = "",
                           .source = source.units.front(),
                           .typed = typed,
                           .folder = source.folder,
                           .flags = options.flags,
                           .is_debug = options.debug,
                           .sanitizer_settings = settings_to_load(target, executor)},
                as_typed(warnings, *target.asked)};
    } catch (const Error& error) {
        return {BuildFailure{false, error.what()}};
    }

    Compiled link(const Target& target, Executor& executor) {
        const Language& language = target.language;
        Words line = with_program_found(language.plugin_link, language);
        line = line + linker_flags(language, line) +
               Words{"-Xlinker", "--version-script", "-Xlinker", layout_.sdk / "exports.map"};
        if (target.sanitizes) std::erase_if(line, links_statically);
        line = line + (target.sanitizes ? language.sanitize : Words{"-Wl,-z,defs"});
        const Words command = substitute(
            line, {{"{sources}", target.object_names}, {"{exe}", {in_output(product_name)}}});
        Compilation compilation = describe_compilation(language, command, line);
        for (const Unit* unit : target.units) compilation.key += unit->hash;
        compilation.flags_to_list_only.clear();
        compilation.reads_copies = true;
        compilation.prepare = [&](const fs::path& folder, Words& /*dependencies*/) {
            for (std::size_t i = 0; i < target.units.size(); ++i) {
                link_or_copy(target.units[i]->compiled.output / product_name,
                             folder / target.object_names[i]);
            }
            return Words(command);
        };
        return compile(compilation, executor, workspace_, cache_);
    }

    /// AddressSanitizer has to be the first library in a process, with that of C++ beside it.
    static Words settings_to_load(const Target& target, Executor& executor) {
        if (!target.sanitizes) return {};
        const Language& language = target.language;
        const std::string compiler = with_program_found(language.plugin_link, language).front();
        Words libraries{"libasan.so"};
        if (language.name == "c++") libraries.emplace_back("libstdc++.so");
        for (std::string& library : libraries) {
            const std::string path = locate_library(compiler, library, executor);
            if (!path.starts_with('/')) throw Error("--sanitize needs GCC's {}", library);
            library = path;
        }
        return sanitizer_settings() + Words{"LD_PRELOAD=" + join(libraries, ":")};
    }

    /// What a compiler said, with the plugin's folder as the user would type it.
    static std::string as_typed(const std::string& said, const PluginToBuild& plugin) {
        if (said.empty()) return said;
        const fs::path& folder = plugin.source.folder;
        fs::path shown = plugin.typed;
        if (!fs::is_directory(shown)) shown = shown.parent_path();
        if (!fs::equivalent(shown / ".", folder)) shown = folder;
        return replace_all(said, (folder / "").native(), (shown / "").native());
    }

    [[nodiscard]] BuildFailure failure(const Target& target, const std::string& complaint) const {
        BuildFailure failed = failure_of(as_typed(complaint, *target.asked), workspace_.path());
        failed.reason += target.asked->source.advice_on(complaint);
        return failed;
    }

    Layout layout_ = find_layout();
    Workspace workspace_;
    Cache cache_{user_cache_folder()};
    PrecompiledHeaders headers_{workspace_, cache_};
    std::deque<Unit> units_;
    std::map<Words, const Unit*> known_units_;  ///< by their lines and files
};

}  // namespace

std::vector<BuiltPlugin> build_plugins(std::span<const PluginToBuild> plugins) {
    for (const auto& [source, typed, options, destination] : plugins) {
        if (!options.sanitize || !source.language->sanitize.empty()) continue;
        log::warning("{} is built as usual, since {} has no sanitizers", typed,
                     source.language->name);
    }
    return PluginBuilder().build(plugins);
}

}  // namespace host
