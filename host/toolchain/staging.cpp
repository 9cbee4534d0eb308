#include "toolchain/staging.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/hash.hpp"
#include "base/read_file.hpp"
#include "base/text.hpp"
#include "base/write_file.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/source_text.hpp"

namespace host {

Staging::Staging(const SourceSet& set) {
    if (!set.language->track.empty()) {
        for (const auto& file : set.sources) read_source(file);  // for its message about UTF-16
        originals_ = set.sources;
        sources_.assign(set.sources.begin(), set.sources.end());
        return;
    }
    for (const auto& file : set.sources) sources_.push_back("./" + add_copy(set, file));
    for (const auto& file : set.owns_folder ? files_under(set.folder) : named_neighbours(set)) {
        if (std::ranges::count(set.sources, file) == 0) add_copy(set, file);
    }
}

std::string Staging::add_copy(const SourceSet& set, const fs::path& file) {
    originals_.push_back(file);
    fs::path name = file.lexically_relative(set.folder);
    const bool is_compiled = std::ranges::count(set.sources, file) > 0;
    std::string text = is_compiled ? read_source(file) : read_file(file);
    if (languages().of_file(file) == set.language) {
        const auto type =
            uses(set.language->run, "{class}") ? public_java_type(text) : std::nullopt;
        name.replace_filename(type.value_or(name.stem()) + to_lower(name.extension().native()));
    }
    copies_.try_emplace(name, normalised(std::move(text)));
    return name;
}

std::string Staging::fingerprint() const {
    std::string lines;
    for (const auto& [name, text] : copies_) lines += format("{} {}\n", hash_of(text), name);
    return lines;
}

void Staging::write_copies(const fs::path& folder) const {
    for (const auto& [name, text] : copies_) {
        fs::create_directories((folder / name).parent_path());
        create_file(folder / name, text, Durability::none);
    }
}

}  // namespace host
