#include "base/text/text.hpp"

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/locale/utf.hpp>
#include <numeric>
#include <optional>

#include "base/text/format.hpp"

namespace host {
namespace {

struct Character {
    std::string_view bytes;
    std::optional<char32_t> code;  ///< none for a byte that is not UTF-8
};

Character take_character(std::string_view& text) {
    namespace utf = boost::locale::utf;
    const auto* end = text.begin();
    const auto code = utf::utf_traits<char>::decode(end, text.end());
    const bool valid = code != utf::illegal && code != utf::incomplete;
    const auto bytes = text.substr(0, valid ? static_cast<std::size_t>(end - text.begin()) : 1);
    text.remove_prefix(bytes.size());
    return {bytes, valid ? std::optional<char32_t>(code) : std::nullopt};
}

/// Controls, odd spaces, direction marks and non-characters: none shows for what it is.
bool is_invisible(char32_t code) {
    const auto within = [&](char32_t first, char32_t last) {
        return code >= first && code <= last;
    };
    return within(0x80, 0xA0) || code == 0xAD || within(0x2000, 0x200F) || within(0x2028, 0x202F) ||
           within(0x2060, 0x206F) || code == 0xFEFF || within(0xFFFE, 0xFFFF);
}

std::string escape(std::string_view text, std::string_view kept) {
    std::string result;
    while (!text.empty()) {
        const auto [bytes, code] = take_character(text);
        const char first = bytes.front();
        if (!code || ((*code < ' ' || *code == 0x7F) && kept.find(first) == std::string::npos)) {
            result += first == '\n'   ? "\\n"
                      : first == '\r' ? "\\r"
                      : first == '\t' ? "\\t"
                                      : format("\\x{:02x}", static_cast<unsigned char>(first));
        } else if (is_invisible(*code)) {
            result += format("\\u{:04x}", static_cast<unsigned>(*code));
        } else {
            result += bytes;
        }
    }
    return result;
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }
char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// Takes the leading digits, and returns them without their leading zeros.
std::string_view take_number(std::string_view& text) {
    const auto digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replace = diagonal + (lower(letter) == lower(to[i - 1]) ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replace, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::size_t start_of_line(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).find_last_of("\r\n") + 1;  // npos + 1 is 0
}

}  // namespace

std::vector<char*> c_strings(const std::vector<std::string>& words) {
    std::vector<char*> strings(words.size() + 1);
    std::ranges::transform(words, strings.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    return strings;
}

std::string printable(std::string_view text) { return escape(text, ""); }
std::string printable_lines(std::string_view text) { return escape(text, "\n\t"); }

std::string escape_xml(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        escaped += c == '<'   ? "&lt;"
                   : c == '>' ? "&gt;"
                   : c == '&' ? "&amp;"
                   : c == '"' ? "&quot;"
                              : std::string(1, c);
    }
    return escaped;
}

bool is_text(std::string_view bytes) {
    while (!bytes.empty()) {
        if (take_character(bytes).code.value_or(0) == 0) return false;
    }
    return true;
}

std::size_t count_characters(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continues_character));
}

std::size_t display_width(std::string_view text) {
    // fmt knows which characters are wide, and tells through the padding that it adds.
    const std::size_t room = 2 * text.size();
    return room - (format("{:<{}}", text, room).size() - text.size());
}

std::string shorten(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) return std::string(text);
    std::size_t cut = bytes;
    while (cut > 0 && bytes - cut < 3 && continues_character(text[cut])) --cut;
    return format("{}...", text.substr(0, cut));
}

std::string excerpt(std::string_view text, std::size_t lines, std::string_view indent) {
    constexpr std::size_t longest_line = 200;
    std::string result;
    for (; lines > 0 && !text.empty(); --lines) {
        const auto line = text.substr(0, text.find('\n'));
        result += format("{}{}\n", indent, printable_lines(shorten(line, longest_line)));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    if (!text.empty()) {
        const auto rest = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
        result +=
            format("{}... and {}\n", indent, count_of(static_cast<std::size_t>(rest), "more line"));
    }
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    boost::split(parts, text, [=](char c) { return c == separator; });
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    return boost::join(parts, separator);
}

std::vector<std::string> wrap(std::string_view text, std::size_t width) {
    std::vector<std::string> lines;
    for (const auto word : split(text, ' ')) {
        if (lines.empty() || display_width(lines.back()) + 1 + display_width(word) > width) {
            lines.emplace_back(word);
        } else {
            lines.back() += format(" {}", word);
        }
    }
    return lines;
}

std::string replace_all(const std::string& text, std::string_view from, std::string_view to) {
    return boost::replace_all_copy(text, from, to);
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string to_lower(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), lower);
    return lowered;
}

std::string count_of(std::size_t count, std::string_view noun) {
    return format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string with_commas(std::size_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, 1, ',');
    return digits;
}

bool natural_less(const std::string& left, const std::string& right) {
    std::string_view a = left;
    std::string_view b = right;
    while (!a.empty() && !b.empty()) {
        if (is_digit(a[0]) && is_digit(b[0])) {
            const auto first = take_number(a);
            const auto second = take_number(b);
            if (first != second) {
                return std::pair(first.size(), first) < std::pair(second.size(), second);
            }
        } else if (lower(a[0]) != lower(b[0])) {
            return std::char_traits<char>::lt(lower(a[0]), lower(b[0]));
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.empty() && b.empty() ? left < right : a.empty();
}

std::string suggest(std::string_view typed, const std::vector<std::string>& choices) {
    constexpr std::size_t near = 2;
    constexpr std::size_t most_listed = 16;
    if (choices.empty()) return "there are none";
    const auto distance = [&](const std::string& choice) {
        return !typed.empty() && choice.starts_with(typed) ? 1 : edit_distance(typed, choice);
    };
    const auto nearest = std::ranges::min_element(choices, {}, distance);
    if (distance(*nearest) <= std::min(near, typed.size() / 2 + 1)) {
        return format("did you mean '{}'?", *nearest);
    }
    auto listed = choices;
    listed.resize(std::min(listed.size(), most_listed));
    if (listed.size() < choices.size()) listed.emplace_back("...");
    return "choose from " + join(listed, ", ");
}

Position position_in(std::string_view text, std::size_t offset) {
    offset = std::min(offset, text.size());
    const std::size_t start = start_of_line(text, offset);
    Position position{.column = 1 + count_characters(text.substr(start, offset - start))};
    for (std::size_t i = 0; i < start; ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i, 2) != "\r\n")) ++position.line;
    }
    return position;
}

std::string_view line_at(std::string_view text, std::size_t offset) {
    offset = std::min(offset, text.size());
    const std::size_t start = start_of_line(text, offset);
    return text.substr(start, text.find_first_of("\r\n", offset) - start);
}

}  // namespace host
