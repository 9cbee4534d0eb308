#include "base/files/used_files.hpp"

#include <fcntl.h>

#include <cstdlib>
#include <mutex>

#include "base/files/file_system.hpp"
#include "base/system/descriptor.hpp"
#include "base/text/format.hpp"
#include "base/text/units.hpp"

namespace host {
namespace {

int watcher = -1;

void tell_watcher(const std::string& reports) {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    write_all(watcher, reports, "the watcher");
}

}  // namespace

void report_used_files_if_asked() {
    const char* const number = std::getenv(watcher_variable);
    if (!number) return;
    watcher = static_cast<int>(parse_number(number).value_or(-1));
    unsetenv(watcher_variable);
    if (fcntl(watcher, F_SETFD, FD_CLOEXEC) != 0) watcher = -1;
}

bool is_being_watched() { return watcher >= 0; }

void note_used(const fs::path& path, Use use) {
    if (is_being_watched()) {
        tell_watcher(
            format("{}{}{}", static_cast<char>(use), fs::absolute("." / path).native(), '\0'));
    }
}

void note_used_files(const Words& paths) {
    if (!is_being_watched()) return;
    std::string reports;
    for (const auto& path : paths) {
        const bool is_the_systems = path.starts_with("/lib") ||
                                    (path.starts_with("/usr/") && !path.starts_with("/usr/src/"));
        if (is_the_systems || !path.starts_with('/') || is_folder(path)) continue;
        reports += format("{}{}{}", static_cast<char>(Use::path), path, '\0');
    }
    tell_watcher(reports);
}

}  // namespace host
