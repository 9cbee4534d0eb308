// Checked reading of contest input.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tasks/abi.h"
#include "tasks/text.hpp"
#include "tasks/writer.hpp"

namespace tasks {

class Reader;

/// Thrown by a Reader. Not a std::exception, so that a solver's own handlers let it pass.
struct Refusal {
    const Reader* reader;
    std::size_t offset;
    std::string message;
};

/// One column of `Reader::records`.
struct Field {
    std::string_view name;
    std::int64_t min;
    std::int64_t max;
};

/// Reads values separated by any whitespace. Each method takes the value's name, and refuses the
/// input, saying where and why, unless the value is there and within its bounds.
class Reader {
public:
    using Scanner = decltype(tasks_call::scan_integers);

    /// `scan` speeds up `records` and `integers`, and changes none of their results.
    explicit Reader(std::string_view input, Scanner scan = nullptr) : text_(input), scan_(scan) {
        if (text_.starts_with("\xEF\xBB\xBF")) next_ = 3;
        const auto last = text_.find_last_not_of(" \t\r\n");
        if (last != std::string_view::npos && text_[last] == ctrl_z) text_ = text_.substr(0, last);
    }

    void be_strict() { is_strict_ = true; }

    /// Reads a dialogue. What `replies` holds is sent before each wait.
    void listen_to(const tasks_call& call, Writer& replies) {
        dialogue_ = &call;
        replies_ = &replies;
    }

    /// The result has the bounds' type, unless one is named: `integer<long long>("n", 1, 10)`.
    template <class Asked = void, class Min, class Max>
    auto integer(std::string_view name, Min min, Max max) {
        using T = detail::Chosen<Asked, Min, Max>;
        const T low = detail::low_bound<Asked, T>(min);
        const T high = detail::saturate<T>(max);
        const auto found = next_word();
        const auto value = detail::parse_integer<T>(found);
        if (!value || *value < low || *value > high) refuse_integer(name, low, high, found);
        return *value;
    }

    template <class T = int>
    T integer(std::string_view name) {
        return integer<T>(name, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
    }

    /// Reads `count` records of integers in bulk, and calls `visit` with each one's values.
    /// `visit` may refuse, which points at its record, but must not read.
    template <class T = int, std::size_t Width, class Visit>
    void records(std::size_t count, const Field (&fields)[Width], Visit visit) {  // NOLINT(*arrays)
        constexpr std::size_t batch = Width < batch_values ? batch_values / Width : 1;
        std::array<Field, Width> bounds;
        for (std::size_t i = 0; i < Width; ++i) {
            bounds[i] = {fields[i].name, detail::saturate<std::int64_t>(narrow<T>(fields[i].min)),
                         detail::saturate<std::int64_t>(narrow<T>(fields[i].max))};
        }
        std::array<std::int64_t, batch * Width> values;
        for (std::size_t done = 0; done < count; done += batch) {
            const std::size_t wanted = (count - done < batch ? count - done : batch) * Width;
            read_batch<T>(bounds, values.data(), wanted, visit, std::make_index_sequence<Width>());
        }
    }

    /// Reads `count` integers in bulk.
    template <class Asked = void, class Min, class Max>
    auto integers(std::string_view name, std::size_t count, Min min, Max max) {
        using T = detail::Chosen<Asked, Min, Max>;
        const T low = detail::low_bound<Asked, T>(min);
        std::vector<T> values;
        values.reserve(count < text_.size() ? count : text_.size());
        if constexpr (std::numeric_limits<T>::digits < 64) {
            records<T>(count, {{name, low, detail::saturate<T>(max)}},
                       [&](T value) { values.push_back(value); });
        } else {
            while (values.size() < count) values.push_back(integer<T>(name, low, max));
        }
        return values;
    }

    double real(std::string_view name, double min = std::numeric_limits<double>::lowest(),
                double max = std::numeric_limits<double>::max()) {
        const auto found = next_word();
        const auto value = detail::parse_real(found);
        if (!value) refuse_found(text("expected ", name, ", a number"), found);
        if (*value < min || *value > max) refuse_range(name, text(min), text(max), found);
        return *value;
    }

    /// The views that `word`, `line` and `grid` return last until the call ends.
    std::string_view word(std::string_view name) {
        const auto found = next_word();
        if (found.empty()) refuse_found(text("expected ", name), found);
        return found;
    }

    /// The rest of this line or, if that is blank, the next line that is not; trimmed at both ends.
    std::string_view line(std::string_view name) {
        word(name);
        while (next_ < text_.size() && text_[next_] != '\n' && text_[next_] != '\r') ++next_;
        while (is_space(text_[next_ - 1])) --next_;
        return text_.substr(mark_, next_ - mark_);
    }

    /// `rows` words of `columns` characters each, all from `alphabet`.
    std::vector<std::string_view> grid(std::string_view name, std::size_t rows, std::size_t columns,
                                       std::string_view alphabet) {
        std::array<bool, 256> allowed{};
        for (const char c : alphabet) allowed[static_cast<unsigned char>(c)] = true;
        std::vector<std::string_view> lines;
        lines.reserve(rows < text_.size() ? rows : text_.size());
        while (lines.size() < rows) {
            const auto row = next_word();
            const auto label = [&] { return text("row ", lines.size() + 1, " of ", name); };
            if (row.empty()) refuse_found("expected " + label(), row);
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (allowed[static_cast<unsigned char>(row[column])]) continue;
                mark_ += column;
                refuse_found(text(label(), " may hold only '", alphabet, "'"), row.substr(column));
            }
            if (row.size() != columns) {
                refuse(text(label(), " must have ", columns, " characters, found ", row.size()));
            }
            lines.push_back(row);
        }
        return lines;
    }

