// wordexp(3) is not used: it crashes on ${X:?}, takes $1 from our own arguments, changes the
// environment for ${X:=y}, and matches quoted wildcards.
#include "base/shell_words.hpp"

#include <glob.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <memory>
#include <optional>

#include "base/error.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

bool is_among(char c, std::string_view characters) {
    return characters.find(c) != std::string::npos;
}

/// The name of a variable at the start of the text, if there is one.
std::string_view leading_name(std::string_view text) {
    const auto* const end =
        std::ranges::find_if_not(text, [](unsigned char c) { return std::isalnum(c) || c == '_'; });
    return text.find_first_of("0123456789") == 0 ? "" : std::string_view(text.begin(), end);
}

std::optional<std::string> variable(const std::string& name) {
    // A shell corrects a PWD that is missing or out of date, and so does this call.
    if (name == "PWD") {
        const std::unique_ptr<char, void (*)(void*)> folder(get_current_dir_name(), std::free);
        if (folder) return folder.get();
    }
    const char* const value = std::getenv(name.c_str());
    return value ? std::optional(value) : std::nullopt;
}

std::optional<std::string> home_of(const std::string& user) {
    if (const auto home = variable("HOME"); home && user.empty()) return home;
    const passwd* const account = user.empty() ? getpwuid(getuid()) : getpwnam(user.c_str());
    return account ? std::optional(account->pw_dir) : std::nullopt;
}

