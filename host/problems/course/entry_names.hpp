// Whose work an entry of a course's download is, by its name.
#pragma once

#include "model/student.hpp"

namespace host {

struct NamedEntry {
    Student student;   ///< with a name, an id and a folder
    std::string file;  ///< what the student called it; empty for a folder of the student's files
    bool is_late = false;
};

/// Knows Moodle's NAME_ID_assignsubmission_file, and Canvas's name_LATE_ID_ID_FILE. Any other entry
/// is named after its student.
NamedEntry read_entry_name(const std::string& name, bool is_folder);

/// Without the "-1" that Canvas adds to a file which is sent again, or a browser's " (1)".
std::string without_copy_number(const std::string& stem);

}  // namespace host
