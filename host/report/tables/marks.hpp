// A class's marks, and those that changed.
#pragma once

#include "model/mark_sheet.hpp"
#include "report/tables/table.hpp"

namespace host {

inline constexpr const char* unsettled_mark = "?";

/// Its columns are the student, the id, the problems and the total.
Table class_table(const Results& results, const std::vector<StudentsMarks>& sheet);

/// The place of the first problem among those columns.
inline constexpr std::size_t first_mark_column = 2;

Table changed_marks_table(const std::vector<ChangedMark>& changes);

/// "30 students marked; 2 marks are for you to settle".
std::string count_marked(const std::vector<StudentsMarks>& sheet);

}  // namespace host
