// C++ source as the preprocessor sees it, in a form that can be changed and written back.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace host {

struct CppToken {
    std::string gap;   ///< the white space and the comments before it
    std::string text;  ///< a name, a number, a whole literal, or one mark

    [[nodiscard]] bool is_name() const;
};

/// A logical line: it goes on past a line end in a comment or a raw string, or after a backslash.
struct CppLine {
    std::vector<CppToken> tokens{};
    std::string rest{};  ///< the white space and the comments after them

    /// Empty past the end.
    [[nodiscard]] std::string_view at(std::size_t index) const {
        return index < tokens.size() ? tokens[index].text : std::string_view();
    }
    [[nodiscard]] bool is_directive() const { return at(0) == "#"; }

    /// Such as "include"; empty for a line of code.
    [[nodiscard]] std::string_view directive() const { return is_directive() ? at(1) : ""; }
};

using CppLines = std::vector<CppLine>;

/// Whether `token` is in a list such as "struct class union".
bool is_listed(std::string_view token, std::string_view tokens);

CppLines read_cpp(std::string_view text);

std::string write_cpp(const CppLines& lines);

/// As a literal of C++ or a quoted string of YAML.
std::string in_quotes(std::string_view text);

}  // namespace host
