// Under --watch, a run tells the process that started it which files it depends on. It does so as
// it goes, since it may fail or be cancelled at any step. In any other run these do nothing.
#pragma once

#include "base/types.hpp"

namespace host {

/// The variable that holds the descriptor to report to. A report is a Use, an absolute path and a
/// NUL.
inline constexpr auto watcher_variable = "TASKS_WATCHER";

enum class Use : char {
    path = 'p',   ///< a file, or a folder and all below it; it need not exist yet
    cases = 'c',  ///< whatever is named like a case, directly in this folder
};

/// Call it before starting any process.
void report_used_files_if_asked();

bool is_being_watched();

/// Any thread may call these. The system's files are left out.
void note_used(const fs::path& path, Use use = Use::path);
void note_used_files(const Words& paths);

}  // namespace host
