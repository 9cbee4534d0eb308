// Where the rest of tasks is, found from the executable so that an installation can be moved.
#pragma once

#include <optional>

#include "base/types.hpp"

namespace host {

struct Layout {
    fs::path executable;
    fs::path plugins;
    fs::path include;
    fs::path sdk;  ///< holds exports.map, embed-samples and templates/
    fs::path pkgconfig;
    fs::path cmake;
    fs::path package_reader;
    fs::path listener;
    fs::path warm_start;  ///< a static library
    fs::path warm_start_script;
    fs::path draws_script;
};

Layout find_layout();

// The user's own folders for tasks, by the XDG specification. Each is absent if the user has no
// home.

std::optional<fs::path> user_plugin_folder();
std::optional<fs::path> user_language_file();
std::optional<fs::path> user_cache_folder();

}  // namespace host
