#include "base/files/layout.hpp"

#include <cstdlib>

#include "base/files/read_file.hpp"
#include "config.hpp"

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

Layout find_layout() {
    const auto executable = fs::read_symlink("/proc/self/exe");
    const auto folder = executable.parent_path();

    // Only a build tree has this file. It names the SDK's source folder.
    std::error_code unknown;
    if (const auto marker = folder / "uninstalled-sdk"; fs::exists(marker, unknown)) {
        const auto build = folder.parent_path();
        const std::string line = read_file(marker);
        const fs::path sdk = line.substr(0, line.find('\n'));
        return {executable,
                build / "plugins",
                sdk / "include",
                sdk,
                build / "sdk",
                build / "sdk",
                folder / "packages/tasks-package",
                folder / "listen/tasks-listen",
                build / "host/libwarm-start.a",
                sdk.parent_path() / "host/process/warm/warm_start.py",
                sdk.parent_path() / "host/generate/draws.py"};
    }
    const auto installed = [&](std::string_view place) {
        const auto from_bin = fs::path(place).lexically_relative(config::bin_dir);
        return (folder / from_bin).lexically_normal();
    };
    return {executable,
            installed(config::plugin_dir),
            installed(config::include_dir),
            installed(config::sdk_dir),
            installed(config::pkgconfig_dir),
            installed(config::cmake_dir),
            installed(config::helper_dir) / "tasks-package",
            installed(config::helper_dir) / "tasks-listen",
            installed(config::private_dir) / "libwarm-start.a",
            installed(config::private_dir) / "warm_start.py",
            installed(config::private_dir) / "draws.py"};
}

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
