#include "base/system/terminal.hpp"
#include "base/text/text.hpp"
#include "benchmarks/parts.hpp"
#include "stats/summary.hpp"

using namespace host;

namespace {

/// The widest interval that a default `tasks bench` gives, for each kind of time.
void measure_beside_busy_loops(const Sandbox& box) {
    must_run(box, "plugin flawed modest");
    for (const auto* arguments :
         {"othello", "modest", "othello --size 60 --command plain-othello"}) {
        const auto saved = must_run(box, format(R"sh(trap 'kill $(jobs -p)' EXIT
            for loop in 1 2; do timeout 120 sh -c 'while :; do :; done' > /dev/null & done
            tasks bench --json - {})sh",
                                                arguments));
        const auto rows = nlohmann::json::parse(saved)["results"];
        double widest = 0;
        for (const auto& row : rows) {
            if (!row.contains("times")) continue;
            const auto times = row["times"].get<std::vector<double>>();
            widest = std::max(widest, stats::median(times).margin().value());
        }
        print(format("bench {}, beside two busy loops: the widest interval of {} is ±{:.1f}%\n",
                     arguments, count_of(rows.size(), "row"), 100 * widest));
    }
}

}  // namespace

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
    measure_beside_busy_loops(box);
}
