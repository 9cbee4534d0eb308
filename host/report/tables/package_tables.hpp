// What is shown only of solutions that a package graded.
#pragma once

#include "model/totals.hpp"
#include "report/tables/table.hpp"

namespace host {

/// The scores by group of each problem that has subtasks; then how near each problem's slowest
/// accepted solution and its fastest too-slow one come to the time limit.
std::vector<Table> package_tables(const std::vector<Total>& totals);

/// "11 of 12 solutions are as declared"; empty if nothing is declared.
std::string count_as_declared(const Results& results);

}  // namespace host
