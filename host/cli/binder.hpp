// Binds CLI11 options to typed fields. Values are parsed here, strictly: CLI11 would read 010 as
// eight.
#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <functional>
#include <limits>

#include "base/error.hpp"
#include "base/shell_words.hpp"
#include "base/text/text.hpp"
#include "cli/grammar.hpp"
#include "commands/shared/options.hpp"
#include "toolchain/commands.hpp"

namespace host::cli {

/// How an option's value is written. `parse` gives nothing for text that is not `wanted`.
template <class T>
struct Value {
    std::string name;
    std::string wanted;
    std::function<std::optional<T>(const std::string&)> parse;
    bool may_be_in_a_file = true;
};

/// A word that starts with -- is refused: it is the next option, and the value was forgotten.
inline Value<std::string> text(const char* name) {
    return {name, format("a {}", name), [](const std::string& word) {
                return word.empty() || word.starts_with("--") ? std::nullopt : std::optional(word);
            }};
}

/// A file or folder to write. No tasks.toml can name one, since it may have come from a stranger.
inline Value<std::string> output(const char* name) {
    Value<std::string> value = text(name);
    value.may_be_in_a_file = false;
    return value;
}

inline Value<Words> compiler_flags() {
    return {"FLAGS", "a compiler's flags, with no source among them", [](const std::string& line) {
                if (trimmed(line).empty()) return std::optional(Words());
                const Words flags = with_absolute_paths(split_words(line), fs::current_path());
                const auto is_source = [](const auto& flag) {
                    return !flag.starts_with('-') && languages().of_file(flag);
                };
                return std::ranges::any_of(flags, is_source) ? std::nullopt : std::optional(flags);
            }};
}

inline Value<std::string> one_of(const Words& choices) {
    return {join(choices, "|"), "one of " + join(choices, ", "), [=](const std::string& word) {
                return std::ranges::count(choices, word) > 0 ? std::optional(word) : std::nullopt;
            }};
}

inline Value<std::string> file_stem() {
    return {"NAME", "a name with no '/'", [](const std::string& word) {
                return word.empty() || word.find('/') != std::string::npos ? std::nullopt
                                                                           : std::optional(word);
            }};
}

inline Value<std::uint64_t> whole(const char* name, std::uint64_t least,
                                  std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) {
    const bool bounded = most < std::numeric_limits<std::uint64_t>::max();
    return {name,
            format("a whole number from {}{}", least, bounded ? format(" to {}", most) : " up"),
            [=](std::string_view word) -> std::optional<std::uint64_t> {
                std::uint64_t number = 0;
                const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
                if (error != std::errc() || end != word.end() || number < least || number > most) {
                    return std::nullopt;
                }
                return number;
            }};
}

inline Value<double> not_negative(const char* name, std::string_view suffix = "") {
    return {name, "a number, 0 or more", [=](std::string_view word) {
                if (word.ends_with(suffix)) word.remove_suffix(suffix.size());
                const auto number = parse_number(word);
                return number >= 0.0 ? number : std::nullopt;
            }};
}

/// From 1 up, a relative error lets almost any number pass, so it is surely a slip.
inline Value<double> tolerance() {
    return {"EPS", "a number from 0 to below 1, such as 1e-6", [](std::string_view word) {
                const auto number = parse_number(word);
                return number >= 0.0 && number < 1.0 ? number : std::nullopt;
            }};
}

inline Value<double> duration() { return {"T", "a duration such as 500ms or 2s", parse_seconds}; }
inline Value<std::uint64_t> amount() { return {"SIZE", "a size such as 256M or 1G", parse_bytes}; }

inline Value<TimeFactor> time_factor() {
    return {"LANGUAGE=N", "a known language and a factor of 1 to 100, such as python=3",
            [](const std::string& word) -> std::optional<TimeFactor> {
                const auto parts = split(word, '=');
                const Language* const language = languages().named(to_lower(parts[0]));
                const double factor = parts.size() == 2 ? parse_number(parts[1]).value_or(0) : 0;
                if (!language || !language->dialect.empty() || factor < 1 || factor > 100) {
                    return std::nullopt;
                }
                return TimeFactor{language->name, factor};
            }};
}

inline Value<Protocol> protocol() {
    const auto named = one_of({protocol_names.begin(), protocol_names.end()});
    return {named.name, named.wanted, [](const std::string& word) -> std::optional<Protocol> {
                const auto* const found = std::ranges::find(protocol_names, word);
                if (found == protocol_names.end()) return std::nullopt;
                return static_cast<Protocol>(found - protocol_names.begin());
            }};
}

inline Value<Shard> shard() {
    return {"K/N", "a share such as 2/8, counting from 1",
            [](const std::string& word) -> std::optional<Shard> {
                const auto parts = split(word, '/');
                if (parts.size() != 2) return std::nullopt;
                const auto count = whole("N", 1, most_shards).parse(std::string(parts[1]));
                const auto number = whole("K", 1, count.value_or(0)).parse(std::string(parts[0]));
                return count && number ? std::optional(Shard{*number, *count}) : std::nullopt;
            }};
}

/// CLI11 gives meanings to `[a,b]`, `{}`, `%%` and `++`, which vary with its version. So such a
/// word goes through it with a NUL at its end, which no real argument can have.
inline std::string shielded(const std::string& word) {
    const bool is_at_risk =
        !word.empty() && std::string_view("]}%+").find(word.back()) != std::string_view::npos;
    return is_at_risk ? word + '\0' : word;
}

inline std::string unshielded(const std::string& word) { return word.substr(0, word.find('\0')); }

class Binder {
public:
    explicit Binder(CLI::App& app, std::string_view heading = section::common)
        : app_(&app), heading_(heading) {}