    [[nodiscard]] bool at_end() const { return skip_spaces(next_) == text_.size(); }

    /// The SDK calls this after a solver or validator returns.
    void expect_end() {
        if (!at_end()) refuse_found("expected nothing more", next_word());
    }

    /// The byte offset of a value that has been read, or of the next one, for `refuse_at`.
    [[nodiscard]] std::size_t offset_of(std::string_view read) const {
        return static_cast<std::size_t>(read.data() - text_.data());
    }
    [[nodiscard]] std::size_t next_offset() const { return skip_spaces(next_); }

    /// Refuses the input, pointing at the value or record that was read last.
    [[noreturn]] void refuse(std::string message) const {
        std::size_t offset = skip_spaces(mark_);
        for (std::size_t i = 0; i < words_past_mark_; ++i) offset = skip_spaces(skip_word(offset));
        refuse_at(offset, std::move(message));
    }

    [[noreturn]] void refuse_at(std::size_t offset, std::string message) const {
        throw Refusal{this, offset, std::move(message)};
    }

private:
    static constexpr char ctrl_z = '\x1A';
    static constexpr std::size_t batch_values = 2048;
    static constexpr std::size_t longest_quote = 40;

    static constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

    template <class T>
    static constexpr T narrow(std::int64_t bound) {
        return detail::saturate<T>(bound);
    }

    [[nodiscard]] std::size_t skip_spaces(std::size_t offset) const {
        while (offset < text_.size() && is_space(text_[offset])) ++offset;
        return offset;
    }

    [[nodiscard]] std::size_t skip_word(std::size_t offset) const {
        while (offset < text_.size() && !is_space(text_[offset])) ++offset;
        return offset;
    }

    bool hear_more() {
        replies_->flush();
        const auto [data, size] = dialogue_->listen(dialogue_);
        return std::exchange(text_, {data, size}).size() < size;
    }

    /// Empty at the end of the input.
    std::string_view next_word() {
        while (dialogue_ && at_end() && hear_more()) {
        }
        mark_ = skip_spaces(next_);
        words_past_mark_ = 0;
        next_ = skip_word(mark_);
        return {text_.data() + mark_, next_ - mark_};
    }

    // The scanner handles only what is plain and right. From the first record that is not, the
    // batch is read by `integer`, so that both ways give the same values and the same errors.
    template <class T, std::size_t Width, class Visit, std::size_t... Column>
    void read_batch(const std::array<Field, Width> fields, std::int64_t* values, std::size_t wanted,
                    Visit& visit, std::index_sequence<Column...> /*columns*/) {
        const std::size_t start = next_;
        std::size_t end = start;
        std::size_t done = 0;
        if (scan_ && scan_({text_.data(), text_.size()}, &end, values, wanted) == wanted) {
            mark_ = start;
            for (; done < wanted; done += Width) {
                const std::int64_t* record = values + done;
                if (((record[Column] < fields[Column].min || record[Column] > fields[Column].max) ||
                     ...)) [[unlikely]] {
                    break;
                }
                words_past_mark_ = done;
                visit(static_cast<T>(record[Column])...);
            }
        }
        if (done == wanted) {
            next_ = end;
            return;
        }
        for (std::size_t i = 0; i < done; ++i) next_word();
        for (; done < wanted; done += Width) {
            const std::size_t record_start = next_;
            const std::array record{
                integer<T>(fields[Column].name, fields[Column].min, fields[Column].max)...};
            mark_ = record_start;
            visit(record[Column]...);
        }
    }

    template <class T>
    [[noreturn, gnu::cold]] void refuse_integer(std::string_view name, T min, T max,
                                                std::string_view found) const {
        if (detail::looks_like_integer(found)) refuse_range(name, text(min), text(max), found);
        refuse_found(text("expected ", name, ", an integer from ", min, " to ", max), found);
    }

    [[noreturn]] void refuse_range(std::string_view name, std::string_view min,
                                   std::string_view max, std::string_view found) const {
        refuse(text(name, " must be from ", min, " to ", max, ", found ", shorten(found)));
    }

    [[noreturn]] void refuse_found(std::string_view wanted, std::string_view found) const {
        refuse(found.empty() ? text(wanted, ", found the end of the input")
                             : text(wanted, ", found '", shorten(found), "'"));
    }

    static std::string shorten(std::string_view found) {
        if (found.size() <= longest_quote) return std::string(found);
        std::size_t cut = longest_quote;
        while (cut > 0 && (found[cut] & 0xC0) == 0x80) --cut;  // not inside a UTF-8 character
        return text(found.substr(0, cut), "...");
    }

    std::string_view text_;
    Scanner scan_;
    bool is_strict_ = false;
    const tasks_call* dialogue_ = nullptr;
    Writer* replies_ = nullptr;
    std::size_t next_ = 0;
    // Where `refuse` points. A bulk read counts words, and leaves finding them to the rare refusal.
    std::size_t mark_ = 0;
    std::size_t words_past_mark_ = 0;
};

}  // namespace tasks
