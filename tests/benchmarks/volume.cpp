#include <unistd.h>

#include "base/files/write_file.hpp"
#include "base/system/terminal.hpp"
#include "base/text/text.hpp"
#include "benchmarks/comparisons.hpp"
#include "benchmarks/parts.hpp"

using namespace host;

namespace {

constexpr std::size_t few_cases = 1'000;
constexpr std::size_t many_cases = 100'000;

/// The many are hard links to the few, so that both come from the page cache. As files of their own
/// they would take 800 MB of it, and where that is not kept, the disk is what would be timed.
void write_cases(const Sandbox& box) {
    // Padded, so that a host that held on to its cases would show it.
    const std::string input = "10 10 2\n4 2 3\n6 4 6\n" + std::string(4000, ' ');
    for (const auto* folder : {"few", "many"}) fs::create_directory(box.path(folder));
    for (std::size_t i = 0; i < many_cases; ++i) {
        for (const auto& [ending, text] : {std::pair{"in", input}, {"out", "23\n"}}) {
            const fs::path original = box.path(format("few/{}.{}", i % few_cases, ending));
            if (i < few_cases) create_file(original, text, Durability::none);
            fs::create_hard_link(original, box.path(format("many/{}.{}", i, ending)));
        }
    }
    sync();  // or writing the cases out would share the cores
}

std::uint64_t peak_memory_of_test(const fs::path& cases, const Words& options = {}) {
    return run_process(Words{built("host/tasks"), "test", "cifre13", "--cases", cases} + options)
        .memory_bytes;
}

}  // namespace

void measure_volume() {
    constexpr std::uint64_t most_memory = 64 * mebibyte;
    constexpr std::size_t short_runs = 10;  // in each turn, since one is over too soon to be steady
    const Sandbox box;
    write_cases(box);

    std::uint64_t at_few = 0;
    std::uint64_t at_many = 0;
    Comparisons comparisons;
    comparisons.compare(
        "10,000 cases, of a run of 100,000 against runs of 1,000", 0.9, 6,
        [&] { at_many = std::max(at_many, peak_memory_of_test(box.path("many"))); },
        [&] {
            for (std::size_t run = 0; run < short_runs; ++run) {
                at_few = std::max(at_few, peak_memory_of_test(box.path("few")));
            }
        },
        static_cast<double>(many_cases) / (short_runs * few_cases));
    comparisons.show();

    const std::uint64_t with_reports = peak_memory_of_test(
        box.path("many"), {"--json", box.path("r.json"), "--csv", box.path("r.csv")});
    const std::uint64_t confined =
        peak_memory_of_test(box.path("many"), {"--command", built("tests/fixtures/plain-cifre13")});
    print("\n");
    for (const auto& [name, peak] : {std::pair{"1,000 cases", at_few},
                                     {"100,000 cases", at_many},
                                     {"100,000 cases, with --json and --csv", with_reports},
                                     {"100,000 cases, with a confined program", confined}}) {
        print(format("peak memory at {}: {}, target under {}{}\n", name, format_bytes(peak),
                     format_bytes(most_memory), peak < most_memory ? "" : "  MISSED"));
    }
}
