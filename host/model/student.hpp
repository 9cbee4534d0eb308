#pragma once

#include "base/types.hpp"

namespace host {

struct Student {
    std::string name;
    std::string id{};  ///< in the course's system, if the download tells it
    std::string
        label{};  ///< unique in the class; each of the student's solutions has it as its name
    std::string folder{};  ///< for feedback, as the course's system takes it back
    Words unsent{};        ///< the problems that earn 0 for that reason
    Words notes{};         ///< for the coach
};

struct Roster {
    Words problems{};
    std::vector<Student> students{};  ///< none unless a class was marked
};

}  // namespace host
