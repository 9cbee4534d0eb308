// An item is a character. Above each bug is why no smaller input fails.
#include <algorithm>
#include <array>
#include <set>

#include "catalogue.hpp"

namespace bugs {
namespace {

void generate_word(tasks::Random& random, int n, tasks::Writer& out) { out.line(random.word(n)); }

void generate_brackets(tasks::Random& random, int n, tasks::Writer& out) {
    out.line(random.word(n, "()"));
}

Number count_characters(std::istream& in) { return std::ssize(read_word(in)); }

/// A reference that tries every substring, and gives the length of the longest good one.
template <bool (*Good)(std::string_view)>
Numbers longest(std::istream& in) {
    const std::string word = read_word(in);
    Number best = 0;
    for (Number from = 0; from < std::ssize(word); ++from) {
        for (Number length = best + 1; from + length <= std::ssize(word); ++length) {
            if (Good(std::string_view(word).substr(from, length))) best = length;
        }
    }
    return {best};
}

// The longest substring in which no letter repeats.

Numbers distinct(std::istream& in, std::string_view bug) {
    const std::string s = read_word(in);
    std::array<Number, 26> after_last{};
    Number best = 0;
    Number left = 0;
    for (Number i = 0; i < std::ssize(s); ++i) {
        Number& after = after_last[s[i] - 'a'];
        if (after > (bug == "distinct-moves-back" ? 0 : left)) left = after;
        after = i + 1;
        best = std::max(best, after - left);
    }
    return {best};
}

bool all_differ(std::string_view s) { return std::set(s.begin(), s.end()).size() == s.size(); }

// The longest palindrome.

Numbers palindrome(std::istream& in, std::string_view bug) {
    const std::string s = read_word(in);
    const Number step = bug == "palindrome-odd-only" ? 2 : 1;
    Number best = 0;
    for (Number centre = 0; centre < 2 * std::ssize(s); centre += step) {
        Number left = centre / 2;
        Number right = centre - left;
        for (; left >= 0 && right < std::ssize(s) && s[left] == s[right]; --left) ++right;
        best = std::max(best, right - left - 1);
    }
    return {best};
}

bool is_palindrome(std::string_view s) { return std::equal(s.begin(), s.end(), s.rbegin()); }

// The longest proper border of each prefix.

Numbers borders(std::istream& in, std::string_view bug) {
    const std::string s = read_word(in);
    Numbers border(s.size());
    for (std::size_t i = 1; i < s.size(); ++i) {
        Number k = border[i - 1];
        while (k > 0 && s[i] != s[k]) {
            k = bug == "borders-restart" ? 0 : border[k - 1];
            if (bug == "borders-if-for-while") break;
        }
        border[i] = k + (s[i] == s[k]);
    }
    return border;
}

Numbers borders_reference(std::istream& in) {
    const std::string s = read_word(in);
    Numbers border(s.size());
    for (Number end = 1; end <= std::ssize(s); ++end) {
        for (Number k = 1; k < end; ++k) {
            if (s.compare(0, k, s, end - k, k) == 0) border[end - 1] = k;
        }
    }
    return border;
}

// The longest balanced substring.

Numbers brackets(std::istream& in, std::string_view bug) {
    const std::string s = read_word(in);
    Numbers ending(s.size() + 1);
    for (Number i = 0; i < std::ssize(s); ++i) {
        const Number open = i - ending[i] - 1;
        if (s[i] != ')' || open < 0 || s[open] != '(') continue;
        ending[i + 1] = ending[i] + 2 + (bug == "brackets-not-joined" ? 0 : ending[open]);
    }
    return {std::ranges::max(ending)};
}

bool is_balanced(std::string_view s) {
    int depth = 0;
    for (const char c : s) {
        depth += c == '(' ? 1 : -1;
        if (depth < 0) return false;
    }
    return depth == 0;
}

}  // namespace

Problems string_problems() {
    const Format word{"word", generate_word, 1, 5000, count_characters};
    return {
        {"distinct",
         word,
         distinct,
         longest<all_differ>,
         100,
         {
             // One pair of equal letters has to lie inside another.
             {"distinct-moves-back", "abba\n"},
         }},
        {"palindrome",
         word,
         palindrome,
         longest<is_palindrome>,
         100,
         {
             // It takes a palindrome of even length.
             {"palindrome-odd-only", "aa\n"},
         }},
        {"borders",
         word,
         borders,
         borders_reference,
         100,
         {
             // A second step back takes a border of 2, so three letters before this one.
             {"borders-if-for-while", "aaab\n"},
             // A border with a border has to fail, and the inner one to match. Within four letters
             // only aaa and aaaa have such borders, and what fails one of those fails all.
             {"borders-restart", "aabaaa\n"},
         }},
        {"brackets",
         {"brackets", generate_brackets, 1, 200'000, count_characters},
         brackets,
         longest<is_balanced>,
         100,
         {
             // It takes two balanced parts.
             {"brackets-not-joined", "()()\n"},
         }},
    };
}

}  // namespace bugs
