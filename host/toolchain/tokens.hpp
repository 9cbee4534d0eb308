// A source as words, whole literals and single marks, without its comments.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace host {

using Tokens = std::vector<std::string_view>;

enum class Syntax : std::uint8_t {
    c,
    javascript,  ///< as C, but either quote makes a string
    script,      ///< comments start with '#', and a line end is a token
    pascal,      ///< a directive, as in {$I x}, is one token
};

Tokens tokens_of(std::string_view text, Syntax syntax = Syntax::c);

/// Empty past either end.
inline std::string_view token_at(const Tokens& tokens, std::size_t index) {
    return index < tokens.size() ? tokens[index] : "";
}

bool is_word_byte(char c);
bool is_word(std::string_view token);

/// What is between the quotes of a literal; empty for any other token.
std::string_view unquoted(std::string_view token);

}  // namespace host
