#include "exporting/abbreviations.hpp"

#include <algorithm>
#include <map>

#include "base/format.hpp"
#include "base/types.hpp"

namespace host {
namespace {

/// Makes one token of each name such as std::size_t.
void join_standard_names(CppLine& line) {
    for (std::size_t i = 0; i + 3 < line.tokens.size(); ++i) {
        if (line.at(i) != "std" || line.at(i + 1) != ":") continue;
        line.tokens[i].text += "::" + line.tokens[i + 3].text;
        const auto first = line.tokens.begin() + static_cast<std::ptrdiff_t>(i);
        line.tokens.erase(first + 1, first + 4);
    }
}

/// No system header uses a name like these.
Words free_short_names(const std::map<std::string, std::size_t>& taken) {
    Words names;
    for (const char first : std::string_view("JKQWXYZ")) {
        for (const char second : std::string_view("abcdefghijklmnopqrstuvwxyz0123456789")) {
            if (!taken.contains({first, second})) names.push_back({first, second});
        }
    }
    return names;
}

}  // namespace

CppLines abbreviated(CppLines lines) {
    std::map<std::string, std::size_t> uses;
    for (CppLine& line : lines) {
        if (line.is_directive()) continue;
        join_standard_names(line);
        for (const CppToken& token : line.tokens) {
            if (token.is_name() || token.text.starts_with("std::")) ++uses[token.text];
        }
    }
    Words spare = free_short_names(uses);
    std::map<std::string, std::string> macros;
    std::string defines;
    std::string undefines;
    for (const auto& [name, count] : uses) {
        if (spare.empty()) break;
        const std::string define = format("#define {} {}\n", spare.back(), name);
        const std::string undefine = format("#undef {}\n", spare.back());
        if (count * name.size() <= count * spare.back().size() + define.size() + undefine.size()) {
            continue;
        }
        defines += define;
        undefines += undefine;
        macros[name] = spare.back();
        spare.pop_back();
    }
    CppLines result = read_cpp(defines);
    for (CppLine& line : lines) {
        for (CppToken& token : line.tokens) {
            if (!line.is_directive() && macros.contains(token.text)) {
                token.text = macros[token.text];
            }
        }
        result.push_back(std::move(line));
    }
    std::ranges::move(read_cpp(undefines), std::back_inserter(result));
    return result;
}

}  // namespace host
