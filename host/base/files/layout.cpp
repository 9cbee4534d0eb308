#include "base/files/layout.hpp"

#include "base/files/read_file.hpp"
#include "config.hpp"

namespace host {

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
                build / "sdk/libwarm-start.a"};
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
            installed(config::plugin_dir).parent_path() / "libwarm-start.a"};
}

}  // namespace host
