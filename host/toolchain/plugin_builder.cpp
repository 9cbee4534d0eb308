#include "toolchain/plugin_builder.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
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

/// One run of the compiler.
struct TranslationUnit {
    fs::path file;
    std::string object;  ///< its name, which the linker's messages show
    Words precompiled{};
    Words flags{};
};

/// Those that have the SDK precompiled leave out its rare functions, and a last one supplies them.
std::vector<TranslationUnit> units_of(const PluginSource& source, const Layout& layout) {
    std::vector<TranslationUnit> units;
    bool needs_rare_functions = false;
    for (const auto& file : source.units) {
        TranslationUnit& unit = units.emplace_back(TranslationUnit{
            file, replace_all(file.lexically_relative(source.folder), "/", "-") + ".o",
            headers_to_precompile(file, *source.language)});
        if (std::ranges::count(unit.precompiled, sdk_header) == 0) continue;
        unit.flags = {"-DTASKS_RARE_LEFT_OUT"};
        needs_rare_functions = true;
    }
    if (needs_rare_functions) {
        units.push_back({layout.include / sdk_header, "sdk.o", {}, {"-DTASKS_RARE_KEPT"}});
    }
    return units;
}

class PluginBuilder {
public:
    PluginBuilder(const PluginSource& source, std::string typed, PluginBuild build)
        : source_(source), typed_(std::move(typed)), build_(build) {}

    /// Returns its bytes.
    std::string build_library() {
        std::vector<Compiled> objects(units_.size());
        const Words line = compiler_line();
        SharedProgress progress(objects.size());
        const auto compile_one = [&](Executor& executor, std::size_t index) {
            progress.begin_one("compiling " + units_[index].file.filename().native());
            objects[index] = compile_unit(units_[index], line + units_[index].flags, executor);
        };
        for_each_in_parallel(objects.size(), std::nullopt, workspace_, compile_one);
        for (const Compiled& object : objects) {
            if (object.complaint) complaint_ = object.complaint;
            if (complaint_) return "";
        }
        const Compiled library = language_.plugin_link.empty() ? objects.front() : link(objects);
        complaint_ = library.complaint;
        return complaint_ ? "" : read_file(library.output / product_name);
    }

    void require_success() const {
        if (!complaint_) return;
        fs::path shown =
            fs::is_directory(typed_) ? fs::path(typed_) : fs::path(typed_).parent_path();
        if (!fs::equivalent(shown / ".", source_.folder)) shown = source_.folder;
        const auto failure = failure_of(
            replace_all(*complaint_, (source_.folder / "").native(), (shown / "").native()),
            workspace_.path());
        print_stderr(printable_lines(failure.complaint));
        throw Failure("{} does not compile: {}{}", typed_, failure.reason,
                      source_.advice_on(*complaint_));
    }

    /// AddressSanitizer has to be the first library in a process, with that of C++ beside it.
    std::string preload_setting() {
        const std::string compiler = with_program_found(language_.plugin_link, language_).front();
        Words libraries{"libasan.so"};
        if (language_.name == "c++") libraries.emplace_back("libstdc++.so");
        for (std::string& library : libraries) {
            const std::string path = locate_library(compiler, library, executor_);
            if (!path.starts_with('/')) throw Error("--sanitize needs GCC's {}", library);
            library = path;
        }
        return "LD_PRELOAD=" + join(libraries, ":");
    }

private:
    [[nodiscard]] Words compiler_line() const {
        Words line = with_program_found(language_.plugin, language_) + language_.track +
                     substitute(language_.search, {{"{folder}", {layout_.include}}});
        if (build_.is_for_tools) line.emplace_back("-g");
        return build_.sanitizes ? line + language_.sanitize : line;
    }

    Compiled compile_unit(const TranslationUnit& unit, const Words& line, Executor& executor) {
        const Words command = substitute(line, {{"{sources}", {unit.file}},
                                                {"{main}", {unit.file}},
                                                {"{exe}", {in_output(product_name)}}});
        Compilation compilation = describe_compilation(language_, command, line);
        compilation.prepare = [&](const fs::path& /*folder*/, Words& dependencies) {
            dependencies = dependencies + places_of_includes({unit.file});
            if (unit.precompiled.empty()) return Words(command);
            const Compiled& header = headers_.get(language_, line, unit.precompiled, executor);
            if (header.complaint) return Words(command);
            dependencies = dependencies + header.dependencies;
            return command + PrecompiledHeaders::flags_to_use(header);
        };
        return compile(compilation, executor, workspace_, cache_);
    }

    Compiled link(const std::vector<Compiled>& objects) {
        Words line = with_program_found(language_.plugin_link, language_);
        line = line + linker_flags(language_, line) +
               Words{"-Xlinker", "--version-script", "-Xlinker", layout_.sdk / "exports.map"};
        if (build_.sanitizes) std::erase_if(line, links_statically);
        line = line + (build_.sanitizes ? language_.sanitize : Words{"-Wl,-z,defs"});
        Words names(units_.size());
        std::ranges::transform(units_, names.begin(), &TranslationUnit::object);
        const Words command =
            substitute(line, {{"{sources}", names}, {"{exe}", {in_output(product_name)}}});
        Compilation compilation = describe_compilation(language_, command, line);
        for (const Compiled& object : objects) {
            compilation.key += hash_of(read_file(object.output / product_name));
        }
        compilation.flags_to_list_only.clear();
        compilation.reads_copies = true;
        compilation.prepare = [&](const fs::path& folder, Words& /*dependencies*/) {
            for (std::size_t i = 0; i < objects.size(); ++i) {
                fs::rename(objects[i].output / product_name, folder / names[i]);
            }
            return Words(command);
        };
        return compile(compilation, executor_, workspace_, cache_);
    }

    const PluginSource& source_;
    const Language& language_ = *source_.language;
    std::string typed_;
    PluginBuild build_;
    Layout layout_ = find_layout();
    std::vector<TranslationUnit> units_ = units_of(source_, layout_);
    Workspace workspace_;
    Cache cache_{user_cache_folder()};
    PrecompiledHeaders headers_{workspace_, cache_};
    WorkerExecutor executor_{workspace_};
    std::optional<std::string> complaint_;
};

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

}  // namespace

PluginFile build_plugin(const PluginSource& source, const std::string& typed, PluginBuild build,
                        const fs::path& destination) {
    if (build.sanitizes && source.language->sanitize.empty()) {
        log::warning("{} is built as usual, since {} has no sanitizers", typed,
                     source.language->name);
        build.sanitizes = false;
    }
    PluginBuilder builder(source, typed, build);
    const std::string library = builder.build_library();
    builder.require_success();
    const auto kept = build.is_for_tools ? keep_for_tools(library) : std::nullopt;
    if (!kept) create_file(destination, library, Durability::none);
    PluginFile file{.path = kept.value_or(destination),
                    .id = "",
                    .source = source.units.front(),
                    .typed = typed,
                    .folder = source.folder};
    if (build.sanitizes) {
        file.sanitizer_settings = sanitizer_settings() + Words{builder.preload_setting()};
    }
    return file;
}

}  // namespace host
