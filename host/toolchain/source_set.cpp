#include "toolchain/source_set.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/read_file.hpp"
#include "toolchain/source_text.hpp"

namespace host {
namespace {

std::vector<fs::path> sources_under(const fs::path& folder) {
    auto files = files_under(folder);
    std::erase_if(files, [](const fs::path& file) { return !languages().of_file(file); });
    return files;
}

bool is_called_main(const fs::path& file) {
    const auto stem = to_lower(file.stem().native());
    return stem == "main" || stem == "__main__";
}

/// In a language with no main function, a program starts at the file that no other one names.
bool is_entry_point(const fs::path& file, const std::vector<fs::path>& all) {
    const Language* const language = languages().of_file(file);
    if (!language->main.empty()) return has_tokens(read_file(file), language->main);
    if (is_called_main(file)) return true;
    return file.stem() != "__init__" && std::ranges::none_of(all, [&](const fs::path& other) {
               const bool is_within_reach =
                   file.native().starts_with((other.parent_path() / "").native());
               return other != file && is_within_reach && languages().of_file(other) == language &&
                      mentions_word(read_file(other), file.stem().native());
           });
}

fs::path choose_main(const fs::path& folder) {
    auto candidates = entry_points(folder);
    if (candidates.empty()) candidates = sources_under(folder);
    if (candidates.empty()) throw Failure("it has no source file in a known language");
    const auto named = std::ranges::find_if(candidates, is_called_main);
    return named == candidates.end() ? candidates.front() : *named;
}

}  // namespace

std::vector<fs::path> files_under(const fs::path& folder) {
    constexpr std::size_t most_files = 10'000;
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        const std::string name = entry->path().filename();
        std::error_code dangling;
        if (name.starts_with('.') || name == "__MACOSX" || name == "__pycache__") {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(dangling)) {
            files.push_back(entry->path());
        }
        if (files.size() > most_files) {
            throw Error("{} has more than {} files", folder.native(), with_commas(most_files));
        }
    }
    std::ranges::sort(files);
    return files;
}

std::vector<fs::path> entry_points(const fs::path& folder) {
    const auto all = sources_under(folder);
    std::vector<fs::path> entries;
    std::ranges::copy_if(all, std::back_inserter(entries),
                         [&](const fs::path& file) { return is_entry_point(file, all); });
    return entries;
}

SourceSet find_sources(const Source& source) {
    const fs::path path = source.path;
    const bool is_folder = fs::is_directory(path);
    const fs::path main = is_folder ? choose_main(path) : path;
    SourceSet set{
        languages().of_file(main), is_folder ? path : path.parent_path(), main, {main}, is_folder};
    if (!set.language) throw Error("no language has the extension '{}'", main.extension().native());
    if (!is_folder) return set;
    for (const auto& file : sources_under(path)) {
        if (file != main && languages().of_file(file) == set.language) set.sources.push_back(file);
    }
    return set;
}

std::vector<fs::path> named_neighbours(const SourceSet& set) {
    std::vector<fs::path> unnamed;
    std::error_code unlisted;
    for (const auto& entry : fs::directory_iterator(set.folder, unlisted)) {
        const fs::path& file = entry.path();
        const bool could_be_used =
            languages().of_file(file) == set.language ||
            std::ranges::count(set.language->includes, to_lower(file.extension().native())) > 0;
        if (could_be_used && file != set.main && entry.is_regular_file(unlisted)) {
            unnamed.push_back(file);
        }
    }
    std::ranges::sort(unnamed);
    std::vector<fs::path> named{set.main};
    for (std::size_t next = 0; next < named.size(); ++next) {
        const std::string text = read_file(named[next]);
        std::erase_if(unnamed, [&](const fs::path& file) {
            if (!mentions_word(text, file.stem().native())) return false;
            named.push_back(file);
            return true;
        });
    }
    named.erase(named.begin());
    return named;
}

std::string read_source(const fs::path& file) {
    std::string text = read_file(file);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw Failure("{} is UTF-16; save it as UTF-8", file.filename().native());
    }
    return normalised(std::move(text));
}

}  // namespace host
