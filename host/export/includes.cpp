#include "export/includes.hpp"

#include <algorithm>

#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "toolchain/tokens.hpp"

namespace host {
namespace {

/// X, if the line is `#ifndef X` or `#if !defined(X)`.
std::string_view macro_tested_by(const CppLine& line) {
    if (line.directive() == "ifndef") return line.at(2);
    if (line.directive() != "if" || line.at(2) != "!" || line.at(3) != "defined") return "";
    return line.tokens.size() == 5 ? line.at(4) : line.tokens.size() == 7 ? line.at(5) : "";
}

}  // namespace

fs::path sdk_header(std::string_view name) {
    static const fs::path folder = fs::weakly_canonical(find_layout().include);
    return folder / name;
}

std::optional<IncludedFile> find_header(const CppLine& line, std::size_t index,
                                        const fs::path& file, const Words& searched) {
    std::string name(unquoted(line.at(index)));
    Words folders = searched;
    if (line.at(index) == "<") {
        while (++index < line.tokens.size() && line.at(index) != ">") name += line.at(index);
    } else {
        folders.insert(folders.begin(), file.parent_path());
    }
    if (name.starts_with("tasks/")) folders.push_back(sdk_header(""));
    for (const fs::path folder : folders) {
        if (!is_file(folder / name)) continue;
        const fs::path path = fs::canonical(folder / name);
        return IncludedFile{path, path.native().starts_with(sdk_header("tasks/").native())};
    }
    return std::nullopt;
}

CppLines read_cpp_file(const fs::path& file) { return read_cpp(normalised(read_file(file))); }

bool is_pragma_once(const CppLine& line) {
    return line.directive() == "pragma" && line.at(2) == "once";
}

int nesting_of(const CppLine& line) {
    return line.directive().starts_with("if") ? 1 : line.directive() == "endif" ? -1 : 0;
}

bool has_include_guard(const CppLines& lines) {
    CppLines code = lines;
    std::erase_if(code,
                  [](const auto& line) { return line.tokens.empty() || is_pragma_once(line); });
    if (code.size() < 3 || code[1].directive() != "define" ||
        code[1].at(2) != macro_tested_by(code[0])) {
        return false;
    }
    int depth = 0;
    const auto closer = std::ranges::find_if(code, [&](const CppLine& line) {
        depth += nesting_of(line);
        return depth == 0 || (depth == 1 && line.directive().starts_with("el"));
    });
    return closer == code.end() - 1;
}

}  // namespace host
