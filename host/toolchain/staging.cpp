#include "toolchain/staging.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/text/hash.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/source_text.hpp"

namespace host {
namespace {

/// What to call the copy of a main source: its own stem, unless that would stop it from working.
std::string safe_stem(const Language& language, const std::string& stem) {
    if (language.name == "go") {
        const bool is_refused = stem.ends_with("_test") || stem[0] == '_' || !is_word(stem);
        return is_refused ? "go-" + stem + "-" : stem;
    }
    return language.name != "java" && is_standard_name(language, stem) ? stem + "_" : stem;
}

fs::path folder_of_all(const SourceSet& set) {
    fs::path folder = set.folder;
    for (const auto& file : set.others) {
        while (!is_within(file, folder)) folder = folder.parent_path();
    }
    return folder;
}

}  // namespace

void Copies::add(const fs::path& name, std::string bytes, bool is_executable) {
    const fs::path plain = name.lexically_normal();
    if (plain.is_absolute() || plain.empty() || *plain.begin() == "..") {
        throw Error("{} lies outside the program's folder", name.native());
    }
    if (bytes.find('\0') == std::string::npos) bytes = normalised(std::move(bytes));
    files_[plain] = {with_constants(std::move(bytes), constants_), is_executable};
}

bool Copies::could_hide(const std::string& path) const {
    return std::ranges::any_of(files_, [&](const auto& file) {
        return path.ends_with('/' + fs::path(file.first).filename().native());
    });
}

std::string Copies::fingerprint() const {
    std::string lines;
    for (const auto& [name, file] : files_) {
        lines += format("{} {} {}\n", hash_of(file.bytes), file.is_executable, name);
    }
    return lines;
}

void Copies::write(const fs::path& folder) const {
    for (const auto& [name, file] : files_) {
        fs::create_directories((folder / name).parent_path());
        create_file(folder / name, file.bytes, Durability::none);
        if (file.is_executable) fs::permissions(folder / name, fs::perms::owner_all);
    }
}

std::string with_constants(std::string bytes, const std::vector<Constant>& constants) {
    if (bytes.find('\0') != std::string::npos) return bytes;
    for (const auto& [placeholder, value] : constants) {
        bytes = replace_all(bytes, placeholder, value);
    }
    return bytes;
}

Overlay overlay_for(const Source& source, const std::string& language) {
    const auto find = [&](const std::string& name) {
        const auto found = std::ranges::find(source.overlays, name, &Overlay::language);
        return found == source.overlays.end() ? Overlay() : *found;
    };
    Overlay own = find(source.language.empty() ? language : source.language);
    if (own.language.empty()) return find("");
    for (const NamedFile& common : find("").files) {
        if (std::ranges::count(own.files, common.name, &NamedFile::name) == 0) {
            own.files.push_back(common);
        }
    }
    return own;
}

Staging::Staging(const SourceSet& set, const Source& source)
    : language_(*set.language),
      overlay_(overlay_for(source, language_.name)),
      entry_(overlay_.entry.empty() ? source.entry : overlay_.entry),
      copies_(source.constants) {
    if (!language_.track.empty() && !set.is_isolated) {
        for (const auto& file : set.sources) read_source(file);  // for its message about UTF-16
        sources_.assign(set.sources.begin(), set.sources.end());
        originals_ = sources_;
        own_main_ = set.main;
        return;
    }
    add_own_files(set);
    add_overlay();
    const bool needs_entry = set.owns_folder && !entry_.empty() && language_.main.empty();
    if (needs_entry && sources_.front() == own_main_ && !starts_program(own_main_)) {
        throw Failure("it has no file {} to start from", entry_);
    }
    // Without one of its own, Node would obey a package.json above the copies.
    if (language_.name == "javascript" && !copies_.has("package.json")) {
        copies_.add("package.json", "{}");
    }
}

void Staging::add_own_files(const SourceSet& set) {
    const fs::path top = folder_of_all(set);
    folder_ = set.folder.lexically_relative(top);
    for (const auto& file : set.others) add_other(file, file.lexically_relative(top));
    for (const auto& file : set.sources) {
        fs::path name = file.lexically_relative(top);
        if (file == set.main) {
            const bool is_single = set.sources.size() == 1;
            std::string stem = name.stem();
            if (is_single || language_.name == "go") stem = safe_stem(language_, stem);
            if (is_single && !overlay_.stem.empty()) stem = overlay_.stem;
            const bool fits = languages().of_file(file) == &language_;
            name.replace_filename(stem +
                                  (fits ? name.extension().native() : language_.extensions[0]));
        }
        sources_.push_back(add_source(file, name));
    }
    own_main_ = sources_.front();
}

void Staging::add_overlay() {
    for (const auto& [name, path] : overlay_.files) {
        if (languages().of_file(name) != &language_) {
            add_other(path, folder_ / name);
            continue;
        }
        const std::string copy = add_source(path, folder_ / name);
        const auto is_included = [&](const std::string& source) {
            const std::string& text = copies_.text(fs::path(source).lexically_normal());
            return std::ranges::count(quoted_includes(text), copy.substr(2)) > 0;
        };
        if (std::ranges::any_of(sources_, is_included)) continue;
        if (std::ranges::count(sources_, copy) == 0) sources_.push_back(copy);
        if (!starts_program(copy)) continue;
        const auto place = std::ranges::find(sources_, copy);
        std::rotate(sources_.begin(), place, place + 1);
    }
}

/// Where no entry is named, a driver is known by its name or by its main function.
bool Staging::starts_program(const std::string& name) const {
    const fs::path file = fs::path(name).lexically_normal();
    if (!entry_.empty()) {
        return file == (folder_ / entry_).lexically_normal() ||
               to_lower(file.stem().native()) == to_lower(entry_.substr(entry_.rfind('.') + 1));
    }
    return language_.main.empty() ? is_called_main(file)
                                  : has_tokens(copies_.text(file), language_.main);
}

/// Returns the name that it gets.
std::string Staging::add_source(const fs::path& file, fs::path name) {
    originals_.push_back(file);
    std::string text = read_source(file);
    if (!language_.encoding.empty()) text = as_utf8(text);
    const auto type = uses(language_.run, "{class}") ? public_java_type(text) : std::nullopt;
    const std::string extension = name.extension();
    const bool is_exact = std::ranges::count(language_.extensions, extension) > 0;
    name.replace_filename(type.value_or(name.stem()) +
                          (is_exact ? extension : to_lower(extension)));
    copies_.add(name, std::move(text));
    return "./" + name.lexically_normal().native();
}

void Staging::add_other(const fs::path& file, const fs::path& name) {
    originals_.push_back(file);
    std::string bytes = read_file(file);
    if (languages().of_file(name) != &language_) return copies_.add(name, std::move(bytes));
    if (!language_.encoding.empty()) bytes = as_utf8(bytes);
    // Only Pascal finds AID.PAS by another spelling, and only if its extension is in lower case.
    fs::path found_as = name;
    if (language_.name == "pascal") found_as.replace_extension(to_lower(name.extension().native()));
    copies_.add(found_as, std::move(bytes));
}

std::string Staging::main_class() const {
    const bool names_class = !entry_.empty() && languages().of_file(entry_) != &language_;
    return names_class ? entry_ : fs::path(sources_.front()).stem().native();
}

Words Staging::search_flags() const {
    if (overlay_.files.empty()) return {};
    return substitute(language_.search, {{"{folder}", {folder_}}});
}

}  // namespace host
