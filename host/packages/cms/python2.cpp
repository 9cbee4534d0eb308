// Old CMS tasks are in Python 2, and seldom say so.
#include <cctype>

#include "base/text/text.hpp"
#include "packages/cms/cms.hpp"
#include "packages/shared/programs.hpp"

namespace host::packages {
namespace {

/// The length of the string that `text` starts with, quotes included.
std::size_t python_string_length(std::string_view text) {
    const std::string triple(3, text[0]);
    const std::string quote = text.starts_with(triple) ? triple : triple.substr(2);
    std::size_t at = quote.size();
    while (at < text.size() && !text.substr(at).starts_with(quote)) at += text[at] == '\\' ? 2 : 1;
    return std::min(at + quote.size(), text.size());
}

/// Without comments, and with a 0 in place of each string.
std::string bare_python(std::string_view text) {
    std::string code;
    while (!text.empty()) {
        std::size_t length = 1;
        if (text[0] == '#') {
            length = std::min(text.find('\n'), text.size());
        } else if (text[0] == '"' || text[0] == '\'') {
            length = python_string_length(text);
            code += " 0";
        } else {
            code += text[0];
        }
        text.remove_prefix(length);
    }
    return code;
}

/// Python 3 cannot parse `print n`, and cannot run `print >>file`.
bool has_print_statement(const fs::path& file) {
    std::string code = bare_python(read_start(file, mebibyte));
    std::ranges::replace_if(code, [](char c) { return c == ':' || c == ';'; }, '\n');
    return std::ranges::any_of(split(code, '\n'), [](std::string_view statement) {
        const Words words = words_in(statement);
        if (words.size() < 2 || words[0] != "print") return false;
        const std::string& next = words[1];
        if (is_one_of(next, {"and", "as", "else", "for", "if", "in", "is", "or"})) return false;
        return std::isalnum(static_cast<unsigned char>(next[0])) != 0 || next[0] == '_' ||
               next.starts_with(">>");
    });
}

}  // namespace

Source cms_source_at(const fs::path& file) {
    Source source = source_at(file);
    if (language_of_file(file) == "python" && has_print_statement(file)) {
        source.language = "python2";
    }
    return source;
}

}  // namespace host::packages
