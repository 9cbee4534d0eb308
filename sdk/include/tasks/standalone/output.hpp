// A small tasks::Writer, for a solver that is exported as one file.
#pragma once

#include <unistd.h>

#include <array>
#include <charconv>
#include <cstdlib>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace tasks {

#ifdef __SIZEOF_INT128__
using Widest = __int128_t;
#else
using Widest = long long;
#endif

struct Fixed {
    double value;
    unsigned decimals;
};

// Gives the text of a value to `append`, with spaces between the items of a range.
template <class T>
void spell(const T& value, const auto& append) {
    const auto append_real = [&](auto real, auto... decimals) {
        std::array<char, 6000> room;
        const std::string_view digits(room.data(),
                                      std::to_chars(room.data(), room.data() + room.size(), real,
                                                    std::chars_format::fixed, decimals...)
                                          .ptr);
        const bool has_idle_sign =
            digits[0] == '-' && digits.find_first_not_of("-0.na") == std::string_view::npos;
        append(digits.substr(has_idle_sign));
    };
    if constexpr (std::is_convertible_v<T, std::string_view>) {
        append(value);
    } else if constexpr (std::is_same_v<T, char>) {
        append(std::string_view(&value, 1));
    } else if constexpr (std::is_floating_point_v<T>) {
        append_real(value);
    } else if constexpr (std::is_same_v<T, Fixed>) {
        append_real(value.value, static_cast<int>(value.decimals));
    } else if constexpr (std::numeric_limits<T>::is_integer && sizeof(T) <= 8) {
        std::array<char, 24> room;
        append(std::string_view(room.data(),
                                std::to_chars(room.data(), room.data() + room.size(), +value).ptr));
    } else if constexpr (std::numeric_limits<T>::is_integer) {
        const int last = static_cast<int>(value % 10);
        if (value / 10 != 0) spell(value / 10, append);
        spell(value / 10 != 0 ? std::abs(last) : last, append);
    } else {
        bool is_first = true;
        for (const auto& item : value) {
            if (!std::exchange(is_first, false)) append(" ");
            spell(item, append);
        }
    }
}

class Writer {
public:
    explicit Writer(int descriptor) : descriptor_(descriptor) {}
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer() { flush(); }

    Writer& operator<<(const auto& value) {
        spell(value, [this](std::string_view part) {
            if (part.size() > buffer_.size() - used_) flush();
            if (part.size() > buffer_.size()) return send(part);
            used_ += part.copy(buffer_.data() + used_, part.size());
        });
        return *this;
    }

    void line() { *this << '\n'; }
    void line(const auto& first, const auto&... others) {
        *this << first;
        ((*this << ' ' << others), ...);
        line();
    }
    void lines(const auto& items) {
        for (const auto& item : items) line(item);
    }

    void flush() { send({buffer_.data(), std::exchange(used_, 0)}); }

private:
    void send(std::string_view bytes) const {
        while (!bytes.empty()) {
            const auto count = write(descriptor_, bytes.data(), bytes.size());
            if (count < 0) return;
            bytes.remove_prefix(count);
        }
    }

    int descriptor_;
    std::size_t used_ = 0;
    std::array<char, 1 << 16> buffer_;
};

}  // namespace tasks
