#include "export/abbreviations.hpp"

#include <algorithm>
#include <map>
#include <queue>
#include <set>
#include <span>

#include "base/text/format.hpp"
#include "base/types.hpp"
#include "toolchain/tokens.hpp"

namespace host {
namespace {

constexpr std::size_t most_phrase_tokens = 10;
constexpr std::ptrdiff_t least_saving = 8;  // names are too few to spend on less
constexpr std::string_view macro_line = "#define Xx \r\n";

/// Tokens in a row. Each has a gap before it, until a macro takes its place.
using Phrase = std::span<CppToken>;

/// No standard header uses a name like these.
Words free_short_names(const CppLines& lines) {
    std::set<std::string> names;
    for (const char first : std::string_view("HJKQVWXYZ")) {
        for (const char second : std::string_view("abcdefghijklmnopqrstuvwxyz0123456789")) {
            names.insert({first, second});
        }
    }
    for (const CppLine& line : lines) {
        for (const CppToken& token : line.tokens) names.erase(token.text);
    }
    return {names.begin(), names.end()};
}

/// A phrase has no bracket or comma, since it may be in the arguments of another macro.
std::map<std::string, std::vector<Phrase>> phrases_in(CppLines& lines) {
    std::map<std::string, std::vector<Phrase>> places;
    for (CppLine& line : lines) {
        if (line.is_directive()) continue;
        for (std::size_t first = 0; first < line.tokens.size(); ++first) {
            std::string text;
            for (std::size_t count = 1; count <= most_phrase_tokens; ++count) {
                const std::string_view last = line.at(first + count - 1);
                if (last.empty() || is_listed(last, "( ) ,")) break;
                if (count > 1 && would_merge(line.at(first + count - 2), last)) text += ' ';
                places[text += last].emplace_back(&line.tokens[first], count);
            }
        }
    }
    return places;
}

bool is_untouched(Phrase phrase) {
    return std::ranges::none_of(phrase, [](const CppToken& token) { return token.gap.empty(); });
}

/// About how many bytes a macro would save. Where it replaces a mark, it may need a space.
std::ptrdiff_t saving_of(const std::string& text, const std::vector<Phrase>& places) {
    const std::ptrdiff_t each = std::ssize(text) - 2 - (is_word_byte(text.front()) ? 0 : 1) -
                                (is_word_byte(text.back()) ? 0 : 1);
    return each * std::ranges::count_if(places, is_untouched) - std::ssize(text) -
           std::ssize(macro_line);
}

void replace_phrases(const std::vector<Phrase>& places, const std::string& name) {
    for (const Phrase phrase : places) {
        if (!is_untouched(phrase)) continue;
        std::ranges::fill(phrase, CppToken{});
        phrase.front().text = name;
    }
}

/// Gives the `spare` names to the phrases that save the most. Returns their definitions.
std::string abbreviate(CppLines& lines, Words& spare) {
    const auto places = phrases_in(lines);
    std::priority_queue<std::pair<std::ptrdiff_t, std::string>> best;
    for (const auto& [text, phrases] : places) best.emplace(saving_of(text, phrases), text);

    std::string defines;
    while (!spare.empty() && !best.empty() && best.top().first > least_saving) {
        const auto [hoped, text] = best.top();
        best.pop();
        // An earlier macro may have taken some of its places.
        if (const auto saving = saving_of(text, places.at(text)); saving < hoped) {
            best.emplace(saving, text);
            continue;
        }
        replace_phrases(places.at(text), spare.back());
        defines += format("#define {} {}\n", spare.back(), text);
        spare.pop_back();
    }

    for (CppLine& line : lines) {
        std::erase_if(line.tokens, [](const CppToken& token) { return token.text.empty(); });
        if (!line.is_directive()) {
            for (CppToken& token : line.tokens) token.gap = ' ';
        }
    }
    return defines;
}

/// Whether the code has that name, could make it with `##`, or includes a library such as
/// <ext/pb_ds/...>, which is not bound to reserved names.
bool may_spell(const CppLines& code, std::string_view name) {
    return std::ranges::any_of(code, [&](const CppLine& line) {
        if (line.directive() == "include" && line.at(4) == "/" && line.at(3) != "bits") return true;
        for (std::size_t i = 0; i < line.tokens.size(); ++i) {
            if (line.at(i) == name || (line.at(i) == "#" && line.at(i + 1) == "#")) return true;
        }
        return false;
    });
}

}  // namespace

CppLines abbreviated(CppLines lines, const CppLines& user) {
    for (CppLine& line : lines) {
        if (!line.is_directive()) line = with_whole_operators(line);
    }
    Words spare = free_short_names(lines);
    std::string defines = abbreviate(lines, spare);
    defines += abbreviate(lines, spare);  // for phrases of the first macros

    CppLines result = read_cpp(defines);
    std::string undefines;
    for (const CppLine& line : result) {
        if (may_spell(user, line.at(2))) undefines += format("#undef {}\n", line.at(2));
    }
    std::ranges::move(lines, std::back_inserter(result));
    std::ranges::move(read_cpp(undefines), std::back_inserter(result));
    return result;
}

}  // namespace host
