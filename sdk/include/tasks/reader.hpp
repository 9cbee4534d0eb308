// Checked reading of contest input.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tasks/abi.h"
#include "tasks/detail/pages.hpp"
#include "tasks/detail/parameters.hpp"
#include "tasks/detail/rare.hpp"
#include "tasks/detail/spacing.hpp"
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
    detail::Widest min;
    detail::Widest max;
};

/// Reads values separated by any whitespace. Each method takes the value's name, and refuses the
/// input, saying where and why, unless the value is there and within its bounds.
class Reader {
public:
    using Scanner = decltype(tasks_call::scan_integers);

    /// `scan` speeds up the reading of integers, and changes none of its results.
    explicit Reader(std::string_view input, Scanner scan = nullptr) : text_(input), scan_(scan) {
        if (text_.starts_with("\xEF\xBB\xBF")) next_ = 3;
        const auto last = text_.find_last_not_of(" \t\r\n");
        had_ctrl_z_ = last != nowhere && text_[last] == ctrl_z;
        if (had_ctrl_z_) text_ = text_.substr(0, last);
    }

    /// Holds spaces, line ends and numbers to a judge's standard. Call it before reading.
    void be_strict();

    /// Reads a dialogue. What `replies` holds is sent before each wait.
    void listen_to(const tasks_call& call, Writer& replies) {
        dialogue_ = &call;
        replies_ = &replies;
    }

    /// If the call supplies its input a word at a time, each read from now on says what it wants.
    void ask_of(const tasks_call& call) {
        if (!TASKS_HAS(tasks_call, &call, supply) || !call.supply) return;
        supplier_ = &call;
        scan_ = nullptr;
    }

    /// The result has the bounds' type, unless one is named: `integer<long long>("n", 1, 10)`.
    template <class Asked = void, class Min, class Max>
    auto integer(std::string_view name, Min min, Max max) {
        using T = detail::Chosen<Asked, Min, Max>;
        const auto low = detail::low_bound<Asked, T>(detail::as_bound(min));
        const auto high = detail::as_bound(max);
        if (const std::int64_t value = ahead_.next(); is_allowed<T>(value, low, high)) [[likely]] {
            ++ahead_.taken;
            return static_cast<T>(value);
        }
        const std::int64_t plain = take_plain_integer(name);
        if (is_allowed<T>(plain, low, high)) [[likely]] {
            return static_cast<T>(plain);
        }
        return take_other_integer<T>(name, low, high);
    }

