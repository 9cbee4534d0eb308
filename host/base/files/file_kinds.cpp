#include "base/files/file_kinds.hpp"

#include <strings.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "base/files/file_system.hpp"
#include "base/text/text.hpp"

namespace host {

std::string_view file_name_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view folder_of(std::string_view path) {
    const auto slash = path.rfind('/');
    return path.substr(0, slash == std::string::npos ? 0 : slash);
}

std::string_view without_txt(std::string_view name) {
    const auto [stem, last] = split_ending(name);
    return last != name && is_any_case_of(last, {"txt"}) ? stem : name;
}

bool is_within(const fs::path& path, const fs::path& folder) {
    return (path / "").native().starts_with((folder / "").native());
}

SplitName split_ending(std::string_view name) {
    const auto dot = name.rfind('.');
    if (dot == std::string::npos) return {"", name};
    return {name.substr(0, dot), name.substr(dot + 1)};
}

bool is_any_case_of(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::ranges::any_of(choices, [&](std::string_view choice) {
        return word.size() == choice.size() &&
               strncasecmp(word.data(), choice.data(), word.size()) == 0;
    });
}

bool has_digit(std::string_view name) {
    return name.find_first_of("0123456789") != std::string::npos;
}

bool is_notes_file(std::string_view name) {
    return is_any_case_of(name.substr(0, 6), {"readme"}) ||
           is_any_case_of(without_txt(name), {"changelog", "cmakelists", "copying", "input_format",
                                              "licence", "license", "makefile", "md5sums", "notes",
                                              "output_format", "sha256sums", "statement", "todo"});
}

FileKind kind_of_file(std::string_view name) {
    if (is_notes_file(name) || name.ends_with('~') || name.ends_with('#')) return FileKind::other;
    const auto [stem, last] = split_ending(name);
    if (stem.empty()) return FileKind::unknown;
    if (is_any_case_of(last, {"a", "ans", "dat", "in", "ok", "out"})) return FileKind::case_data;
    if (is_any_case_of(last, {"h", "hh", "hpp", "hxx", "inc"})) return FileKind::header;
    const bool is_code = is_any_case_of(
        last, {"bat", "c",  "c++",   "cc",  "cmd",  "cpp",   "cs", "cxx",   "d",   "dpr", "exe",
               "go",  "hs", "ipynb", "jar", "java", "jl",    "js", "kt",    "lua", "ml",  "pas",
               "php", "pl", "py",    "rb",  "rs",   "scala", "sh", "swift", "ts"});
    if (is_code || archive_stem(name)) return FileKind::program;
    const bool is_document =
        is_any_case_of(last, {"aux",  "css",  "csv", "desc", "doc", "docx", "gif", "hint", "htm",
                              "html", "jpeg", "jpg", "md",   "ods", "odt",  "pdf", "png",  "pptx",
                              "ps",   "rst",  "rtf", "svg",  "tex", "tsv",  "xls", "xlsx"});
    const bool is_settings =
        is_any_case_of(last, {"cbp",    "cfg",  "cmake", "conf",    "db",     "depend", "filters",
                              "gradle", "iml",  "ini",   "json",    "layout", "lock",   "mod",
                              "sln",    "toml", "user",  "vcxproj", "xml",    "yaml",   "yml"});
    const bool is_by_product =
        is_any_case_of(last, {"bak", "class", "diff", "dll", "err", "log", "md5", "o", "obj", "old",
                              "orig", "partial", "ppu", "pyc", "sha256", "so", "swp", "tmp"});
    return is_document || is_settings || is_by_product ? FileKind::other : FileKind::unknown;
}

std::optional<std::string_view> archive_stem(std::string_view path) {
    const auto [stem, last] = split_ending(path);
    if (stem.empty() || !is_any_case_of(last, {"7z", "bz2", "gz", "lz", "lzma", "rar", "tar",
                                               "tbz2", "tgz", "txz", "xz", "zip", "zst"})) {
        return std::nullopt;
    }
    const auto inner = split_ending(stem);
    return !inner.stem.empty() && is_any_case_of(inner.last, {"tar"}) ? inner.stem : stem;
}

bool is_program_file(const std::string& path) {
    std::array<char, 4> bytes{};
    std::ifstream(path).read(bytes.data(), bytes.size());
    const std::string_view start(bytes.data(), bytes.size());
    return start == "\177ELF" || start.starts_with("#!/") || start == "#! /";
}

std::string hint_at_similar(const fs::path& missing) {
    Words names;
    for (const auto& entry : visible_entries("." / missing.parent_path())) {
        names.push_back(entry.filename());
    }
    const std::string hint = suggest(missing.filename().native(), names);
    return hint.ends_with('?') ? "; " + hint : "";
}

}  // namespace host
