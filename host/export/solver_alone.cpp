#include "export/solver_alone.hpp"

#include <algorithm>
#include <span>

#include <ranges>
#include "base/error.hpp"
#include "export/joined_units.hpp"

namespace host {
namespace {

using Names = std::set<std::string>;
using TokenSpan = std::span<const CppToken>;

/// A declaration outside any function or class, with the comment above it; or any other line.
struct TopLevelPiece {
    CppLines lines{};
    std::vector<CppToken> tokens{};
    Names names{};  ///< that it declares; none if it has to stay in any case

    [[nodiscard]] bool starts_with(std::string_view words) const {
        return !tokens.empty() && is_listed(tokens[0].text, words);
    }
};

int depth_change(const CppToken& token) {
    return is_listed(token.text, "( [ {") ? 1 : is_listed(token.text, ") ] }") ? -1 : 0;
}

/// A variable may be there for what its initialiser does, as in `Timer timer(5);`.
bool may_go(const TopLevelPiece& piece) {
    if (std::ranges::any_of(piece.lines, &CppLine::is_directive)) return false;
    const auto& tokens = piece.tokens;
    const auto end = std::ranges::find_if(
        tokens, [](const CppToken& token) { return is_listed(token.text, "= ( {"); });
    const auto has = [&](auto first, auto last, std::string_view words) {
        return std::any_of(first, last,
                           [&](const CppToken& token) { return is_listed(token.text, words); });
    };
    if (has(tokens.begin(), end, "constexpr template using struct class enum void")) return true;
    if (end == tokens.end() || end->text != "(") {
        return has(tokens.begin(), end, "const") && !has(end, tokens.end(), "(");
    }
    const auto is_parameter = [](const CppToken& type, const CppToken& next) {
        return (type.is_name() || is_listed(type.text, "& > *")) && next.is_name();
    };
    return tokens.back().text == "}" || end[1].text == ")" ||
           std::adjacent_find(end, tokens.end(), is_parameter) != tokens.end();
}

std::vector<TopLevelPiece> top_level_pieces(const CppLines& lines) {
    std::vector<TopLevelPiece> pieces(1);
    int depth = 0;
    for (const CppLine& line : lines) {
        TopLevelPiece& piece = pieces.back();
        const bool is_first = piece.tokens.empty();
        piece.lines.push_back(line);
        piece.tokens.insert(piece.tokens.end(), line.tokens.begin(), line.tokens.end());
        if (is_first && line.tokens.empty() && !line.rest.empty()) continue;
        const bool opens_namespace = (line.at(0) == "namespace" || line.at(1) == "namespace") &&
                                     line.tokens.back().text == "{";
        if (!is_first ||
            !(line.tokens.empty() || line.is_directive() || opens_namespace || line.at(0) == "}")) {
            if (line.tokens.empty() || line.is_directive()) continue;
            for (const CppToken& token : line.tokens) depth += depth_change(token);
            if (depth > 0 ||
                !(is_listed(line.tokens.back().text, "; }") || piece.starts_with("TASKS_PLUGIN"))) {
                continue;
            }
            if (depth == 0 && may_go(piece)) piece.names = declared_names(piece.lines).all;
            depth = 0;
        }
        pieces.emplace_back();
    }
    return pieces;
}

/// What lies between the commas, within a pair of brackets.
std::vector<TokenSpan> items_in(TokenSpan bracketed, const auto& may_start_item) {
    std::vector<TokenSpan> items;
    int depth = 0;
    for (std::size_t i = 0, start = 1; i < bracketed.size() && (i == 0 || depth > 0); ++i) {
        depth += depth_change(bracketed[i]);
        const bool is_comma = depth == 1 && bracketed[i].text == "," && i + 1 < bracketed.size() &&
                              may_start_item(bracketed[i + 1].text);
        if (depth > 0 && !is_comma) continue;
        if (i > start) items.push_back(bracketed.subspan(start, i - start));
        start = i + 1;
    }
    return items;
}

std::string on_one_line(TokenSpan tokens) {
    std::string text;
    for (const CppToken& token : tokens) {
        text += (token.gap.empty() || text.empty() ? "" : " ") + token.text;
    }
    return text;
}

std::string solver_in(const TopLevelPiece& declaration, const ChosenSolver& solver) {
    const auto fields = items_in(TokenSpan(declaration.tokens).subspan(1),
                                 [](std::string_view next) { return is_listed(next, ". )"); });
    const auto field = std::ranges::find_if(
        fields, [](TokenSpan each) { return each.size() > 3 && each[1].text == "solvers"; });
    if (field == fields.end()) {
        throw Error("to export a plugin, spell out .solvers in its TASKS_PLUGIN");
    }
    const TokenSpan list = field->subspan((*field)[2].text == "=" ? 3 : 2);
    const auto entries =
        items_in(list, [](std::string_view next) { return is_listed(next, "{ }"); });
    if (list[0].text == "{" && entries.size() == solver.count) {
        return on_one_line(entries[solver.index]);
    }
    return format("std::vector<tasks::Solver>({})[{}]", on_one_line(list), solver.index);
}

void add_mentions(const CppLines& lines, Names& names) {
    for (const CppLine& line : lines) {
        for (const CppToken& token : line.tokens) names.insert(token.text);
    }
}

bool is_named_in(const TopLevelPiece& piece, const Names& names) {
    return std::ranges::any_of(piece.names, [&](const auto& name) { return names.contains(name); });
}

/// Adds what the named pieces mention, and so on.
Names with_all_they_mention(Names names, const std::vector<TopLevelPiece>& pieces) {
    for (std::size_t known = 0; std::exchange(known, names.size()) < names.size();) {
        for (const TopLevelPiece& piece : pieces) {
            if (is_named_in(piece, names)) add_mentions(piece.lines, names);
        }
    }
    return names;
}

/// Without the gaps and the empty namespaces that dropping has left.
CppLines tidied(const std::vector<TopLevelPiece>& pieces) {
    CppLines lines;
    const auto is_blank = [](const CppLine& line) {
        return line.tokens.empty() && line.rest.empty();
    };
    for (const TopLevelPiece& piece : pieces) {
        const auto last = std::ranges::find_if_not(std::views::reverse(lines), is_blank);
        if (piece.starts_with("}") && piece.tokens.size() == 1 && last != lines.rend() &&
            last->at(0) == "namespace" && last->tokens.back().text == "{") {
            lines.erase(last.base() - 1, lines.end());
        } else if (piece.lines.size() != 1 || !is_blank(piece.lines[0]) || last == lines.rbegin()) {
            lines.insert(lines.end(), piece.lines.begin(), piece.lines.end());
        }
    }
    return lines;
}

}  // namespace

CppLines solver_alone(const CppLines& plugin, const ChosenSolver& solver, Unused unused) {
    const bool redefines_int = std::ranges::any_of(plugin, [](const CppLine& line) {
        return line.directive() == "define" && line.at(2) == "int";
    });
    std::vector<TopLevelPiece> pieces = top_level_pieces(plugin);
    Names declared;
    for (TopLevelPiece& piece : pieces) {
        if (!piece.starts_with("TASKS_PLUGIN")) continue;
        add_mentions(piece.lines, declared);
        piece = {read_cpp(format("{} main() {{\n{}    return tasks::run({}{});\n}}\n",
                                 redefines_int ? "signed" : "int", solver.setup,
                                 solver_in(piece, solver),
                                 solver.is_interactive ? ", /*is_interactive=*/true" : ""))};
    }
    if (declared.empty()) throw Error("to export a plugin, start a line with its TASKS_PLUGIN");
    if (unused == Unused::kept) return tidied(pieces);

    declared = with_all_they_mention(std::move(declared), pieces);
    Names needed;
    for (TopLevelPiece& piece : pieces) {
        if (!is_named_in(piece, declared)) piece.names.clear();
        if (piece.names.empty()) add_mentions(piece.lines, needed);
    }
    needed = with_all_they_mention(std::move(needed), pieces);
    std::erase_if(pieces, [&](const TopLevelPiece& piece) {
        return !piece.names.empty() && !is_named_in(piece, needed);
    });
    return tidied(pieces);
}

}  // namespace host
