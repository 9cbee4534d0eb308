#include "base/files/xdg.hpp"

#include <cstdlib>

namespace host {
namespace {

/// The specification has a relative path ignored.
std::optional<fs::path> absolute_path_in(const char* variable) {
    const char* const value = std::getenv(variable);
    if (!value || *value != '/') return std::nullopt;
    return value;
}

std::optional<fs::path> user_path(const char* variable, const char* in_home, const char* ours) {
    if (const auto chosen = absolute_path_in(variable)) return *chosen / ours;
    if (const auto home = absolute_path_in("HOME")) return *home / in_home / ours;
    return std::nullopt;
}

}  // namespace

std::optional<fs::path> user_plugin_folder() {
    return user_path("XDG_DATA_HOME", ".local/share", "tasks/plugins");
}

std::optional<fs::path> user_language_file() {
    return user_path("XDG_CONFIG_HOME", ".config", "tasks/languages.ini");
}

std::optional<fs::path> user_cache_folder() {
    return user_path("XDG_CACHE_HOME", ".cache", "tasks");
}

}  // namespace host
