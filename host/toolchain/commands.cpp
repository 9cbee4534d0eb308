#include "toolchain/commands.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "toolchain/source_folder.hpp"

namespace host {
namespace {

bool is_library_file(const std::string& word) {
    return !word.starts_with('-') && is_any_case_of(split_ending(word).last, {"a", "o", "so"});
}

/// Where in that word a flag's path starts: at 2 in `-Ilib`, and at 0 in the `lib` of `-I lib`.
std::optional<std::size_t> start_of_path(const Words& line, std::size_t at) {
    for (const std::string_view flag :
         {"-I", "-L", "-isystem", "-iquote", "-idirafter", "-include", "-imacros"}) {
        if (at > 0 && line[at - 1] == flag) return 0;
        if (line[at].starts_with(flag) && line[at] != flag) return flag.size();
    }
    return is_library_file(line[at]) ? std::optional<std::size_t>(0) : std::nullopt;
}

}  // namespace

Words substitute(const Words& line, const Substitutions& substitutions) {
    Words words;
    for (std::string word : line) {
        if (const auto whole = substitutions.find(word); whole != substitutions.end()) {
            words.insert(words.end(), whole->second.begin(), whole->second.end());
            continue;
        }
        for (const auto& [placeholder, values] : substitutions) {
            word = replace_all(word, placeholder, join(values, " "));
        }
        words.push_back(word);
    }
    return words;
}

Words with_program_found(Words line, const Language& language) {
    if (line.front().starts_with('{')) return line;
    for (const auto choice : split(line.front(), '|')) {
        if (const auto path = find_on_path(std::string(choice))) {
            line.front() = *path;
            return line;
        }
    }
    throw Error("{} needs {}, which is not installed{}",
                language.dialect.empty() ? language.name : language.dialect,
                replace_all(line.front(), "|", " or "), how_to_install(language));
}

std::string how_to_install(const Language& language) {
    if (!language.install.empty()) return "; " + language.install;
    return language.package.empty() ? "" : "; on Debian, install " + language.package;
}

Words with_absolute_paths(Words line, const fs::path& folder) {
    for (std::size_t at = 0; at < line.size(); ++at) {
        const auto start = start_of_path(line, at);
        if (!start) continue;
        const fs::path path = folder / line[at].substr(*start);
        if (std::error_code unknown; fs::exists(path, unknown)) {
            line[at].replace(*start, std::string::npos, path);
        }
    }
    return line;
}

Words with_flags(Words line, const Words& flags) {
    if (line.empty()) return line;
    const auto sources = std::ranges::find_first_of(line, Words{"{sources}", "{main}"});
    line.insert(sources, flags.begin(), flags.end());
    return line;
}

Language with_options(Language language, const BuildOptions& options) {
    Words flags = options.debug ? language.debug : Words();
    Words libraries;  // which have to come after the sources
    for (const auto& flag : language.search.empty() ? Words() : options.flags) {
        if (is_library_file(flag)) libraries.emplace_back("-Xlinker");
        const bool is_library =
            is_library_file(flag) || flag.starts_with("-l") || flag.starts_with("-Wl,");
        (is_library ? libraries : flags).push_back(flag);
    }
    for (Words* line : {&language.compile, &language.run}) {
        if (options.debug) *line = substitute(*line, {{"ONLINE_JUDGE", {"LOCAL"}}});
    }
    language.compile = with_flags(language.compile, flags);
    language.plugin = with_flags(language.plugin, flags);
    language.link = libraries + language.link;
    if (!language.plugin_link.empty()) {
        language.plugin_link = language.plugin_link + flags + libraries;
    }
    return language;
}

Words searched_folders(const Words& line) {
    Words folders;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const auto start = start_of_path(line, at);
        if (start && line[at][*start] == '/') folders.push_back(line[at].substr(*start));
    }
    return folders;
}

Words linker_flags(const Language& language, const Words& line) {
    // Another toolchain's linker may not know the flags that this compiler passes to its own. And
    // behind a launcher such as ccache, it is not known where the compiler is.
    const bool has_launcher = line.size() > 1 && line[1].find_first_of("-{") != 0;
    const fs::path linker = fs::path(line.front()).replace_filename("ld." + language.linker);
    return !has_launcher && is_executable(linker) ? Words{"-fuse-ld=" + language.linker} : Words();
}

/// Contest code frees nothing, so a leak is no fault. An abort would bury a report under another.
Words sanitizer_settings() {
    const auto set = [](const char* name, const char* settings) {
        return format("{}={}:stack_trace_format='#%n %S':{}:abort_on_error=0", name, settings,
                      or_empty(std::getenv(name)));
    };
    return {
        set("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=32"),
        set("UBSAN_OPTIONS", "print_stacktrace=1")};
}

bool uses(const Words& line, std::string_view placeholder) {
    return std::ranges::any_of(
        line, [&](const std::string& word) { return mentions(word, placeholder); });
}

std::string find_main_class(const fs::path& classes, const std::string& preferred) {
    // Its constant pool holds the method's name and its type, each after its length.
    using namespace std::string_view_literals;
    constexpr auto name = "\1\0\4main"sv;
    constexpr auto type = "\1\0\26([Ljava/lang/String;)V"sv;
    std::vector<fs::path> found;
    for (const auto& file : files_under(classes)) {
        const std::string bytes = read_file(file);
        if (mentions(bytes, name) && mentions(bytes, type)) {
            found.push_back(file.lexically_relative(classes).replace_extension());
        }
    }
    if (found.empty()) throw Failure("no class has the method public static void main(String[])");
    const auto rank = [&](const fs::path& path) {
        if (replace_all(path, "/", ".") == preferred) return -1;
        return path.filename() == preferred ? 0 : path.filename() == "Main" ? 1 : 2;
    };
    std::ranges::stable_sort(found, {}, rank);
    if (found.size() > 1 && rank(found[0]) == rank(found[1])) {
        throw Error("it could start in the class {} or {}; rename one of them to Main",
                    found[0].native(), found[1].native());
    }
    return replace_all(found[0], "/", ".");
}

std::optional<std::size_t> find_python_script(const Words& words) {
    const std::string name = fs::path(words.front()).filename();
    if (!name.starts_with("python3") && !name.starts_with("pypy3") && name != "python") return {};
    const auto is_simple_option = [](const std::string& word) {
        return word.starts_with('-') && word.find_first_not_of("-BOsSu") == std::string::npos;
    };
    const auto script = std::find_if_not(words.begin() + 1, words.end(), is_simple_option);
    if (script == words.end() || script->starts_with('-')) return {};
    return script - words.begin();
}

}  // namespace host
