// A table of speed-ups: our way of doing some work, against another way.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "report/terminal/text_table.hpp"

using Work = std::function<void()>;

class Comparisons {
public:
    /// The times are in pairs. A target of 0 is none. Returns the speed-up.
    double add(const std::string& name, double target, const std::vector<double>& ours,
               const std::vector<double>& theirs);

    /// The two take turns. If ours does `batch` times the work of theirs, its time is divided.
    double compare(const std::string& name, double target, int rounds, const Work& ours,
                   const Work& theirs, double batch = 1);

    /// Done before each turn, off the clock. It is told whether the turn is ours.
    std::function<void(bool)> before_turn = [](bool) {};

    /// A row for the geometric mean of some speed-ups.
    void add_mean(const std::string& name, double target, const std::vector<double>& speedups);

    /// Prints the machine, and then the table.
    void show() const;

private:
    void add_row(std::vector<std::string> cells, double speedup, double target);

    host::Table table_{"",
                       {{"work"},
                        {"ours", true},
                        {"theirs", true},
                        {"speed-up", true},
                        {"95% interval", true},
                        {"target", true},
                        {""}}};
};
