// Buffered output.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "tasks/abi.h"
#include "tasks/detail/numbers.hpp"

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
            append({&value, 1});
        } else if constexpr (std::is_same_v<T, bool>) {
            append(value ? "1" : "0");
        } else if constexpr (detail::Integer<T> || std::is_floating_point_v<T>) {
            detail::Digits<T> room;
            append(detail::spell(value, room));
        } else if constexpr (std::is_same_v<T, Fixed>) {
            std::vector<char> room(std::numeric_limits<double>::max_exponent10 + 3 +
                                   value.decimals);
            const auto written =
                std::to_chars(room.data(), room.data() + room.size(), value.value,
                              std::chars_format::fixed, static_cast<int>(value.decimals));
            append(detail::without_idle_sign({room.data(), written.ptr}));
        } else if constexpr (requires { std::begin(value); }) {
            std::string_view gap;
            for (const auto& item : value) {
                *this << gap << item;
                gap = " ";
            }
        } else {
            static_assert(sizeof(T) == 0,
                          "tasks: a Writer takes text, numbers, tasks::Fixed, or a range of those");
        }
        return *this;
    }

    /// Writes the values with spaces between them, and ends the line.
    template <class... Values>
    void line(const Values&... values) {
        [[maybe_unused]] std::string_view gap;
        ((*this << gap << values, gap = " "), ...);
        *this << '\n';
    }

    /// Writes each item on a line of its own: the rows of a grid, or the edges of a graph.
    template <class Items>
    void lines(const Items& items) {
        for (const auto& item : items) line(item);
    }

    void flush() {
        if (used_ > 0) call_->write(call_, buffer_.data(), used_);
        used_ = 0;
    }

private:
    void append(std::string_view part) {
        if (part.size() > buffer_.size() - used_) flush();
        if (part.size() > buffer_.size()) {
            call_->write(call_, part.data(), part.size());
        } else {
            used_ += part.copy(buffer_.data() + used_, part.size());
        }
    }

    const tasks_call* call_;
    std::size_t used_ = 0;
    std::array<char, 32'768> buffer_;
};

}  // namespace tasks
