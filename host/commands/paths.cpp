#include "base/files/layout.hpp"
#include "base/system/terminal.hpp"
#include "base/text/text.hpp"
#include "commands/commands.hpp"

namespace host {

ExitCode execute(const PathsOptions& options, const Context& context) {
    const Layout layout = find_layout();
    std::vector<std::pair<std::string_view, fs::path>> places;
    if (const auto own = user_plugin_folder()) places.emplace_back("plugins", *own);
    places.insert(places.end(), {{"include", layout.include},
                                 {"sdk", layout.sdk},
                                 {"pkgconfig", layout.pkgconfig},
                                 {"cmake", layout.cmake}});
    if (const auto file = user_language_file()) places.emplace_back("languages", *file);
    if (const auto cache = user_cache_folder()) places.emplace_back("cache", *cache);
    for (const auto& folder : context.catalog().folders()) places.emplace_back("search", folder);

    std::string text;
    for (const auto& [name, path] : places) {
        if (options.name.empty()) text += format("{:<10} {}\n", name, printable(path.native()));
        if (options.name == name) text += path.native() + '\n';  // as it is, for scripts
    }
    if (text.empty()) throw Error("that is in your home folder; set HOME");
    print(text);
    return ExitCode::success;
}

}  // namespace host
