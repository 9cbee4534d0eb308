#include "toolchain/source_text.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace host {
namespace {

bool is_word_byte(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return byte >= 0x80 || std::isalnum(byte) || c == '_' || c == '$';
}

/// A quote with no partner on its line, such as a Rust lifetime's, is a token by itself.
std::size_t length_of_literal(std::string_view text) {
    for (std::size_t i = 1; i < text.size() && text[i] != '\n'; ++i) {
        if (text[i] == text[0]) return i + 1;
        if (text[i] == '\\') ++i;
        if (text[0] == '\'' && i > 2 && text[1] != '\\') break;
    }
    return 1;
}

std::size_t length_of_token(std::string_view text) {
    if (text[0] == '"' || text[0] == '\'') return length_of_literal(text);
    const auto* const end = std::ranges::find_if_not(text, is_word_byte);
    return std::max<std::size_t>(static_cast<std::size_t>(end - text.begin()), 1);
}

/// Words, whole literals and single marks.
std::vector<std::string_view> tokens_of(std::string_view text) {
    std::vector<std::string_view> tokens;
    const auto skip_past = [&](std::string_view end) {
        const std::size_t at = text.find(end, 2);
        text.remove_prefix(at == std::string::npos ? text.size() : at + end.size());
    };
    while (!text.empty()) {
        if (is_space(text[0])) {
            text.remove_prefix(1);
        } else if (text.starts_with("//")) {
            skip_past("\n");
        } else if (text.starts_with("/*")) {
            skip_past("*/");
        } else {
            text.remove_prefix(tokens.emplace_back(text.substr(0, length_of_token(text))).size());
        }
    }
    return tokens;
}

}  // namespace

bool has_tokens(std::string_view source, const Words& tokens) {
    const auto all = tokens_of(source);
    return std::search(all.begin(), all.end(), tokens.begin(), tokens.end()) != all.end();
}

bool mentions_word(std::string_view source, std::string_view word) {
    const std::string text = to_lower(source);
    const std::string sought = to_lower(word);
    for (auto at = text.find(sought); at != std::string::npos; at = text.find(sought, at + 1)) {
        if ((at == 0 || !is_word_byte(text[at - 1])) && !is_word_byte(text[at + sought.size()])) {
            return true;
        }
    }
    return false;
}

bool starts_by_including(std::string_view source, std::string_view header) {
    const std::string wanted = "#include<" + std::string(header) + '>';
    std::string start;
    for (const auto token : tokens_of(source)) {
        if (start.size() >= wanted.size()) break;
        start += token;
    }
    return start == wanted;
}

Words quoted_includes(std::string_view source) {
    Words names;
    std::string_view last_word;
    for (const auto token : tokens_of(source)) {
        if (token.size() > 2 && token[0] == '"' && last_word.ends_with("include")) {
            names.emplace_back(token.substr(1, token.size() - 2));
        }
        if (token != "(") last_word = token;
    }
    return names;
}

std::optional<std::string> public_java_type(std::string_view source) {
    const auto tokens = tokens_of(source);
    int depth = 0;
    bool is_public = false;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const std::string_view token = tokens[i];
        depth += token == "{" ? 1 : token == "}" ? -1 : 0;
        is_public = depth == 0 && (is_public || token == "public");
        if (is_public &&
            (token == "class" || token == "interface" || token == "enum" || token == "record")) {
            return std::string(tokens[i + 1]);
        }
    }
    return std::nullopt;
}

}  // namespace host
