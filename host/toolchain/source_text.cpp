#include "toolchain/source_text.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace host {
namespace {

/// As in `# coding: cp1251`, on one of Python's first two lines.
bool names_another_encoding(std::string_view source) {
    const auto lines = split(source.substr(0, source.find('\n', source.find('\n') + 1)), '\n');
    return std::ranges::any_of(lines, [](std::string_view line) {
        const std::size_t at = std::min(line.find("coding:"), line.find("coding="));
        if (at == std::string::npos || !trimmed(line).starts_with('#')) return false;
        const std::string name = to_lower(trimmed(line.substr(at + std::size("coding"))));
        return !name.starts_with("utf");
    });
}

}  // namespace

bool has_tokens(std::string_view source, const Words& tokens) {
    const auto all = tokens_of(source);
    return !std::ranges::search(all, tokens).empty();
}

bool has_top_level_action(std::string_view source, Syntax syntax) {
    const Tokens tokens = tokens_of(source, syntax);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view word = tokens[at];
        if (!is_word(word) || (at > 0 && *std::prev(word.data()) != '\n')) continue;
        if (word == "if" || word == "for" || word == "while") return true;
        if (token_at(tokens, at + 1) == "(") return true;
    }
    return false;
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
    const Words headers = leading_includes(source);
    return !headers.empty() && headers.front() == '<' + std::string(header) + '>';
}

Words leading_includes(std::string_view source) {
    const Tokens tokens = tokens_of(source);
    Words headers;
    std::size_t at = 0;
    for (; token_at(tokens, at) == "#"; at += 3) {
        if (token_at(tokens, at + 1) == "pragma" && token_at(tokens, at + 2) == "once") continue;
        if (token_at(tokens, at + 1) != "include") break;
        std::string& header = headers.emplace_back(token_at(tokens, at + 2));
        while (header.starts_with('<') && !header.ends_with('>') && at + 3 < tokens.size()) {
            header += tokens[++at + 2];
        }
    }
    if (at < tokens.size()) headers.emplace_back();
    return headers;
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

Words bracketed_includes(std::string_view source) {
    Words names;
    const Tokens tokens = tokens_of(source);
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at] != "<" || tokens[at - 1] != "include") continue;
        const std::string_view rest(tokens[at].end(), source.end());
        names.emplace_back(rest.substr(0, rest.find_first_of(">\n")));
    }
    return names;
}

Words tested_includes(std::string_view source) {
    constexpr std::string_view test = "__has_include";
    Words names;
    for (auto at = source.find(test); at != std::string::npos; at = source.find(test, at + 1)) {
        const std::string_view call = source.substr(at, source.find_first_of(")\n", at) - at);
        const std::size_t open = call.find_first_of("<\"");
        const std::size_t close = call.find_last_of(">\"");
        if (open < close && close < call.size()) {
            names.emplace_back(call.substr(open + 1, close - open - 1));
        }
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

std::string as_utf8(const std::string& source) {
    if (is_text(source) || names_another_encoding(source)) return source;
    std::string text;
    for (const char c : source) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte >= 0x80) text += static_cast<char>(0xC0 | byte >> 6);
        text += byte >= 0x80 ? static_cast<char>(byte & 0xBF) : c;
    }
    return text;
}

}  // namespace host
