#include <unistd.h>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "benchmarks/parts.hpp"
#include "places.hpp"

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
        sync();  // or writing the cases out would share the cores
        const Stopwatch clock;
        const Usage usage = run_process({format("{}/host/tasks", places::build), "test", "cifre13",
                                         "--cases", box.path("cases")});
        const double seconds = clock.seconds();
        print(format("{}: {}, {} a case, peak memory {}\n", count_of(cases, "case"),
                     format_seconds(seconds), format_seconds(seconds / static_cast<double>(cases)),
                     format_bytes(usage.memory_bytes)));
    }
}
