// Matches paths against patterns such as secret/{a,b}*.
#include <algorithm>
#include <string>
#include <vector>

#include "packages/shared/files.hpp"

namespace host::packages {
namespace {

/// For each length, whether the pattern so far matches that much of the path.
using Prefixes = std::vector<bool>;

void add_prefixes(Prefixes& to, const Prefixes& others) {
    for (std::size_t i = 0; i < to.size(); ++i) to[i] = to[i] || others[i];
}

void match_symbol(Prefixes& matched, char symbol, std::string_view path) {
    if (symbol == '*') {
        for (std::size_t i = 0; i < path.size(); ++i) {
            if (matched[i] && path[i] != '/') matched[i + 1] = true;
        }
        return;
    }
    for (std::size_t i = path.size(); i > 0; --i) {
        matched[i] = matched[i - 1] && path[i - 1] == symbol;
    }
    matched[0] = false;
}

/// Follows all the choices of each `{a,b}` at once, since there may be exponentially many.
Prefixes matching_prefixes(std::string_view pattern, std::string_view path) {
    struct Choice {
        Prefixes before;
        Prefixes after;
    };
    const Prefixes none(path.size() + 1);
    std::vector<Choice> open;
    Prefixes matched = none;
    matched[0] = true;
    if (pattern.ends_with('/')) pattern.remove_suffix(1);
    for (const char symbol : pattern) {
        if (symbol == '{') {
            open.push_back({matched, none});
        } else if (open.empty() || (symbol != ',' && symbol != '}' && symbol != ' ')) {
            match_symbol(matched, symbol, path);
        } else if (symbol == ',') {
            add_prefixes(open.back().after, matched);
            matched = open.back().before;
        } else if (symbol == '}') {
            add_prefixes(matched, open.back().after);
            open.pop_back();
        }
    }
    return open.empty() ? matched : none;
}

}  // namespace

bool matches(std::string_view pattern, std::string_view path) {
    return matching_prefixes(pattern, path).back();
}

bool covers(std::string_view pattern, std::string_view path) {
    const Prefixes matched = matching_prefixes(pattern, path);
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (matched[i] && path[i] == '/') return true;
    }
    return matched.back();
}

}  // namespace host::packages