Words matching_paths(const std::string& pattern) {
    // glob recurses for each '/', and no path this long can exist.
    if (pattern.size() > PATH_MAX) return {};
    glob_t matches{};
    Words paths;
    if (glob(pattern.c_str(), 0, nullptr, &matches) == 0) {
        paths.assign(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
    }
    globfree(&matches);
    return paths;
}

/// Collects characters into words, and expands the wildcards that were not quoted.
class WordBuilder {
public:
    void add_quoted(std::string_view text) {
        started_ = true;
        text_ += text;
        for (const char c : text) {
            if (is_among(c, "\\*?[]!^-")) pattern_ += '\\';
            pattern_ += c;
        }
    }

    /// White space ends a word.
    void add_unquoted(std::string_view text) {
        for (const char c : text) {
            if (is_among(c, " \t\n")) {
                end_word();
                continue;
            }
            started_ = true;
            text_ += c;
            pattern_ += c;
            has_wildcard_ = has_wildcard_ || is_among(c, "*?[");
        }
    }

    Words finish() {
        end_word();
        return std::move(words_);
    }

private:
    void end_word() {
        const Words paths = has_wildcard_ ? matching_paths(pattern_) : Words();
        words_.insert(words_.end(), paths.begin(), paths.end());
        if (started_ && paths.empty()) words_.push_back(text_);
        text_.clear();
        pattern_.clear();
        started_ = has_wildcard_ = false;
    }

    Words words_;
    std::string text_;
    std::string pattern_;   ///< the same, with what was quoted escaped
    bool started_ = false;  ///< '' is a word, though an empty variable is not
    bool has_wildcard_ = false;
};

class CommandReader {
public:
    explicit CommandReader(std::string_view command) : command_(command), rest_(command) {}

    Words read() {
        skip_gap(" \t\n");
        if (const auto name = leading_name(rest_);
            !name.empty() && rest_.substr(name.size()).starts_with('=')) {
            throw Error("'{}' needs a shell to set {}, and none runs; put env before it", command_,
                        name);
        }
        while (!rest_.empty() && !rest_.starts_with('\n')) {
            read_word();
            skip_gap(" \t");
        }
        skip_gap(" \t\n");
        if (!rest_.empty()) refuse("a second line");
        return words_.finish();
    }

private:
    [[noreturn]] void refuse(std::string_view what) const {
        throw Error(
            "'{}' needs a shell for {}, and none runs; quote its special characters, or use "
            "sh -c '...' with absolute paths",
            command_, what);
    }

    [[noreturn]] void refuse_unclosed() const {
        throw Error("'{}' has an unclosed quote or bracket", command_);
    }

    [[nodiscard]] bool is_next(std::string_view characters) const {
        return !rest_.empty() && is_among(rest_.front(), characters);
    }

    std::string_view take(std::size_t count) {
        const auto taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool skip(std::string_view text) {
        return rest_.starts_with(text) && !take(text.size()).empty();
    }

    std::string_view take_until(std::string_view closing) {
        const auto taken = take(rest_.find(closing));
        if (!skip(closing)) refuse_unclosed();
        return taken;
    }

    /// Comments and continued lines count as blank.
    void skip_gap(std::string_view blanks) {
        while (true) {
            if (is_next("#")) {
                take(rest_.find('\n'));
            } else if (is_next(blanks)) {
                take(1);
            } else if (!skip("\\\n")) {
                return;
            }
        }
    }

    void read_word() {
        if (is_next("~")) read_home();
        while (!rest_.empty() && !is_next(" \t\n")) {
            if (is_next("|&;<>()`") || rest_.starts_with("$'") || rest_.starts_with("$\"")) {
                refuse(take(is_next("$") ? 2 : 1));
            } else if (skip("'")) {
                words_.add_quoted(take_until("'"));
            } else if (skip("\"")) {
                read_double_quoted();
            } else if (skip("$")) {
                words_.add_unquoted(read_variable());
            } else if (skip("\\")) {
                if (!skip("\n")) words_.add_quoted(rest_.empty() ? "\\" : take(1));
            } else {
                words_.add_unquoted(take(1));
            }
        }
        words_.add_unquoted(" ");
    }

    void read_home() {
        const auto prefix = rest_.substr(0, rest_.find_first_of("/ \t\n"));
        if (const auto home = home_of(std::string(prefix.substr(1)))) {
            take(prefix.size());
            words_.add_quoted(*home);
        }
    }

    void read_double_quoted() {
        words_.add_quoted("");
        while (!skip("\"")) {
            if (rest_.empty()) refuse_unclosed();
            if (is_next("`")) refuse("`");
            if (skip("$")) {
                words_.add_quoted(read_variable());
            } else if (skip("\\")) {
                if (!skip("\n")) words_.add_quoted(is_next("$`\"\\") ? take(1) : "\\");
            } else {
                words_.add_quoted(take(1));
            }
        }
    }

    /// What follows a '$'.
    std::string read_variable() {
        if (skip("{")) return expand_braces(take_until("}"));
        if (is_next("([0123456789@*#?$!-")) refuse(format("${}", take(1)));
        const std::string name(take(leading_name(rest_).size()));
        if (rest_.starts_with("\\\n")) refuse("a variable that runs on to the next line");
        return name.empty() ? "$" : variable(name).value_or("");
    }

    /// ${NAME}, and ${NAME:-TEXT} where the text is plain.
    [[nodiscard]] std::string expand_braces(std::string_view inside) const {
        const auto name = leading_name(inside);
        const auto fallback = inside.substr(name.size());
        const bool is_plain =
            fallback.starts_with(":-") && fallback.find_first_of("$`'\"\\~") == std::string::npos;
        if (name.empty() || (!fallback.empty() && !is_plain)) refuse(format("${{{}}}", inside));
        const auto value = variable(std::string(name)).value_or("");
        return value.empty() && is_plain ? std::string(fallback.substr(2)) : value;
    }

    std::string_view command_;
    std::string_view rest_;
    WordBuilder words_;
};

}  // namespace

Words split_words(const std::string& command) {
    Words words = CommandReader(command).read();
    if (words.empty()) throw Error("the command is empty");
    return words;
}

std::string shell_quote(std::string_view word) {
    const auto is_plain = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) ||
               std::string_view("-_./=:,+").find(c) != std::string::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
    return "'" + replace_all(std::string(word), "'", "'\\''") + "'";
}

}  // namespace host
