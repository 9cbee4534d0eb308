// The part of the SDK that an exported program carries, made small.
// This relies on how the SDK is formatted: no line holds parts of two declarations.
#include <algorithm>
#include <set>
#include <utility>

#include "export/includes.hpp"
#include "export/standalone.hpp"

namespace host {
namespace {

class HeaderJoiner {
public:
    void add(const fs::path& header) {
        if (!added_.insert(header).second) return;
        const CppLines own = read_cpp_file(header);
        int conditions = has_include_guard(own) ? -1 : 0;
        for (const CppLine& line : own) {
            conditions += nesting_of(line);
            if (line.tokens.empty() || is_pragma_once(line)) continue;
            if (const auto other = find_included(line, header)) {
                add(other->path);
                continue;
            }
            const bool is_repeated = line.directive() == "include" && conditions == 0 &&
                                     !added_.insert(write_cpp({line}, Spacing::compact)).second;
            if (!is_repeated) add_line(line);
        }
    }

    CppLines lines;

private:
    /// The plugin has been built already, so the SDK's assertions are known to hold.
    void add_line(const CppLine& line) {
        in_assertion_ = in_assertion_ || line.at(0) == "static_assert";
        if (!in_assertion_) return lines.push_back(line);
        in_assertion_ = line.tokens.back().text != ";";
    }

    std::set<std::string> added_;
    bool in_assertion_ = false;
};

/// Keeps only the branch that is taken of each `#ifdef` and `#ifndef` of `macro`. Those hold no
/// other conditions.
CppLines with_condition_settled(const CppLines& lines, std::string_view macro, bool is_defined) {
    CppLines kept;
    bool is_inside = false;
    bool is_taken = true;
    for (const CppLine& line : lines) {
        if (nesting_of(line) > 0 && line.at(2) == macro) {
            is_inside = true;
            is_taken = is_defined == (line.directive() == "ifdef");
        } else if (is_inside && line.directive() == "else") {
            is_taken = !is_taken;
        } else if (is_inside && line.directive() == "endif") {
            is_inside = false;
        } else if (is_taken || !is_inside) {
            kept.push_back(line);
        }
    }
    return kept;
}

/// One declaration in a namespace or a class, or the line that opens or closes one of those.
struct SdkPiece {
    CppLines lines{};
    std::string function{};  ///< its name, if it is one that is only ever called by name
};

/// The function that the lines declare or define, if any.
std::string function_named_in(const CppLines& lines) {
    const bool has_body = lines.back().tokens.back().text == "}";
    std::string name;
    std::string_view previous;
    for (const CppLine& line : lines) {
        for (const CppToken& token : line.tokens) {
            if (is_listed(token.text, "operator override ~")) return "";
            const bool is_data = (name.empty() && is_listed(token.text, "using extern =")) ||
                                 (previous == "(" && token.text == "*") || token.text == "{";
            if (is_data && !has_body) return "";
            if (is_listed(token.text, "{ ;")) {
                return is_listed(name, "requires decltype sizeof") ? "" : name;
            }
            if (token.text == "(" && name.empty()) name = previous;
            previous = token.text;
        }
    }
    return "";
}

std::vector<SdkPiece> pieces_of(const CppLines& lines) {
    std::vector<SdkPiece> pieces(1);
    std::ptrdiff_t depth = 0;
    for (const CppLine& line : lines) {
        SdkPiece& piece = pieces.back();
        piece.lines.push_back(line);
        const bool is_scope_edge =
            depth == 0 &&
            (line.is_directive() ||
             is_listed(line.at(0), "namespace class struct extern public private protected }"));
        if (!is_scope_edge) {
            depth += std::ranges::count(line.tokens, "{", &CppToken::text) -
                     std::ranges::count(line.tokens, "}", &CppToken::text);
            if (depth > 0 || !is_listed(line.tokens.back().text, "; }")) continue;
            piece.function = function_named_in(piece.lines);
        }
        pieces.emplace_back();
    }
    return pieces;
}

CppLines without_unused_functions(const CppLines& lines, const CppLines& user) {
    const std::vector<SdkPiece> pieces = pieces_of(lines);
    std::set<std::string> used{""};
    const auto note = [&](const CppLines& code) {
        for (const CppLine& line : code) {
            for (const CppToken& token : line.tokens) used.insert(token.text);
        }
    };
    note(user);
    CppLines kept;
    for (std::size_t known = 0; std::exchange(known, used.size()) < used.size();) {
        kept.clear();
        for (const SdkPiece& piece : pieces) {
            if (!used.contains(piece.function)) continue;
            note(piece.lines);
            kept.insert(kept.end(), piece.lines.begin(), piece.lines.end());
        }
    }
    return kept;
}

}  // namespace

CppLines sdk_code(const std::vector<fs::path>& headers, const CppLines& user, SdkUse use) {
    HeaderJoiner joiner;
    for (const auto& header : headers) joiner.add(header);
    return without_unused_functions(
        with_condition_settled(joiner.lines, "TASKS_SOLVERS_ONLY", use == SdkUse::solvers_only),
        user);
}

}  // namespace host
