#include "benchmarks/comparisons.hpp"

#include <array>
#include <cmath>

#include "base/system/terminal.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "model/results.hpp"
#include "stats/summary.hpp"

using namespace host;

double Comparisons::add(const std::string& name, double target, const std::vector<double>& ours,
                        const std::vector<double>& theirs) {
    const auto speedup = stats::paired_ratio(theirs, ours);
    std::string interval;
    if (const auto& range = speedup.interval) {
        interval = format("{} to {}", format_figure(range->low), format_figure(range->high));
    }
    add_row({name, format_seconds(stats::median(ours).value),
             format_seconds(stats::median(theirs).value), format_figure(speedup.value), interval},
            speedup.value, target);
    return speedup.value;
}

double Comparisons::compare(const std::string& name, double target, int rounds, const Work& ours,
                            const Work& theirs, double batch) {
    std::array<std::vector<double>, 2> times;
    ours();
    theirs();
    for (int turn = 0; turn < 2 * rounds; ++turn) {
        const bool is_ours = turn % 4 == 0 || turn % 4 == 3;
        before_turn(is_ours);
        const Stopwatch clock;
        (is_ours ? ours : theirs)();
        times[is_ours ? 0 : 1].push_back(clock.seconds() / (is_ours ? batch : 1));
    }
    return add(name, target, times[0], times[1]);
}

void Comparisons::add_mean(const std::string& name, double target,
                           const std::vector<double>& speedups) {
    double logarithms = 0;
    for (const double speedup : speedups) logarithms += std::log(speedup);
    const double mean = std::exp(logarithms / static_cast<double>(speedups.size()));
    add_row({name, "", "", format_figure(mean), ""}, mean, target);
}

void Comparisons::show() const {
    const Run run = begin_run("bench", {});
    print(format("{}, {}, {}\n\n{}", run.machine.cpu, count_of(run.machine.cores, "core"),
                 run.compiler, to_text(table_, 110, {})));
}

void Comparisons::add_row(std::vector<std::string> cells, double speedup, double target) {
    cells.push_back(target > 0 ? format("{}", target) : "");
    cells.emplace_back(speedup < target ? "MISSED" : "");
    table_.rows.push_back({.cells = std::move(cells)});
}
