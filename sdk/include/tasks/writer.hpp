// Buffered output.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "tasks/abi.h"
#include "tasks/detail/numbers.hpp"
#include "tasks/detail/rare.hpp"

namespace tasks {

/// A real with a set number of decimals: `out.line(tasks::Fixed{area, 6})`.
struct Fixed {
    double value;
    unsigned decimals;
};

/// Writes text, characters, integers, reals, and ranges of those with spaces between their items.
class Writer {
public:
    explicit Writer(const tasks_call& call) : call_(&call) {}
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer() { flush(); }

    template <class T>
    Writer& operator<<(const T& value) {
        if constexpr (std::is_convertible_v<T, std::string_view>) {
            append(value);
        } else if constexpr (std::is_same_v<T, char>) {
            char* const to = room_for(1);
            *to = value;
            next_ = to + 1;
        } else if constexpr (std::is_same_v<T, bool>) {
            *this << (value ? '1' : '0');
        } else if constexpr (detail::Integer<T>) {
            next_ = detail::write_integer(room_for(detail::plain_room), value);
        } else if constexpr (std::is_floating_point_v<T>) {
            detail::Digits<T> room;
            append(detail::spell(value, room));
        } else if constexpr (std::is_same_v<T, Fixed>) {
            append_fixed(value);
        } else if constexpr (requires { std::begin(value); }) {
            bool is_first = true;
            for (const auto& item : value) append_item(item, is_first);
        } else {
            static_assert(sizeof(T) == 0,
                          "tasks: a Writer takes text, numbers, tasks::Fixed, or a range of those");
        }
        return *this;
    }

    /// Writes the values with spaces between them, and ends the line.
    template <class... Values>
    void line(const Values&... values) {
        [[maybe_unused]] bool is_first = true;
        (append_item(values, is_first), ...);
        *this << '\n';
    }

    /// Writes each item on a line of its own: the rows of a grid, or the edges of a graph.
    template <class Items>
    void lines(const Items& items) {
        for (const auto& item : items) line(item);
    }

    void flush();

private:
    char* room_for(std::size_t bytes) {
        if (bytes > static_cast<std::size_t>(buffer_.data() + buffer_.size() - next_))
            [[unlikely]] {
            flush();
        }
        return next_;
    }

    template <class T>
    void append_item(const T& item, bool& is_first) {
        if (!is_first) *this << ' ';
        is_first = false;
        *this << item;
    }

    void append(std::string_view part) {
        if (part.size() > buffer_.size()) [[unlikely]] {
            return append_long(part);
        }
        char* const to = room_for(part.size());
        next_ = to + part.copy(to, part.size());
    }

    void append_long(std::string_view part);
    void append_fixed(Fixed real);
    void append_any_fixed(double value, unsigned decimals);

    const tasks_call* call_;
    std::array<char, 32'768> buffer_;
    char* next_ = buffer_.data();
};

#ifdef TASKS_RARE

TASKS_RARE void Writer::flush() {
    const auto used = static_cast<std::size_t>(next_ - buffer_.data());
    if (used > 0) call_->write(call_, buffer_.data(), used);
    next_ = buffer_.data();
}

TASKS_RARE void Writer::append_long(std::string_view part) {
    flush();
    call_->write(call_, part.data(), part.size());
}

TASKS_RARE void Writer::append_fixed(Fixed real) {
    const auto [value, decimals] = real;
    char* const to = room_for(detail::plain_room);
    if (char* const end = detail::write_plain_fixed(to, value, decimals)) {
        next_ = end;
    } else {
        append_any_fixed(value, decimals);
    }
}

TASKS_RARE void Writer::append_any_fixed(double value, unsigned decimals) {
    std::vector<char> room(std::numeric_limits<double>::max_exponent10 + 3 + decimals);
    const auto written = std::to_chars(room.data(), room.data() + room.size(), value,
                                       std::chars_format::fixed, static_cast<int>(decimals));
    append(detail::without_idle_sign({room.data(), written.ptr}));
}

#endif

}  // namespace tasks
