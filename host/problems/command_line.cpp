#include "problems/command_line.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/error.hpp"
#include "base/read_file.hpp"
#include "base/shell_words.hpp"
#include "base/text.hpp"
#include "problems/links.hpp"

namespace host {
namespace {

bool is_executable(const fs::path& path) {
    std::error_code unknown;
    return fs::is_regular_file(path, unknown) && access(path.c_str(), X_OK) == 0;
}

/// The kernel's own errors for these are obscure, and would come once for each case.
void require_startable(const std::string& word, const fs::path& path) {
    const std::string start = read_start(path, 256);
    if (start.starts_with("#!")) {
        const auto line = start.substr(2, start.find('\n') - 2);
        const auto from = std::min(line.find_first_not_of(" \t"), line.size());
        const auto interpreter = line.substr(from, line.find_first_of(" \t", from) - from);
        if (line.ends_with('\r')) {
            throw Error("cannot run {}: its #! line ends in CRLF; save it with LF line ends", word);
        }
        if (is_executable(interpreter)) return;
        throw Error("cannot run {}: its interpreter, {}, is not there", word, interpreter);
    }
    if (fs::is_empty(path)) throw Error("cannot run {}: the file is empty", word);
    if (!start.empty() && start.find('\0') == std::string::npos) {
        throw Error("cannot run {}: it has no #! line; add one, or name its interpreter first",
                    word);
    }
}

std::string locate_program(const std::string& word) {
    const auto path = is_executable(word) ? fs::absolute(word) : find_on_path(word);
    if (path) {
        require_startable(word, *path);
        return *path;
    }
    if (std::error_code unknown; fs::is_regular_file(word, unknown)) {
        throw Error(
            "cannot run {}: it is not executable; compile it, or name its interpreter first", word);
    }
    throw Error("cannot run {}: there is no such program", word);
}

bool looks_like_script(const std::string& word) {
    constexpr std::array endings{".py", ".js", ".rb", ".pl", ".sh", ".jar", ".java"};
    return shell_quote(word) == word && word.find_first_of("=:") == std::string::npos &&
           !word.starts_with('-') && std::ranges::count(endings, fs::path(word).extension()) > 0;
}

/// The word that names the script of an interpreter, if there is one.
std::string* find_script(Words& words) {
    constexpr std::array<std::string_view, 11> interpreters{
        "python", "pypy", "sh", "bash", "dash", "zsh", "node", "perl", "ruby", "php", "lua"};
    std::string name = fs::path(words[0]).filename();
    name.erase(name.find_last_not_of("0123456789.") + 1);
    if (std::ranges::count(interpreters, name) == 0) return nullptr;
    const auto is_option = [](const std::string& word) { return word.starts_with('-'); };
    const auto first = std::find_if_not(words.begin() + 1, words.end(), is_option);
    std::error_code unknown;
    return first != words.end() && fs::is_regular_file(*first, unknown) ? &*first : nullptr;
}

}  // namespace

std::optional<fs::path> find_on_path(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        return is_executable(name) ? std::optional(fs::absolute(name)) : std::nullopt;
    }
    const char* const path = std::getenv("PATH");
    for (const auto folder : split(path ? path : "/usr/bin:/bin", ':')) {
        if (is_executable(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
    }
    return std::nullopt;
}

CommandLine parse_command(const std::string& command, const Io& io) {
    CommandLine parsed{split_words(command)};
    parsed.words[0] = locate_program(parsed.words[0]);
    parsed.code.push_back({parsed.words[0]});
    // A script may look for its own files beside the path that it was started by.
    if (std::string* const script = find_script(parsed.words)) {
        *script = fs::absolute(*script);
        parsed.code.push_back({*script});
    }
    Words relative;
    for (const auto& word : parsed.words) {
        if (word == io.input_file || word == io.output_file) continue;
        if (std::error_code unknown; fs::exists(word, unknown)) {
            if (!word.starts_with('/')) relative.push_back(word);
        } else if (looks_like_script(word)) {
            // Its interpreter would only exit with a code, and that would be taken for a verdict.
            throw Error("cannot run '{}': there is no file {}", command, word);
        }
    }
    link_paths(relative, fs::current_path(), parsed);
    return parsed;
}

}  // namespace host
