// The names that a C++ file declares outside its functions and classes, as far as its text shows.
#include "export/joined_units.hpp"

namespace host {
namespace {

bool is_keyword(std::string_view word) {
    return word.starts_with("__") ||
           is_listed(word,
                     "alignas auto bool char class const decltype double enum final float int long "
                     "noexcept operator override requires short signed struct union unsigned void");
}

/// Reads one declaration at a time, and steps over whatever is in brackets.
class DeclarationReader {
public:
    explicit DeclarationReader(const CppLines& lines) {
        for (const CppLine& line : lines) {
            if (line.is_directive()) continue;
            code_.tokens.insert(code_.tokens.end(), line.tokens.begin(), line.tokens.end());
        }
    }

    DeclaredNames read() {
        while (!at_end()) read_namespace(false);
        return names_;
    }

private:
    struct Declaration {
        bool is_own = false;
        bool is_constant = false;
        bool is_extern = false;
        bool is_class = false;
        bool is_enum = false;
        bool is_function = false;
        bool is_past_name = false;  ///< as in an initialiser, or a list of base classes
    };

    [[nodiscard]] bool at_end() const { return next_ >= code_.tokens.size(); }
    [[nodiscard]] std::string_view peek(std::size_t ahead = 0) const {
        return code_.at(next_ + ahead);
    }

    void read_namespace(bool is_unnamed) {
        while (!at_end() && peek() != "}") {
            if (peek() == "inline" && peek(1) == "namespace") ++next_;
            if (peek() == "namespace" || (peek() == "extern" && peek(2) == "{")) {
                const bool has_no_name = peek(1) == "{";
                while (!at_end() && !is_listed(peek(), "{ ;")) ++next_;
                if (code_.at(next_++) == "{") read_namespace(is_unnamed || has_no_name);
            } else {
                read_declaration(is_unnamed);
            }
        }
        ++next_;
    }

    void read_declaration(bool is_unnamed) {
        Declaration state{.is_own = is_unnamed};
        const std::size_t start = next_;
        while (!at_end() && !is_listed(peek(), "; }")) {
            if (peek() == "{") {
                read_body(state);
                if (state.is_function) return;
            } else if (peek() == "<" && !state.is_past_name) {
                skip_brackets("<", ">");
            } else if (is_listed(peek(), "( [")) {
                const bool is_macro_call = peek() == "(" && next_ == start + 1;
                state.is_function = state.is_function || (peek() == "(" && !state.is_past_name);
                skip_brackets("( [", ") ]");
                if (is_macro_call) return;
            } else {
                read_token(state, next_ == start);
            }
        }
        if (peek() == ";") ++next_;
    }

    void read_token(Declaration& state, bool is_first) {
        const std::string_view word = peek();
        const std::string_view before = code_.at(next_ - 1);
        const bool is_name = code_.tokens[next_++].is_name() && !is_keyword(word);
        if (is_listed(word, "= operator") || (word == ":" && peek() != ":" && before != ":")) {
            state.is_past_name = true;
        }
        if (word == "," && !state.is_class && !state.is_function) state.is_past_name = false;
        state.is_function = state.is_function || word == "operator";
        state.is_class = state.is_class || is_listed(word, "struct class union");
        state.is_enum = state.is_enum || word == "enum";
        state.is_extern = state.is_extern || word == "extern";
        state.is_constant = state.is_constant || word == "const";
        state.is_own = state.is_own || is_listed(word, "static constexpr typedef using");
        if (!is_name || is_first || state.is_past_name || is_listed(before, ": namespace") ||
            !is_listed(peek(), "( [ { = ; , :") || peek(1) == ":") {
            return;
        }
        names_.all.emplace(word);
        const bool is_own = state.is_own || is_listed(before, "struct class union enum") ||
                            (state.is_constant && peek() != "(");
        if (is_own && !state.is_extern) names_.own.emplace(word);
    }

    void read_body(Declaration& state) {
        const std::size_t start = next_;
        skip_brackets("{", "}");
        if (state.is_function || (!state.is_class && !state.is_enum)) return;
        for (std::size_t i = start + 1; i < next_; ++i) {
            if (!code_.tokens[i].is_name()) continue;
            if (state.is_enum && !state.is_class && is_listed(code_.at(i - 1), "{ ,")) {
                names_.all.emplace(code_.at(i));
                names_.own.emplace(code_.at(i));
            } else if (!is_listed(code_.at(i - 1), ". :")) {
                names_.in_classes.emplace(code_.at(i));
            }
        }
        state.is_class = state.is_enum = state.is_past_name = false;
    }

    void skip_brackets(std::string_view openers, std::string_view closers) {
        std::size_t depth = 0;
        do {
            if (openers == "<" && is_listed(peek(), "( [")) {
                skip_brackets("( [", ") ]");
                continue;
            }
            if (is_listed(peek(), openers)) ++depth;
            if (is_listed(peek(), closers)) --depth;
            ++next_;
        } while (depth > 0 && !at_end());
    }

    CppLine code_;
    std::size_t next_ = 0;
    DeclaredNames names_;
};

}  // namespace

DeclaredNames declared_names(const CppLines& lines) { return DeclarationReader(lines).read(); }

void rename_declared(CppLines& lines, const DeclaredNames& declared, const std::string& from,
                     const std::string& to) {
    for (CppLine& line : lines) {
        if (line.is_directive() && line.directive() != "define") continue;
        for (std::size_t i = line.is_directive() ? 2 : 0; i < line.tokens.size(); ++i) {
            if (line.at(i) != from) continue;
            const bool is_member = (line.at(i - 1) == "." && line.at(i - 2) != ".") ||
                                   (line.at(i - 1) == ">" && line.at(i - 2) == "-" &&
                                    line.at(i - 3) != "-" && line.tokens[i].gap.empty());
            const bool is_librarys =
                line.at(i - 1) == ":" && is_listed(line.at(i - 3), "std ranges tasks");
            if (is_librarys || (is_member && !declared.in_classes.contains(from))) continue;
            line.tokens[i].text = to;
        }
    }
}

}  // namespace host
