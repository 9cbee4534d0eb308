// What the property tests and the fuzzer both hold the reader to.
#pragma once

#include <algorithm>
#include <cmath>
#include <tasks/reader.hpp>
#include <vector>

#include "plugin/scan.hpp"

/// All that a solver would see of the text: its values, then where and why it is refused.
inline std::string read_in_bulk(std::string_view text, host::Scanner scanner) {
    constexpr auto most = std::numeric_limits<std::int64_t>::max();
    std::string seen;
    tasks::Reader in(text, scanner);
    try {
        in.word("a title");  // the vector path looks back, into what need not be numbers
        const int pairs = in.integer("n", 0, 2000);
        in.records<std::int64_t>(pairs, {{"a", -most, most}, {"b", -99'999, most}},
                                 [&](std::int64_t a, std::int64_t b) {
                                     if (a == 666) in.refuse("the solver dislikes this pair");
                                     seen += tasks::text(a, ",", b, " ");
                                 });
        for (const int value : in.integers("c", 70, -1'000'000'000, 1'000'000'000)) {
            seen += tasks::text(value, " ");
        }
        in.expect_end();
    } catch (const tasks::Refusal& refusal) {
        seen += tasks::text("refused at ", refusal.offset, ": ", refusal.message);
    }
    return seen;
}

/// The same for values that are read one at a time. Each says what to do next, so that reading
/// ahead is broken off at every distance and in every way.
inline std::string read_singly(std::string_view text, host::Scanner scanner) {
    std::string seen;
    tasks::Reader in(text, scanner);
    try {
        in.word("a title");
        while (!in.at_end()) {
            const auto value =
                in.integer("x", -999'999'999'999'999, std::numeric_limits<long long>::max());
            seen += tasks::text(value, " ");
            const auto choice = seen.size() * 7 % 601;
            if (choice == 1) seen += in.word("w");
            if (choice == 2) seen += tasks::text(in.real("r"), "@", in.next_offset());
            if (choice == 3) seen += tasks::text("@", in.next_offset());
            if (choice == 4) {
                seen += tasks::text(in.integers<long long>("a", 3, -(1LL << 62), 1LL << 62)[2]);
            }
            if (choice == 5) in.refuse("the solver dislikes this value");
        }
        in.refuse("that was the last");
    } catch (const tasks::Refusal& refusal) {
        seen += tasks::text("refused at ", refusal.offset, ": ", refusal.message);
    }
    return seen;
}

/// The values that a scanner gives from the first space on, followed by the offset at which it
/// stops.
inline std::vector<std::int64_t> scan(std::string_view text, host::Scanner scanner) {
    std::vector<std::int64_t> values(text.size() / 2 + 1);
    std::size_t offset = std::min(text.find(' '), text.size());
    values.resize(scanner({text.data(), text.size()}, &offset, values.data(), values.size()));
    values.push_back(static_cast<std::int64_t>(offset));
    return values;
}

/// Whether `read` gives each word, in turn, the value that `parse` gives it, or refuses it if that
/// is none. The sign of a zero counts.
template <class Read, class Parse>
bool reads_as_parsed(std::string_view text, Read read, Parse parse) {
    tasks::Reader words(text);
    tasks::Reader in(text);
    while (!words.at_end()) {
        const auto word = words.word("x");
        const auto right = parse(word);
        try {
            const auto value = read(in);
            if (!right || value != *right) return false;
            if constexpr (std::is_floating_point_v<decltype(value)>) {
                if (std::signbit(value) != std::signbit(*right)) return false;
            }
        } catch (const tasks::Refusal& refusal) {
            if (right || refusal.offset - words.offset_of(word) >= word.size()) return false;
        }
    }
    return in.at_end();
}

/// Whether words are cut where a loop over the bytes cuts them.
inline bool finds_every_word(std::string_view text) {
    tasks::Reader in(text);
    while (!in.at_end()) {
        const auto word = in.word("x");
        const auto rest = text.substr(in.offset_of(word) + word.size());
        const bool is_whole = rest.empty() || tasks::detail::is_space(rest[0]) || rest[0] == '\x1A';
        if (!is_whole || std::ranges::any_of(word, tasks::detail::is_space)) return false;
    }
    return true;
}

/// Whether reading many bytes at a time gives what the slow and simple ways give.
inline bool single_values_are_exact(std::string_view text) {
    using namespace tasks::detail;
    constexpr std::string_view alphabet = "5678 9-01234\x7F\x80\xFF";
    const auto check_letters = [&](std::string_view word) {
        const bool is_right = word.find_first_not_of(alphabet) == std::string_view::npos;
        return is_right ? std::optional(word) : std::nullopt;
    };
    return finds_every_word(text) &&
           reads_as_parsed(
               text, [](auto& in) { return in.template integer<long long>("x"); },
               parse_integer<long long>) &&
           reads_as_parsed(
               text, [](auto& in) { return in.template integer<unsigned>("x"); },
               parse_integer<unsigned>) &&
           reads_as_parsed(
               text, [](auto& in) { return in.real("x", -HUGE_VAL, HUGE_VAL); }, parse_real) &&
           reads_as_parsed(
               text, [&](auto& in) { return in.word("x", 1, text.size(), alphabet); },
               check_letters);
}

/// Whether the vector path, the portable path and reading word by word cannot be told apart.
inline bool all_paths_agree(std::string_view text) {
    const std::string word_by_word = read_in_bulk(text, nullptr);
    if (read_in_bulk(text, host::scan_portably) != word_by_word) return false;
    if (scan(text, host::scan_portably) != scan(text, host::scanning::scan_word_by_word)) {
        return false;
    }
    if (read_singly(text, host::scan_portably) != read_singly(text, nullptr)) return false;
    const host::Scanner vector = host::vector_scanner();
    return !vector || (read_in_bulk(text, vector) == word_by_word &&
                       scan(text, vector) == scan(text, host::scan_portably));
}
