// A course's download, as a folder of files for each student.
#pragma once

#include "model/student.hpp"
#include "problems/packages.hpp"

namespace host {

struct HandedIn {
    Student student;
    fs::path folder;  ///< a copy, with its zips unpacked, and without links or tools' folders
    Words faults{};   ///< why some of it could not be read
};

/// Takes the name of a file or folder, without any extension.
using NamesAProblem = std::function<bool(const std::string&)>;

/// In the order of their names. Throws if the download itself cannot be read, or has nobody's work.
std::vector<HandedIn> open_download(const fs::path& download, const NamesAProblem& names_a_problem,
                                    PackageReader& reader, const Workspace& workspace);

}  // namespace host
