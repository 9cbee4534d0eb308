#include "cli/settings_file.hpp"

#include <sys/stat.h>
#include <toml++/toml.h>
#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/shell_words.hpp"
#include "base/text/units.hpp"
#include "toolchain/commands.hpp"

namespace host::cli {
namespace {

/// A file can name programs to run, and anyone may leave one in a folder such as /tmp.
void require_own(const fs::path& file) {
    for (const auto ask : {lstat, stat}) {
        struct stat status{};
        if (ask(file.c_str(), &status) != 0) throw_errno("read", file.native());
        if (status.st_uid == geteuid()) continue;
        throw Error("{} belongs to another user, so it is not obeyed; work on a copy of your own",
                    file.native());
    }
}

toml::table parse_toml(const fs::path& file) {
    constexpr std::size_t longest = mebibyte / 16;
    if (fs::file_size(file) > longest) {
        throw Error("{} is larger than {}", file.native(), format_bytes(std::uint64_t{longest}));
    }
    const std::string text = read_file(file);
    if (mentions(text, std::string_view("\0", 1))) {
        throw Error("{} is not UTF-8; save it as that", file.native());
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw Error(R"({}:{}: {}; a line is like time-limit = "2s")", file.native(),
                    error.source().begin.line, error.description());
    }
}

std::string as_typed(const toml::node& value, const FileSetting& setting) {
    if (const auto* const text = value.as_string()) return text->get();
    if (const auto* const whole = value.as_integer()) return std::to_string(whole->get());
    if (const auto* const real = value.as_floating_point()) return format("{}", real->get());
    throw Error("{}: '{}' is not text, a number or a list of those{}", setting.place, setting.key,
                value.is_table() ? "; the file has no sections" : "");
}

std::string as_one_word(const Words& words) {
    Words quoted(words.size());
    std::ranges::transform(words, quoted.begin(), shell_quote);
    return join(quoted, " ");
}

}  // namespace

std::vector<FileSetting> read_settings_file(const fs::path& file) {
    require_own(file);
    std::vector<FileSetting> settings;
    for (const auto& [key, value] : parse_toml(file)) {
        FileSetting setting{std::string(key.str()),
                            {},
                            value.value_exact<bool>(),
                            format("{}:{}", file.native(), key.source().begin.line)};
        if (const auto* const list = value.as_array()) {
            for (const toml::node& item : *list) setting.values.push_back(as_typed(item, setting));
        } else if (!setting.is_on) {
            setting.values = {as_typed(value, setting)};
        }
        settings.push_back(std::move(setting));
    }
    std::ranges::sort(settings, natural_less, &FileSetting::place);
    return settings;
}

std::string seen_from_here(const std::string& value, std::string_view kind,
                           const fs::path& folder) {
    if (folder.empty() || trimmed(value).empty()) return value;
    const auto from_here = [&](const std::string& path) {
        const std::string joined = (folder / path).lexically_normal();
        return mentions(joined, "/") ? joined : "./" + joined;
    };
    if (kind == "FILE" || kind == "DIR" || kind == "PATH") return from_here(value);
    if (kind == "FLAGS") {
        return as_one_word(with_absolute_paths(split_words(value), fs::absolute(folder)));
    }
    if (kind != "CMD" && kind != "X" && kind != "PLUGIN") return value;
    std::error_code unknown;
    if (fs::exists(folder / value, unknown) && kind != "CMD") return from_here(value);
    Words words = fs::exists(folder / value, unknown) ? Words{value} : split_words(value);
    for (auto& word : words) {
        // The program is the file's, even if it is missing there and another is found here.
        const bool is_program = &word == words.data() &&
                                word.find_first_of("./") != std::string::npos &&
                                fs::exists(word, unknown);
        if (is_program || (!word.empty() && fs::exists(folder / word, unknown))) {
            word = from_here(word);
        }
    }
    return as_one_word(words);
}

}  // namespace host::cli
