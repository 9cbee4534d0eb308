// Where the rest of tasks is, found from the executable so that an installation can be moved.
#pragma once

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
    fs::path warm_start;  ///< a static library
};

Layout find_layout();

}  // namespace host
