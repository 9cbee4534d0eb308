#include "base/files/file_system.hpp"

#include <algorithm>

namespace host {

std::vector<fs::path> visible_entries(const fs::path& folder) {
    std::error_code ignored;
    return visible_entries(folder, ignored);
}

std::vector<fs::path> visible_entries(const fs::path& folder, std::error_code& failure) {
    std::vector<fs::path> entries;
    for (fs::directory_iterator entry(folder, failure), end; entry != end;
         entry.increment(failure)) {
        const std::string name = entry->path().filename();
        if (!name.starts_with('.') && name != "__MACOSX") entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

}  // namespace host
