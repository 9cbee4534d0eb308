#include "base/terminal.hpp"
#include "base/text.hpp"
#include "benchmarks/parts.hpp"

using namespace host;

void measure_accuracy() {
    constexpr int trials = 20;
    const Sandbox box;
    must_run(
        box,
        R"(for name in linear copy slower quadratic cubic spin spin-fresh; do cp "$FIXTURES/paced.so" $name.so; done)");
    for (const auto* name : {"copy", "slower"}) {
        int alarms = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const Ran ran = box.run(
                format("tasks bench ./{}.so --against ./linear.so --max-regression 5", name));
            if (ran.code > 1) throw Error("{}", ran.err);
            alarms += ran.code;
        }
        print(format("{}: --max-regression 5 failed {} runs of {}\n", name, alarms, trials));
    }
    for (const auto* name : {"linear", "quadratic", "cubic"}) {
        print(format("{}: {}", name,
                     must_run(box, format("tasks bench ./{}.so --scale | tail -1", name))));
    }
    for (const auto* name : {"spin", "spin-fresh"}) {
        const double median = bench_rows(box, format("./{}.so --size 500", name))[0]["median"];
        print(format("{}: 500 µs of spinning was measured {:+.1f}% off\n", name,
                     100 * (median / 500e-6 - 1)));
    }
}