    /// A binder whose options are listed under that heading in the help.
    [[nodiscard]] Binder under(std::string_view heading) const { return Binder(*app_, heading); }

    CLI::Option* flag(const char* names, bool& field, const char* help) const {
        return app_->add_flag_callback(
                       names, [&field] { field = true; }, help)
            ->group(std::string(heading_));
    }

    /// A name with no dash is a positional. A list of values takes any number of them.
    template <class Field, class T>
    CLI::Option* bind(const std::string& names, Field& field, const Value<T>& value,
                      const char* help) const {
        constexpr bool repeats = is_a<Field, std::vector> && !std::is_same_v<Field, T>;
        return add(names, value.name, help, repeats,
                   [&field, value](const std::string& name, const std::string& word) {
                       auto parsed = value.parse(word);
                       if (!parsed) {
                           throw Error("{} must be {}, found '{}'", name, value.wanted, word);
                       }
                       if constexpr (repeats) {
                           field.push_back(std::move(*parsed));
                       } else if constexpr (is_a<Field, std::optional>) {
                           field = std::move(parsed);
                       } else {
                           field = std::move(*parsed);
                       }
                   })
            ->configurable(value.may_be_in_a_file);
    }

    /// An option that takes all the values that follow it.
    template <class T>
    void bind_list(const std::string& names, std::vector<T>& field, const Value<T>& value,
                   const char* help) const {
        bind(names, field, value, help)->expected(1, endless);
    }

private:
    static constexpr int endless = 1 << 24;

    CLI::Option* add(
        const std::string& names, const std::string& value_name, const char* help, bool repeats,
        const std::function<void(const std::string&, const std::string&)>& store) const {
        const auto name = names.substr(names.rfind(',') + 1);
        CLI::Option* option =
            app_->add_option(names, CLI::callback_t([=](const CLI::results_t& words) {
                                 if (!repeats && words.size() > 1) {
                                     throw Error("{} can be given only once", name);
                                 }
                                 for (const auto& word : words) store(name, unshielded(word));
                                 return true;
                             }),
                             help);
        option->group(std::string(heading_))
            ->type_name(value_name)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        // CLI11 stops giving words to a positional once it has its minimum, so that is made huge.
        // With TakeAll, fewer are no error.
        if (repeats && option->get_positional()) option->expected(endless, endless);
        return option;
    }

    CLI::App* app_;
    std::string_view heading_;
};

/// Without the options of the command's parent, which newer versions of CLI11 list too.
inline std::vector<const CLI::Option*> own_options(const CLI::App& app) {
    auto options = app.get_options();
    if (const CLI::App* const parent = app.get_parent()) {
        for (const CLI::Option* inherited : parent->get_options()) std::erase(options, inherited);
    }
    return options;
}

/// The options that the user gave, with their values as they were typed.
inline std::vector<TypedOption> typed_options(const CLI::App& command) {
    std::vector<TypedOption> typed;
    for (const CLI::App* app : {command.get_parent(), &command}) {
        for (const CLI::Option* option : own_options(*app)) {
            if (option->get_positional()) continue;
            const bool is_flag = option->get_items_expected_max() == 0;
            for (const auto& value : option->results()) {
                typed.push_back({option->get_name(), is_flag ? Path() : unshielded(value)});
            }
        }
    }
    return typed;
}

}  // namespace host::cli
