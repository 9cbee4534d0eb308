// Plain iostream, with the usual two lines to speed it up.
#pragma once

#include <iomanip>
#include <iostream>
#include <string>

namespace stream_io {

inline void start() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::cout << std::fixed << std::setprecision(6);
}

inline void finish() { std::cout.flush(); }

template <class T>
T read_integer() {
    T value = 0;
    std::cin >> value;
    return value;
}

inline double read_real() {
    double value = 0;
    std::cin >> value;
    return value;
}

inline std::string_view read_word() {
    static std::string word;
    std::cin >> word;
    return word;
}

inline std::string_view read_row(std::size_t /*length*/) { return read_word(); }

inline void write_text(const char* text) { std::cout << text; }
inline void write_integer(long long value, char after) { std::cout << value << after; }
inline void write_six_decimals(double value, char after) { std::cout << value << after; }

}  // namespace stream_io
