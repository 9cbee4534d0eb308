#include "problems/solutions/links.hpp"

#include <algorithm>
#include <map>

#include "toolchain/folder_program.hpp"

namespace host {
namespace {

/// The folders from `top` down to `current` are real ones in the scratch folder. All else is links.
class Mirror {
public:
    Mirror(fs::path top, fs::path current) : top_(std::move(top)), current_(std::move(current)) {}

    void add(const fs::path& path) {
        fs::path place = current_;
        for (const auto& part : path) {
            if (part == "." || part.empty()) continue;
            place = part == ".." ? place.parent_path() : place / part;
            if (!is_within(current_, place)) return link(place);
        }
        link_all_in(place);
    }

    std::map<std::string, std::string> links;

private:
    void link(const fs::path& target) { links[target.lexically_relative(top_)] = target; }

    void link_all_in(const fs::path& folder) {
        std::error_code unlisted;
        for (const auto& entry : fs::directory_iterator(folder, unlisted)) {
            if (is_within(current_, entry)) {
                link_all_in(entry);
            } else {
                link(entry);
            }
        }
    }

    fs::path top_;
    fs::path current_;
};

}  // namespace

void link_paths(const Words& paths, const fs::path& current_folder, CommandLine& command) {
    if (paths.empty()) return;
    fs::path top = current_folder;
    for (const auto& path : paths) {
        fs::path reached = current_folder;
        for (const auto& part : fs::path(path).lexically_normal()) {
            if (part == "..") reached = reached.parent_path();
        }
        if (is_within(top, reached)) top = reached;
    }
    Mirror mirror(top, current_folder);
    for (const auto& path : paths) mirror.add(path);
    std::vector<Link> links;
    links.reserve(mirror.links.size());
    for (const auto& [name, target] : mirror.links) links.push_back({name, target});
    command.links = std::make_shared<const std::vector<Link>>(std::move(links));
    if (top != current_folder) command.working_folder = current_folder.lexically_relative(top);
}

}  // namespace host
