#include "problems/command_line.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/error.hpp"
#include "base/shell_words.hpp"
#include "base/text.hpp"

namespace host {
namespace {

bool looks_like_script(const std::string& word) {
    constexpr std::array endings{".py", ".js", ".rb", ".pl", ".sh", ".jar", ".java"};
    return shell_quote(word) == word && word.find_first_of("=:") == std::string::npos &&
           !word.starts_with('-') && std::ranges::count(endings, fs::path(word).extension()) > 0;
}

bool is_executable(const fs::path& path) {
    std::error_code unknown;
    return fs::is_regular_file(path, unknown) && access(path.c_str(), X_OK) == 0;
}

std::string locate_program(const std::string& word) {
    if (is_executable(word)) return fs::absolute(word);
    const char* const path = std::getenv("PATH");
    if (word.find('/') == std::string::npos) {
        for (const auto folder : split(path ? path : "/usr/bin:/bin", ':')) {
            if (is_executable(fs::path(folder) / word)) {
                return fs::absolute(fs::path(folder) / word);
            }
        }
    }
    if (std::error_code unknown; fs::is_regular_file(word, unknown)) {
        throw Error(
            "cannot run {}: it is not executable; compile it, or name its interpreter first", word);
    }
    throw Error("cannot run {}: there is no such program", word);
}

}  // namespace

CommandLine parse_command(const std::string& command, const Io& io) {
    Words words = split_words(command);
    words[0] = locate_program(words[0]);
    for (auto& word : words) {
        const bool is_in_scratch = word == io.input_file || word == io.output_file;
        if (std::error_code unknown; !is_in_scratch && fs::exists(word, unknown)) {
            word = fs::absolute(word);
        } else if (looks_like_script(word)) {
            // Its interpreter would only exit with a code, and that would be taken for a verdict.
            throw Error("cannot run '{}': there is no file {}", command, word);
        }
    }
    return {words};
}

}  // namespace host
