// Each shape as a contestant writes it, checking nothing. It is built once for each kind of I/O.
#include <algorithm>
#include <string_view>
#include <vector>

#ifdef HAND_TUNED
#include "tuned_io.hpp"
using namespace tuned_io;
#else
#include "stream_io.hpp"
using namespace stream_io;
#endif

namespace {

void sums() {
    for (int left = read_integer<int>(); left > 0; --left) {
        const auto a = read_integer<long long>();
        const auto b = read_integer<long long>();
        write_integer(a + b, '\n');
    }
}

std::vector<int> read_array() {
    std::vector<int> values(read_integer<int>());
    for (int& value : values) value = read_integer<int>();
    return values;
}

template <class T>
void write_array(const std::vector<T>& values) {
    for (const T& value : values) write_integer(value, &value == &values.back() ? '\n' : ' ');
}

void total() {
    long long sum = 0;
    for (const int value : read_array()) sum += value;
    write_integer(sum, '\n');
}

void reversed() {
    std::vector<int> values = read_array();
    std::ranges::reverse(values);
    write_array(values);
}

void queries() {
    for (int left = read_integer<int>(); left > 0; --left) {
        int sum = 0;
        for (int count = read_integer<int>(); count > 0; --count) sum += read_integer<int>();
        write_text(sum % 2 == 0 ? "YES\n" : "NO\n");
    }
}

void words() {
    long long letters = 0;
    for (int left = read_integer<int>(); left > 0; --left) {
        const std::string_view word = read_word();
        letters += word.front() < word.back() ? std::ssize(word) : 0;
    }
    write_integer(letters, '\n');
}

void reals() {
    for (int left = read_integer<int>(); left > 0; --left) {
        write_six_decimals(read_real() / 3, '\n');
    }
}

void grid() {
    const int side = read_integer<int>();
    long long walls = 0;
    for (int i = 0; i < side; ++i) {
        const std::string_view row = read_row(side);
        walls += std::count(row.begin(), row.end(), '#');
    }
    write_integer(walls, '\n');
}

void sequence() {
    const int count = read_integer<int>();
    for (long long i = 1; i <= count; ++i) write_integer(i * i * 7919 % 1'000'000'000, '\n');
}

void edges() {
    std::vector<long long> weights(read_integer<int>());
    for (int left = read_integer<int>(); left > 0; --left) {
        const int u = read_integer<int>();
        const int v = read_integer<int>();
        const int w = read_integer<int>();
        weights[u - 1] += w;
        weights[v - 1] += w;
    }
    write_array(weights);
}

void commands() {
    long long sum = 0;
    for (int left = read_integer<int>(); left > 0; --left) {
        if (read_word() == "add") {
            sum += read_integer<int>();
        } else {
            write_integer(sum, '\n');
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    for (const auto& [name, solve] : {std::pair{"sums", &sums},
                                      {"total", total},
                                      {"reversed", reversed},
                                      {"queries", queries},
                                      {"words", words},
                                      {"reals", reals},
                                      {"grid", grid},
                                      {"sequence", sequence},
                                      {"edges", edges},
                                      {"commands", commands}}) {
        if (argc != 2 || std::string_view(argv[1]) != name) continue;
        start();
        solve();
        finish();
        return 0;
    }
    return 2;
}
