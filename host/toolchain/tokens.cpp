#include "toolchain/tokens.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace host {
namespace {

std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
    const std::size_t at = text.find(end, from);
    return at == std::string::npos ? text.size() : at + end.size();
}

std::size_t length_of_comment(std::string_view text, Syntax syntax) {
    if (text.starts_with(syntax == Syntax::script ? "#" : "//")) {
        return std::min(text.find_first_of("\r\n"), text.size());
    }
    if (syntax == Syntax::script) {
        return text.starts_with("\\\n") ? 2 : text.starts_with("\\\r\n") ? 3 : 0;
    }
    if (syntax != Syntax::pascal) return text.starts_with("/*") ? length_through(text, "*/", 2) : 0;
    if (text.starts_with("(*")) return length_through(text, "*)", 2);
    return text[0] == '{' && !text.starts_with("{$") ? length_through(text, "}", 1) : 0;
}

/// A quote with no partner on its line, such as a Rust lifetime's, is a token by itself.
std::size_t length_of_literal(std::string_view text, Syntax syntax) {
    if (syntax == Syntax::script && (text.starts_with("'''") || text.starts_with(R"(""")"))) {
        return length_through(text, text.substr(0, 3), 3);
    }
    for (std::size_t i = 1; i < text.size() && text[i] != '\n'; ++i) {
        if (text[i] == text[0]) return i + 1;
        if (text[i] == '\\' && syntax != Syntax::pascal) ++i;
        if (syntax == Syntax::c && text[0] == '\'' && i > 2 && text[1] != '\\') break;
    }
    return 1;
}

std::size_t length_of_token(std::string_view text, Syntax syntax) {
    if (text[0] == '"' || text[0] == '\'') return length_of_literal(text, syntax);
    if (syntax == Syntax::pascal && text[0] == '{') return length_through(text, "}", 1);
    const auto* const end = std::ranges::find_if_not(text, is_word_byte);
    return std::max<std::size_t>(static_cast<std::size_t>(end - text.begin()), 1);
}

}  // namespace

Tokens tokens_of(std::string_view text, Syntax syntax) {
    Tokens tokens;
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    while (!text.empty()) {
        std::size_t length = length_of_comment(text, syntax);
        if (length == 0) {
            length = length_of_token(text, syntax);
            if (!is_space(text[0]) || (syntax == Syntax::script && text[0] == '\n')) {
                tokens.push_back(text.substr(0, length));
            }
        }
        text.remove_prefix(length);
    }
    return tokens;
}

bool is_word_byte(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return byte >= 0x80 || std::isalnum(byte) || c == '_' || c == '$';
}

bool is_word(std::string_view token) { return !token.empty() && is_word_byte(token[0]); }

std::string_view unquoted(std::string_view token) {
    const bool is_literal = token.size() > 2 && (token[0] == '"' || token[0] == '\'');
    return is_literal ? token.substr(1, token.size() - 2) : "";
}

}  // namespace host
