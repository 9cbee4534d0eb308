// A small tasks::Reader, for a solver that is exported as one file.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "tasks/standalone/output.hpp"

namespace tasks {

struct Refusal {
    std::string message;
};

struct Field {
    std::string_view name;
    Widest min;
    Widest max;
};

// Reads checked values from standard input, or from a text.
class Reader {
public:
    // What `replies` holds is sent before each wait for input.
    explicit Reader(Writer& replies) : replies_(&replies) {}
    explicit Reader(std::string_view text)
        : next_((new std::string(text))->c_str()), end_(next_ + text.size()), has_ended_(true) {}

    template <class Asked = void, class Min, class Max>
    auto integer(std::string_view name, Min min, Max max) {
        using T = std::conditional_t<std::is_void_v<Asked>, std::common_type_t<Min, Max>, Asked>;
        if (!find_word()) refuse_value(name);
        const int sign = *next_ == '-' ? -1 : 1;
        const char* const digits = next_ + (*next_ == '-' || *next_ == '+');
        const char* after = digits;
        unsigned long long magnitude = 0;
        while (*after >= '0' && *after <= '9') magnitude = 10 * magnitude + (*after++ - '0');
        T value = 0;
        bool is_wrong = after == digits || !is_space(*after);
        if (after - digits <= 19) {
            is_wrong |= __builtin_mul_overflow(magnitude, sign, &value);
        } else {
            for (const char* digit = digits; digit < after; ++digit) {
                is_wrong |= __builtin_mul_overflow(value, 10, &value) ||
                            __builtin_add_overflow(value, sign * (*digit - '0'), &value);
            }
        }
        if (is_wrong || is_less(value, min) || is_less(max, value)) refuse_value(name);
        next_ = after;
        return value;
    }

