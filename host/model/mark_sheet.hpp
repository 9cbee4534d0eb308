// A class's marks: a row for each student, and a column for each problem.
#pragma once

#include "model/totals.hpp"

namespace host {

struct Mark {
    std::string problem;
    std::optional<double> score{};  ///< none if it is for the coach to settle
    const Total* total = nullptr;   ///< null if nothing was judged
};

struct StudentsMarks {
    const Student* student;
    std::vector<Mark> marks{};
    std::optional<double> sum = 0;  ///< none unless every mark is settled
    Words notes{};
};

/// It points into both. Empty unless a class was marked. Throws for the results of several classes.
std::vector<StudentsMarks> mark_sheet(const Results& results, const std::vector<Total>& totals);

struct ChangedMark {
    std::string who;  ///< a student or a solution
    std::string problem;
    std::optional<double> before;
    std::optional<double> after;
};

std::vector<ChangedMark> changed_marks(const Results& before, const Results& after);

}  // namespace host
