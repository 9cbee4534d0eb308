// Strings with a structure, in O(n) time. `Random::word` makes one with none.
#pragma once

#include <string>
#include <string_view>

#include "tasks/detail/deck.hpp"

namespace tasks::gen {

/// Shrinks toward the first letter.
inline std::string palindrome(Random& random, std::int64_t length,
                              std::string_view alphabet = detail::lower_case) {
    const std::size_t size = detail::checked_count(length, "letters");
    std::string letters = random.word((size + 1) / 2, alphabet);
    for (std::size_t i = size / 2; i-- > 0;) letters += letters[i];
    return letters;
}

/// A word of `period` letters, repeated and cut to the length. Shrinks toward the first letter.
inline std::string periodic(Random& random, std::int64_t length, std::int64_t period,
                            std::string_view alphabet = detail::lower_case) {
    const std::size_t size = detail::checked_count(length, "letters");
    detail::require(period > 0, "a period must be at least 1, not ", period);
    std::string letters = random.word(period < length ? period : length, alphabet);
    for (std::size_t i = 0; letters.size() < size; ++i) letters += letters[i];
    return letters;
}

/// Balanced brackets, with every such string as likely. Shrinks toward "()()()".
inline std::string brackets(Random& random, std::int64_t pairs) {
    std::string written;
    std::uint64_t open = 0;
    for (std::uint64_t left = 2 * detail::checked_count(pairs, "pairs"); left > 0; --left) {
        // By the ballot theorem, this share of the ways to finish start by closing a bracket.
        const bool closes =
            random.integer(0U, 2 * left * (open + 1) - 1) < open * (left + open + 2);
        written += closes ? ')' : '(';
        open = closes ? open - 1 : open + 1;
    }
    return written;
}

}  // namespace tasks::gen
