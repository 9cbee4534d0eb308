#include "base/shell_words.hpp"

#include <wordexp.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace host {

std::vector<std::string> split_words(const std::string& command) {
    wordexp_t expansion{};
    const int error = wordexp(command.c_str(), &expansion, WRDE_NOCMD);
    if (error == WRDE_BADCHAR || error == WRDE_CMDSUB) {
        throw Error(
            "'{}' needs a shell, and none runs; quote its special characters, or use "
            "sh -c '...' with absolute paths",
            command);
    }
    if (error != 0) throw Error("'{}' has an unclosed quote or bracket", command);
    std::vector<std::string> words(expansion.we_wordv, expansion.we_wordv + expansion.we_wordc);
    wordfree(&expansion);
    if (words.empty()) throw Error("the command is empty");
    return words;
}

std::string shell_quote(std::string_view word) {
    const auto is_plain = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) ||
               std::string_view("-_./=:,+").find(c) != std::string::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
    return "'" + replace_all(std::string(word), "'", "'\\''") + "'";
}

}  // namespace host
