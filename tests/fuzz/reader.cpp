#include <cstdlib>

#include "support/reading.hpp"

namespace {

void read_one_of_each(std::string_view text) {
    tasks::Reader in(text);
    try {
        in.real("x");
        in.line("title");
        in.grid("map", 2, 3, "#.");
        in.integer<unsigned char>("byte");
        in.expect_end();
    } catch (const tasks::Refusal& refusal) {
        if (refusal.offset > text.size()) std::abort();
    }
}

}  // namespace

// NOLINTNEXTLINE(*-identifier-naming): libFuzzer chose it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    read_one_of_each(text);

    // Random bytes seldom stay integers for a whole block, so they are also tried as such.
    constexpr std::string_view alphabet = "0123456789012345678901234   \n\t\r-";
    const std::size_t letters = alphabet.size() - size % 2;  // half have no signs
    std::vector<char> integers(size);
    for (std::size_t i = 0; i < size; ++i) integers[i] = alphabet[data[i] % letters];
    if (!all_paths_agree(text) || !all_paths_agree({integers.data(), size})) std::abort();

    for (std::size_t i = 0; i < size; ++i) {
        if (data[i] >= 240) integers[i] = '.';
    }
    if (!single_values_are_exact(text) || !single_values_are_exact({integers.data(), size})) {
        std::abort();
    }
    return 0;
}
