// What the property tests and the fuzzer both hold the reader to.
#pragma once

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

/// The values that a scanner gives from the first space on, followed by the offset at which it
/// stops.
inline std::vector<std::int64_t> scan(std::string_view text, host::Scanner scanner) {
    std::vector<std::int64_t> values(text.size() / 2 + 1);
    std::size_t offset = std::min(text.find(' '), text.size());
    values.resize(scanner({text.data(), text.size()}, &offset, values.data(), values.size()));
    values.push_back(static_cast<std::int64_t>(offset));
    return values;
}

/// Whether the vector path, the portable path and reading word by word cannot be told apart.
inline bool all_paths_agree(std::string_view text) {
    const std::string word_by_word = read_in_bulk(text, nullptr);
    if (read_in_bulk(text, host::scan_portably) != word_by_word) return false;
    const host::Scanner vector = host::vector_scanner();
    return !vector || (read_in_bulk(text, vector) == word_by_word &&
                       scan(text, vector) == scan(text, host::scan_portably));
}
