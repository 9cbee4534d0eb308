#include "export/cpp_text.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "toolchain/tokens.hpp"

namespace host {
namespace {

bool is_decimal_digit(char c) { return c >= '0' && c <= '9'; }

std::size_t end_after(std::string_view text, std::string_view closer, std::size_t from) {
    const std::size_t at = text.find(closer, from);
    return at == std::string::npos ? text.size() : at + closer.size();
}

std::size_t gap_length(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size() && text[at] != '\n') {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("/*")) {
            at = end_after(text, "*/", at + 2);
        } else if (rest.starts_with("//")) {
            while (at < text.size() && (text[at] != '\n' || text[at - 1] == '\\')) ++at;
        } else if (rest.starts_with("\\\n")) {
            at += 2;
        } else if (is_space(rest[0])) {
            ++at;
        } else {
            break;
        }
    }
    return at;
}

/// A quote with no partner, as in `#error don't`, is a mark.
std::size_t literal_length(std::string_view text) {
    for (std::size_t at = 1; at < text.size() && text[at] != '\n'; ++at) {
        if (text[at] == text[0]) return at + 1;
        if (text[at] == '\\') ++at;
    }
    return 1;
}

std::size_t number_length(std::string_view text) {
    std::size_t at = 1;
    for (; at < text.size(); ++at) {
        const char c = text[at];
        const bool is_separator = c == '\'' && at + 1 < text.size() && is_word_byte(text[at + 1]);
        const bool is_sign = (c == '+' || c == '-') &&
                             std::string_view("eEpP").find(text[at - 1]) != std::string::npos;
        if (!is_word_byte(c) && c != '.' && !is_separator && !is_sign) break;
    }
    return at;
}

std::size_t token_length(std::string_view text) {
    if (text[0] == '"' || text[0] == '\'') return literal_length(text);
    if (is_decimal_digit(text[0])) return number_length(text);
    const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_word_byte));
    if (text.substr(word.size()).starts_with('"') && is_listed(word, "R LR uR UR u8R")) {
        const std::size_t start = word.size() + 1;
        const std::string delimiter(text.substr(start, text.find('(') - start));
        return end_after(text, ')' + delimiter + '"', start + delimiter.size());
    }
    return std::max<std::size_t>(word.size(), 1);
}

}  // namespace

bool CppToken::is_name() const {
    return !is_decimal_digit(text[0]) && std::ranges::all_of(text, is_word_byte);
}

bool is_listed(std::string_view token, std::string_view tokens) {
    while (!tokens.empty()) {
        const std::string_view first = tokens.substr(0, tokens.find(' '));
        if (first == token) return true;
        tokens.remove_prefix(std::min(first.size() + 1, tokens.size()));
    }
    return false;
}

CppLines read_cpp(std::string_view text) {
    const auto take = [&](std::size_t length) {
        const std::string_view taken = text.substr(0, length);
        text.remove_prefix(taken.size());
        return std::string(taken);
    };
    CppLines lines;
    while (!text.empty()) {
        CppLine& line = lines.emplace_back();
        std::string gap = take(gap_length(text));
        for (; !text.empty() && text[0] != '\n'; gap = take(gap_length(text))) {
            line.tokens.push_back({gap, take(token_length(text))});
        }
        // A backslash at the end of a file must not join it to the next.
        line.rest = text.empty() && gap.ends_with("\\\n") ? gap + ' ' : gap;
        take(1);
    }
    return lines;
}

std::string write_cpp(const CppLines& lines) {
    std::string text;
    for (const CppLine& line : lines) {
        for (const CppToken& token : line.tokens) text += token.gap + token.text;
        text += line.rest + '\n';
    }
    return text;
}

std::string in_quotes(std::string_view text) {
    // `printable` leaves no control character, and spells each with a backslash.
    return '"' + replace_all(replace_all(printable(text), "\\", "\\\\"), "\"", "\\\"") + '"';
}

}  // namespace host
