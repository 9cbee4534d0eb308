#include <sys/resource.h>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "benchmarks/parts.hpp"

using namespace host;

void measure_volume() {
    const Sandbox box;
    // Padded, so that a host that held on to its cases would show it.
    const std::string input = "10 10 2\n4 2 3\n6 4 6\n" + std::string(4000, ' ');
    std::size_t written = 0;
    for (const std::size_t cases : {1'000, 10'000, 100'000}) {
        for (; written < cases; ++written) {
            box.write(format("cases/{}.in", written), input);
            box.write(format("cases/{}.out", written), "23\n");
        }
        const Stopwatch clock;
        must_run(box, "tasks test cifre13 --cases cases > /dev/null");
        const double seconds = clock.seconds();
        rusage children{};
        getrusage(RUSAGE_CHILDREN, &children);
        print(format("{}: {}, {} a case, peak memory {}\n", count_of(cases, "case"),
                     format_seconds(seconds), format_seconds(seconds / static_cast<double>(cases)),
                     format_bytes(1024 * static_cast<double>(children.ru_maxrss))));
    }
}
