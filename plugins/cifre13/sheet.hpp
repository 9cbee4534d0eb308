// A sheet on which a digit is drawn with a single OR. At its largest it takes 254 kB.
//
// The sheet is cut into strips four columns wide, each stored as one byte for a row. A digit that
// starts in a strip fits in seven consecutive bytes of it: the low half of each is the strip's own
// columns, and the high half is what spills into the next strip.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "cifre13.hpp"

namespace cifre13 {

/// Rows and columns count from 0.
class Sheet {
public:
    Sheet(int rows, int columns)
        : rows_(rows),
          columns_(columns),
          strip_bytes_(rows + word_rows),
          bytes_((columns / strip_columns + 2) * strip_bytes_) {}

    void draw(int digit, int row, int column) {
        // A digit that is off the sheet goes to the margin, which is never counted.
        const auto top = static_cast<unsigned>(std::min(row, rows_));
        const auto left = static_cast<unsigned>(std::min(column, columns_));
        const std::size_t at = offset_of(top, left);
        const Word drawn = load(at) | glyphs[digit] << left % strip_columns;
        std::memcpy(&bytes_[at], &drawn, sizeof drawn);
    }

    [[nodiscard]] bool is_inked(int row, int column) const {
        return (block_at(row, column) >> column % strip_columns & 1) != 0;
    }

    [[nodiscard]] int count_inked() const {
        int inked = 0;
        for (int column = 0; column < columns_; column += strip_columns) {
            const Word on_sheet =
                each_row * ((1 << std::min(columns_ - column, strip_columns)) - 1);
            for (int row = 0; row < rows_; row += word_rows) {
                const int rows_past_end = std::max(0, row + word_rows - rows_);
                inked += std::popcount(block_at(row, column) & on_sheet >> 8 * rows_past_end);
            }
        }
        return inked;
    }

private:
    using Word = std::uint64_t;
    static_assert(std::endian::native == std::endian::little, "a word's low byte is its top row");

    static constexpr int strip_columns = digit_columns;
    static constexpr int word_rows = sizeof(Word);
    static constexpr Word each_row = 0x0101'0101'0101'0101;

    static constexpr auto glyphs = [] {
        std::array<Word, 10> words{};
        for (int digit = 0; digit < 10; ++digit) {
            for (int row = 0; row < digit_rows; ++row) {
                for (int column = 0; column < digit_columns; ++column) {
                    words[digit] |= Word{is_black(digit, row, column)} << (8 * row + column);
                }
            }
        }
        return words;
    }();

    /// A blank strip comes first, so that every real one has a neighbour on its left.
    [[nodiscard]] std::size_t offset_of(unsigned row, unsigned column) const {
        return (column / strip_columns + 1) * strip_bytes_ + row;
    }

    [[nodiscard]] Word load(std::size_t offset) const {
        Word word = 0;
        std::memcpy(&word, &bytes_[offset], sizeof word);
        return word;
    }

    /// Eight rows of the strip that holds `column`, in the low half of each byte.
    [[nodiscard]] Word block_at(int row, int column) const {
        const std::size_t at = offset_of(row, column);
        return load(at) | load(at - strip_bytes_) >> strip_columns;
    }

    int rows_;
    int columns_;
    std::size_t strip_bytes_;
    std::vector<std::uint8_t> bytes_;
};

struct Header {
    int rows;
    int columns;
    int digits;
};

inline Header read_header(tasks::Reader& in, int most_digits = max_digits) {
    return {in.integer("N", 1, max_side), in.integer("M", 1, max_side),
            in.integer("C", 1, most_digits)};
}

/// Calls `visit(digit, row, column)` for each digit, counting rows and columns from 0.
template <class Visit>
void read_digits(tasks::Reader& in, const Header& header, Visit visit) {
    in.records(header.digits, {{"t", 0, 9}, {"lin", 1, max_side}, {"col", 1, max_side}},
               [&](int digit, int row, int column) { visit(digit, row - 1, column - 1); });
}

}  // namespace cifre13