    template <class T = int>
    T integer(std::string_view name) {
        return integer<T>(name, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
    }

    /// Reads `count` records of integers in bulk, and calls `visit` with each one's values. They
    /// have the types of its parameters, or T for `auto`. It may call `end_line`, or refuse, which
    /// points at its record, but must not read.
    template <class T = int, std::size_t Width, class Visit>
    void records(std::size_t count, const Field (&fields)[Width], Visit visit) {  // NOLINT(*arrays)
        constexpr std::size_t batch = Width < batch_values ? batch_values / Width : 1;
        std::array<std::int64_t, batch * Width> values;
        mark_edge_of_list();
        for (std::size_t done = 0; done < count; done += batch) {
            const std::size_t wanted = (count - done < batch ? count - done : batch) * Width;
            read_batch<T>(fields, values.data(), wanted, visit, std::make_index_sequence<Width>());
        }
        mark_edge_of_list();
    }

    /// Reads `count` integers in bulk.
    template <class Asked = void, class Min, class Max>
    auto integers(std::string_view name, std::size_t count, Min min, Max max) {
        using T = detail::Chosen<Asked, Min, Max>;
        const auto low = detail::low_bound<Asked, T>(detail::as_bound(min));
        const auto high = detail::as_bound(max);
        std::vector<T> values;
        values.reserve(count <= text_.size() / 2 ? count : text_.size() / 2 + 1);
        detail::prepare_to_fill(values.data(), values.capacity() * sizeof(T));
        if constexpr (std::is_same_v<detail::Widened<T>, detail::Widest>) {
            const Field field{name, detail::saturate<detail::Widest>(low),
                              detail::saturate<detail::Widest>(high)};
            records(count, {field}, [&](T value) { values.push_back(value); });
        } else {
            mark_edge_of_list();
            while (values.size() < count) values.push_back(integer<T>(name, low, high));
            mark_edge_of_list();
        }
        return values;
    }

    /// Only strict reading holds it to that many decimals.
    double real(std::string_view name, double min = std::numeric_limits<double>::lowest(),
                double max = std::numeric_limits<double>::max(),
                int decimals = std::numeric_limits<int>::max());

    /// The views that `word`, `line`, `grid` and `rest` return last until the call ends.
    [[gnu::always_inline]] std::string_view word(std::string_view name) {
        start_word();
        const auto found = finish_word();
        return found.empty() ? missing_word(name) : found;
    }

    /// A word of such a length and, unless `alphabet` is empty, of those characters.
    [[gnu::always_inline]] std::string_view word(std::string_view name, std::size_t min_length,
                                                 std::size_t max_length,
                                                 std::string_view alphabet = {}) {
        alphabet_.assign(alphabet);
        const std::size_t stray = take_letters();
        const auto found = last_word();
        if (found.empty()) return missing_word(name, min_length, max_length, alphabet);
        if (stray != nowhere && !alphabet.empty()) refuse_character(name, alphabet, found, stray);
        if (found.size() < min_length || found.size() > max_length) {
            refuse_length(name, min_length, max_length, found);
        }
        return found;
    }

    /// The rest of this line or, if that is blank, the next line that is not; trimmed at both ends.
    std::string_view line(std::string_view name);

    /// `rows` words of `columns` characters each, all from `alphabet`.
    std::vector<std::string_view> grid(std::string_view name, std::size_t rows, std::size_t columns,
                                       std::string_view alphabet);

    /// All the text after the last value, as it is, from the white space that ends that value.
    /// In a dialogue, this waits until the other side ends.
    std::string_view rest();

    /// Says that a line ends here. Only strict reading checks it, and then no line may end anywhere
    /// else. Without any such call, one space or one newline may follow each value.
    void end_line() {
        if (supplier_) ask(TASKS_WANTS_LINE_END);
        if (!strict_) return;
        knows_lines_ = true;
        check_no_stray_newline();
        take_newline();
    }

    /// In a dialogue, this waits until the other side says more or ends.
    [[nodiscard]] bool at_end() const {
        return ahead_.next() == not_plain && await_word() == text_.size() &&
               !(supplier_ && is_promised_more());
    }

    /// The SDK calls this after a solver or validator returns.
    void expect_end();

    /// The byte offset of a value that has been read, or of the next one, for `refuse_at`.
    [[nodiscard]] std::size_t offset_of(std::string_view read) const {
        return offset_at(read.data());
    }
    [[nodiscard]] std::size_t next_offset() const {
        catch_up();
        return skip_spaces(next_);
    }

    /// Refuses the input, pointing at the value or record that was read last.
    [[noreturn, gnu::cold]] void refuse(std::string message) const;

    [[noreturn, gnu::cold]] void refuse_at(std::size_t offset, std::string message) const;

private:
    static constexpr char ctrl_z = '\x1A';
    static constexpr std::size_t batch_values = 2048;
    static constexpr std::size_t longest_quote = 40;
    static constexpr std::size_t nowhere = std::string_view::npos;
    static constexpr std::int64_t not_plain = std::numeric_limits<std::int64_t>::min();

    /// Only `be_strict` names these, so a plugin with no validator does not compile them.
    struct StrictChecks {
        void (Reader::*gap)();
        void (Reader::*spelling)(std::string_view name) const;
        void (Reader::*last_line)();
    };

    /// Integers that were scanned before they were asked for. They lie from `next_` to `end`.
    struct ReadAhead {
        static constexpr std::size_t least = 32;
        static constexpr std::size_t most = 512;

        ReadAhead() { values[0] = not_plain; }
        [[nodiscard]] std::int64_t next() const { return values[taken]; }

        std::size_t count = 0;
        std::size_t taken = 0;
        std::size_t end = 0;
        std::array<std::int64_t, most + 1> values;  ///< `not_plain` follows the last
    };

    /// The values that the scanner may pass on: within a field's bounds, and within a type's.
    struct Bounds {
        std::int64_t min;
        std::int64_t max;
    };

    template <class T>
    static constexpr Bounds bounds_of(const Field& field) {
        using Limits = std::numeric_limits<T>;
        const auto wide = [](auto bound) { return detail::saturate<std::int64_t>(bound); };
        return {detail::is_less(field.min, Limits::min()) ? wide(Limits::min()) : wide(field.min),
                detail::is_less(Limits::max(), field.max) ? wide(Limits::max()) : wide(field.max)};
    }

    [[nodiscard]] const char* text_end() const { return text_.data() + text_.size(); }

    [[nodiscard]] std::size_t offset_at(const char* place) const {
        return static_cast<std::size_t>(place - text_.data());
    }

    [[nodiscard]] std::size_t skip_spaces(std::size_t offset) const {
        return offset_at(detail::skip_spaces(text_.data() + offset, text_end()));
    }

    [[nodiscard, gnu::always_inline]] std::size_t skip_word(std::size_t offset) const {
        return offset_at(detail::skip_word(text_.data() + offset, text_end()));
    }

    /// Waits for the other side of a dialogue. False if there is none, or it has ended.
    bool hear_more() const {
        if (!dialogue_) return false;
        replies_->flush();
        const auto [data, size] = dialogue_->listen(dialogue_);
        return std::exchange(text_, {data, size}).size() < size;
    }

    /// Where the next word starts. What is heard ends in white space, so the word is there whole.
    [[nodiscard]] std::size_t await_word() const {
        std::size_t start = skip_spaces(ahead_.count > 0 ? ahead_.end : next_);
        while (start == text_.size() && hear_more()) start = skip_spaces(start);
        return start;
    }

    /// Moves `mark_` to where the next word starts.
    [[gnu::always_inline]] const char* start_word() {
        if (dialogue_ || strict_) [[unlikely]] {
            prepare_word();
        }
        return mark_word();
    }

    [[gnu::always_inline]] const char* start_number(std::string_view name) {
        if (dialogue_ || strict_) [[unlikely]] {
            prepare_number(name);
        }
        return mark_word();
    }

    [[gnu::always_inline]] const char* mark_word() {
        catch_up();
        mark_ = skip_spaces(next_);
        words_past_mark_ = 0;
        return text_.data() + mark_;
    }

    /// Takes the word at `mark_`, which is empty at the end of the input.
    [[gnu::always_inline]] std::string_view finish_word() {
        next_ = skip_word(mark_);
        return last_word();
    }

    [[nodiscard]] std::string_view last_word() const {
        return {text_.data() + mark_, next_ - mark_};
    }

    std::string_view next_word() {
        start_word();
        return finish_word();
    }

    /// Takes the next word, and returns where it strays from `alphabet_`, if it does.
    std::size_t take_letters();

    /// If the next word is not plain, this leaves it at `mark_` and returns `not_plain`.
    std::int64_t take_plain_integer(std::string_view name);

    template <class T, class Min, class Max>
    static bool is_allowed(std::int64_t value, Min min, Max max) {
        return value != not_plain && detail::fits<T>(value) && detail::is_within(value, min, max);
    }

    template <class T, class Min, class Max>
    [[gnu::noinline]] T take_other_integer(std::string_view name, Min min, Max max) {
        catch_up();
        if (supplier_) {
            using Limits = std::numeric_limits<T>;
            const auto wide = [](auto bound) { return detail::saturate<std::int64_t>(bound); };
            ask(TASKS_WANTS_INTEGER, name,
                detail::is_less(min, Limits::min()) ? wide(Limits::min()) : wide(min),
                detail::is_less(Limits::max(), max) ? wide(Limits::max()) : wide(max));
        }
        const auto found = finish_word();
        const auto value = detail::parse_integer<T>(found);
        if (!value || !detail::is_within(*value, min, max)) {
            refuse_integer(name, detail::Widened<Min>{min}, detail::Widened<Max>{max}, found);
        }
        return *value;
    }

    // A supplied input has only the words that were asked for. So each read finds its end, and asks
    // from the path that would otherwise refuse; ordinary reading does no more work.

    /// Leaves `mark_` at any word that was added.
    void ask(const tasks_wanted& wanted) const;
    void ask(std::uint32_t kind, std::string_view name = {}, std::int64_t min = 0,
             std::int64_t max = 0, std::string_view alphabet = {}) const;
    [[nodiscard]] bool is_promised_more() const;
    void mark_edge_of_list() const {
        if (supplier_) ask(TASKS_WANTS_LIST_EDGE);
    }

    /// Each refuses the input, unless a word is supplied.
    [[gnu::cold]] std::string_view missing_word(std::string_view name);
    [[gnu::cold]] std::string_view missing_word(std::string_view name, std::size_t min_length,
                                                std::size_t max_length, std::string_view alphabet);

    /// Scans as many integers as have just been read in a row, so that little is ever wasted.
    bool read_ahead(std::size_t count);

    /// Ends any reading ahead, so that `mark_` and `next_` are those of the last value taken.
    void catch_up() const {
        if (ahead_.count > 0) [[unlikely]] {
            drop_read_ahead();
        }
        integers_in_a_row_ = 0;
    }

    void drop_read_ahead() const;

    // All that ordinary reading does not need is done before the word is taken, and out of line.
    void prepare_word();
    void prepare_number(std::string_view name);

    /// Checks the white space between the last value and the one at `mark_`.
    void check_gap();
    void check_last_line();
    void check_no_stray_newline() const;
    void take_newline();

    /// Checks the word at `mark_`, if it is a number at all.
    void check_spelling(std::string_view name) const;

    // The scanner handles only what is plain and right. From the first record that is not, the
    // batch is read by `integer`, so that both ways give the same values and the same errors.
    template <class T, class Visit, std::size_t... Column>
    void read_batch(const Field* fields, std::int64_t* values, std::size_t wanted, Visit& visit,
                    std::index_sequence<Column...> /*columns*/) {
        constexpr std::size_t width = sizeof...(Column);
        const std::array<Bounds, width> bounds{
            bounds_of<detail::IntegerParameter<Visit, Column, T>>(fields[Column])...};
        catch_up();
        const std::size_t start = next_;
        std::size_t end = start;
        std::size_t done = 0;
        if (scan_ && scan_({text_.data(), text_.size()}, &end, values, wanted) == wanted) {
            mark_ = start;
            for (; done < wanted; done += width) {
                const std::int64_t* record = values + done;
                if (((record[Column] < bounds[Column].min || record[Column] > bounds[Column].max) ||
                     ...)) [[unlikely]] {
                    break;
                }
                words_past_mark_ = done;
                visit(static_cast<detail::IntegerParameter<Visit, Column, T>>(record[Column])...);
            }
        }
        if (done == wanted) {
            next_ = end;
            return;
        }
        for (std::size_t i = 0; i < done; ++i) next_word();
        for (; done < wanted; done += width) {
            if (width > 1) mark_edge_of_list();
            const std::size_t record_start = next_;
            // Unlike a call's arguments, these are read in order. Each passes through its own type.
            const std::array<detail::Widest, width> record{
                static_cast<detail::Widest>(integer<detail::IntegerParameter<Visit, Column, T>>(
                    fields[Column].name, fields[Column].min, fields[Column].max))...};
            catch_up();
            mark_ = record_start;
            visit(static_cast<detail::IntegerParameter<Visit, Column, T>>(record[Column])...);
        }
    }

    [[noreturn, gnu::cold]] void refuse_integer(std::string_view name, detail::Widest min,
                                                detail::Widest max, std::string_view found) const;

    template <class Min, class Max>
    [[noreturn, gnu::cold]] void refuse_integer(std::string_view name, Min min, Max max,
                                                std::string_view found) const {
        const auto is_in_bounds = [&](auto value) {
            return value && detail::is_within(*value, min, max);
        };
        if (is_in_bounds(detail::parse_integer<Min>(found)) ||
            is_in_bounds(detail::parse_integer<Max>(found))) {
            throw std::invalid_argument(text(name, " is ", shorten(found),
                                             ", which its bounds allow but its type cannot hold; "
                                             "read it as a wider type, such as long long"));
        }
        if (detail::looks_like_integer(found)) refuse_range(name, text(min), text(max), found);
        refuse_found(text("expected ", name, ", an integer from ", min, " to ", max), found);
    }

    [[noreturn, gnu::cold]] void refuse_character(std::string_view name, std::string_view alphabet,
                                                  std::string_view found, std::size_t index);
    [[noreturn, gnu::cold]] void refuse_length(std::string_view name, std::size_t min,
                                               std::size_t max, std::string_view found) const;
    [[noreturn, gnu::cold]] void refuse_missing(std::string_view name) const;
    [[noreturn, gnu::cold]] void refuse_spacing(std::size_t offset) const;
    [[noreturn, gnu::cold]] void refuse_range(std::string_view name, std::string_view min,
                                              std::string_view max, std::string_view found) const;
    [[noreturn, gnu::cold]] void refuse_found(std::string_view wanted,
                                              std::string_view found) const;

    static std::string shorten(std::string_view found);

    /// A bound for a message, where an exponent is better than 300 digits.
    static std::string brief(double bound);

    mutable std::string_view text_;  // in a dialogue it grows, even to answer `at_end`
    Scanner scan_;
    detail::Alphabet alphabet_;
    bool had_ctrl_z_ = false;
    bool gave_rest_ = false;
    const StrictChecks* strict_ = nullptr;
    // A newline that `end_line` did not ask for is a fault only once that is known to be in use.
    bool knows_lines_ = false;
    std::size_t stray_newline_ = nowhere;
    const tasks_call* dialogue_ = nullptr;
    Writer* replies_ = nullptr;
    const tasks_call* supplier_ = nullptr;
    mutable std::size_t next_ = 0;
    // Where `refuse` points. A bulk read counts words, and leaves finding them to the rare refusal.
    mutable std::size_t mark_ = 0;
    std::size_t words_past_mark_ = 0;
    mutable std::size_t integers_in_a_row_ = 0;
    mutable ReadAhead ahead_;
};

}  // namespace tasks

#include "tasks/detail/reader_refusals.hpp"
#include "tasks/detail/reader_strict.hpp"
#include "tasks/detail/reader_supplied.hpp"
#include "tasks/detail/reader_values.hpp"