    template <class T = int>
    T integer(std::string_view name) {
        return integer<T>(name, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
    }

    template <class Asked = void, class Min, class Max>
    auto integers(std::string_view name, std::size_t count, Min min, Max max) {
        std::vector<decltype(integer<Asked>(name, min, max))> values(count);
        for (auto& value : values) value = integer<Asked>(name, min, max);
        return values;
    }

    // A visitor that names its parameters' types gets those, and any other gets T.
    template <class T = int, std::size_t Width, class Visit>
    void records(std::size_t count, const Field (&fields)[Width], Visit visit) {  // NOLINT(*arrays)
        constexpr bool has_types = std::is_pointer_v<Visit> || requires { &Visit::operator(); };
        std::array<std::conditional_t<has_types, Widest, T>, Width> record{};
        for (; count > 0; --count) {
            for (std::size_t i = 0; i < Width; ++i) {
                record[i] = integer<typename decltype(record)::value_type>(
                    fields[i].name, fields[i].min, fields[i].max);
            }
            std::apply(visit, std::move(record));
        }
    }

    double real(std::string_view name, double min = std::numeric_limits<double>::lowest(),
                double max = std::numeric_limits<double>::max(), int /*decimals*/ = 0) {
        if (!find_word()) refuse_value(name);
        double value = 0;
        const auto [after, error] = std::from_chars(next_ + (*next_ == '+'), end_, value);
        if (error == std::errc::result_out_of_range) value = std::strtod(next_, nullptr);
        if (!is_space(*after) || !(value >= min && value <= max)) refuse_value(name);
        next_ = after;
        return value;
    }

    std::string_view word(std::string_view name) {
        if (!find_word()) refuse_value(name);
        return lend_until(end_of_word());
    }

    std::string_view word(std::string_view name, std::size_t min_length, std::size_t max_length,
                          std::string_view alphabet = {}) {
        if (!find_word()) refuse_value(name);
        if (alphabet != alphabet_) {
            alphabet_ = alphabet;
            is_letter_ = {};
            for (const unsigned char letter : alphabet) is_letter_[letter] = true;
        }
        const char* after = alphabet.empty() ? end_of_word() : next_;
        while (is_letter_[static_cast<unsigned char>(*after)]) ++after;
        const auto length = static_cast<std::size_t>(after - next_);
        if (!is_space(*after) || length < min_length || length > max_length) refuse_value(name);
        return lend_until(after);
    }

    std::vector<std::string_view> grid(std::string_view name, std::size_t rows, std::size_t columns,
                                       std::string_view alphabet) {
        std::vector<std::string_view> lines(rows);
        for (auto& row : lines) row = word(name, columns, columns, alphabet);
        return lines;
    }

    std::string_view line(std::string_view name) {
        if (!find_word()) refuse_value(name);
        std::size_t length = 0;
        do {
            while (next_ + length < end_ && next_[length] != '\n' && next_[length] != '\r')
                ++length;
        } while (next_ + length == end_ && read_more());
        while (is_space(next_[length - 1])) --length;
        return lend_until(next_ + length);
    }

    std::string_view rest() {
        while (read_more()) continue;
        auto* const text = new std::string;
        for (; next_ < end_; ++next_) {
            if (*next_ != ctrl_z && (*next_ != '\r' || next_[1] != '\n')) *text += *next_;
        }
        return *text;
    }

    bool at_end() {
        std::size_t spaces = 0;
        do {
            while (next_ + spaces < end_ && is_space(next_[spaces])) ++spaces;
        } while (next_ + spaces == end_ && read_more());
        return next_ + spaces == end_;
    }

    void expect_end() {
        if (find_word()) refuse_value("nothing more");
    }

    // Layout is not checked here, and a refusal gives no place.
    void end_line() {}
    [[nodiscard]] std::size_t offset_of(std::string_view /*read*/) const { return 0; }
    [[nodiscard]] std::size_t next_offset() const { return 0; }
    [[noreturn]] void refuse(std::string message) const { throw Refusal{std::move(message)}; }
    [[noreturn]] void refuse_at(std::size_t /*offset*/, std::string message) const {
        refuse(std::move(message));
    }

private:
    static constexpr char ctrl_z = '\x1A';

    static bool is_space(char c) {
        return static_cast<unsigned char>(c) <= ' ' &&
               (c == ' ' || (c >= '\t' && c <= '\r') || c == ctrl_z || c == '\0');
    }

    template <class A, class B>
    static bool is_less(A a, B b) {
        using Common = std::common_type_t<A, B>;
        if ((a < A()) != (b < B())) return a < A();
        return static_cast<Common>(a) < static_cast<Common>(b);
    }

    bool find_word() {
        do {
            while (next_ < end_ && is_space(*next_)) ++next_;
        } while (next_ == end_ && read_more());
        return next_ < end_;
    }

    [[nodiscard]] const char* end_of_word() const {
        const char* after = next_;
        while (!is_space(*after)) ++after;
        return after;
    }

    std::string_view lend_until(const char* after) {
        is_lent_ = true;
        return {std::exchange(next_, after), after};
    }

    [[noreturn]] void refuse_value(std::string_view name) const {
        const std::string found(next_, std::min(end_of_word(), next_ + 40));
        refuse("expected " + std::string(name) + ", found '" + found + "'");
    }

    // Moves `end_` past some more whole words. False at the end of the input.
    [[gnu::noinline]] bool read_more() {
        while (!has_ended_) {
            if (filled_ == limit_) make_room();
            replies_->flush();
            const auto count = read(STDIN_FILENO, filled_, limit_ - filled_);
            has_ended_ = count <= 0;
            const char* const fresh = filled_;
            const char* whole = filled_ += has_ended_ ? 0 : count;
            *filled_ = '\0';
            while (whole > fresh && !is_space(whole[-1])) --whole;
            if (whole == fresh && !has_ended_) continue;
            if (std::exchange(is_at_start_, false) && std::strncmp(next_, "\xEF\xBB\xBF", 3) == 0)
                next_ += 3;
            return std::exchange(end_, whole) < whole;
        }
        return false;
    }

    // A buffer is kept for good once a view of it has been lent.
    void make_room() {
        const std::size_t unread = filled_ - next_;
        const std::size_t size = 2 * unread + (1 << 16);
        char* const fresh = new char[size + 1];
        std::copy_n(next_, unread, fresh);
        end_ = fresh + (end_ - next_);
        if (!std::exchange(is_lent_, false)) delete[] buffer_;
        next_ = buffer_ = fresh;
        filled_ = fresh + unread;
        limit_ = fresh + size;
    }

    Writer* replies_ = nullptr;
    char* buffer_ = nullptr;
    const char* next_ = nullptr;
    const char* end_ = nullptr;  // of the whole words
    char* filled_ = nullptr;
    char* limit_ = nullptr;
    bool is_at_start_ = true;
    bool has_ended_ = false;
    bool is_lent_ = false;
    std::string alphabet_;
    std::array<bool, 256> is_letter_{};
};

}  // namespace tasks
