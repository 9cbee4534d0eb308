// Several solutions side by side: a row for each, how each first failed, and a package's scores.
#pragma once

#include "model/totals.hpp"
#include "report/tables/table.hpp"

namespace host {

/// The place of the strip of verdicts among the table's columns.
inline constexpr std::size_t strip_column = 3;

/// Each strip is shortened so that the table fits `width`, where it can.
Table solution_table(const Results& results, const std::vector<Total>& totals, std::size_t width);

/// Empty if every solution passed.
Table first_failures(const std::vector<Total>& totals);

/// One character for a case in a strip.
char mark_of(const Judgement& judgement);

/// With no more decimals than it needs, and at most two.
std::string format_score(double score);

/// "c++: g++; python: pypy3"; empty if nothing was built.
std::string describe_tools(const Results& results);

/// The scores by group of each problem that has subtasks; then how near each problem's slowest
/// accepted solution and its fastest too-slow one come to the time limit.
std::vector<Table> package_tables(const std::vector<Total>& totals);

/// "11 of 12 solutions are as declared"; empty if nothing is declared.
std::string count_as_declared(const Results& results);

/// That, or else the count of the verdicts.
std::string sum_up(const Results& results);

}  // namespace host
