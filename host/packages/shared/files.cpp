// Lists a package's folders, and reads its files of settings.
#include "packages/shared/files.hpp"

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/text/units.hpp"

namespace host::packages {

std::vector<fs::path> entries_of(const fs::path& folder) {
    if (!is_folder(folder)) return {};
    std::error_code failure;
    auto entries = visible_entries(folder, failure);
    if (failure) throw Error("cannot list {}: {}", folder.native(), failure.message());
    std::erase_if(entries, [](const fs::path& entry) {
        const std::string name = entry.filename();
        return name.starts_with('-') || name == "__pycache__";
    });
    return entries;
}

std::vector<NamedFile> files_below(const fs::path& folder) {
    // The count also ends a walk through links that form a loop.
    constexpr std::size_t most_entries = 10'000;
    std::vector<NamedFile> files;
    std::vector<fs::path> entries = entries_of(folder);
    for (std::size_t next = 0; next < entries.size(); ++next) {
        const fs::path entry = entries[next];
        if (is_file(entry)) files.push_back({entry.lexically_relative(folder), entry});
        std::ranges::move(entries_of(entry), std::back_inserter(entries));
        if (entries.size() > most_entries) {
            throw Error("{} has more than {} files", folder.native(), with_commas(most_entries));
        }
    }
    return files;
}

std::optional<fs::path> path_within(const fs::path& root, const fs::path& name) {
    const fs::path plain = name.lexically_normal();
    if (plain.empty() || plain.is_absolute() || *plain.begin() == "..") return std::nullopt;
    return root / plain;
}

std::string read_settings(const fs::path& file) {
    constexpr std::uint64_t largest = 4 * mebibyte;
    if (!is_file(file)) throw Error("{} is not a file", file.native());
    if (fs::file_size(file) > largest) {
        throw Error("{} is larger than {}", file.native(), format_bytes(largest));
    }
    return normalised(read_file(file));
}

Words words_in(std::string_view text) {
    Words words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        words.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
        text.remove_prefix(words.back().size());
    }
    return words;
}

}  // namespace host::packages
