#include "base/files/executables.hpp"

#include <unistd.h>

#include <cstdlib>

#include "base/text/text.hpp"

namespace host {

bool is_executable(const fs::path& path) {
    std::error_code unknown;
    return fs::is_regular_file(path, unknown) && access(path.c_str(), X_OK) == 0;
}

std::optional<fs::path> find_on_path(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        return is_executable(name) ? std::optional(fs::absolute(name)) : std::nullopt;
    }
    const char* const path = std::getenv("PATH");
    for (const auto folder : split(path ? path : "/usr/bin:/bin", ':')) {
        if (is_executable(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
    }
    return std::nullopt;
}

}  // namespace host
