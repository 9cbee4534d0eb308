#include "toolchain/languages.hpp"

#include <algorithm>
#include <boost/property_tree/ini_parser.hpp>
#include <map>
#include <ranges>
#include <sstream>

#include "base/error.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/shell_words.hpp"
#include "toolchain/default_languages.hpp"

namespace host {
namespace {

Words plain_words(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// As a shell would split it, but that the first word may offer a choice, as in pypy3|python3.
Words command_words(const std::string& text) {
    if (text.empty()) return {};
    const std::size_t end = std::min(text.find(' '), text.size());
    const std::string first = text.substr(0, end);
    return split_words(
        first.find('|') == std::string::npos ? text : shell_quote(first) + text.substr(end));
}

void set_key(Language& language, const std::string& key, const std::string& value) {
    const std::map<std::string, Words Language::*> lists{{"extensions", &Language::extensions},
                                                         {"includes", &Language::includes},
                                                         {"main", &Language::main}};
    const std::map<std::string, Words Language::*> commands{
        {"compile", &Language::compile},        {"track", &Language::track},
        {"preprocess", &Language::preprocess},  {"link", &Language::link},
        {"sanitize", &Language::sanitize},      {"run", &Language::run},
        {"search", &Language::search},          {"plugin", &Language::plugin},
        {"plugin_link", &Language::plugin_link}};
    const std::map<std::string, std::string Language::*> texts{
        {"package", &Language::package},
        {"linker", &Language::linker},
        {"precompile", &Language::precompile},
        {"watch", &Language::watch},
        {"encoding", &Language::encoding}};
    if (lists.contains(key)) {
        language.*lists.at(key) = plain_words(value);
    } else if (commands.contains(key)) {
        language.*commands.at(key) = command_words(value);
    } else if (texts.contains(key)) {
        language.*texts.at(key) = value;
    } else {
        Words keys;
        const auto add_keys = [&](const auto& table) {
            for (const auto& entry : table) keys.push_back(entry.first);
        };
        add_keys(lists);
        add_keys(commands);
        add_keys(texts);
        throw Error("there is no such key; {}", suggest(key, keys));
    }
}

}  // namespace

Languages::Languages() {
    read(std::string(default_languages), "the default languages");
    std::error_code unknown;
    if (const auto file = user_language_file(); file && fs::exists(*file, unknown)) {
        read(normalised(read_file(*file)), *file);
    }
}

void Languages::read(const std::string& text, const std::string& file) {
    if (!is_text(text)) throw Error("{} is not text; save it as UTF-8", file);
    boost::property_tree::ptree sections;
    try {
        std::istringstream stream(text);
        boost::property_tree::read_ini(stream, sections);
    } catch (const boost::property_tree::ini_parser_error& error) {
        throw Error("{}:{}: {}", file, error.line(), error.message());
    }
    for (const auto& [name, keys] : sections) {
        if (keys.empty()) throw Error("{}: '{}' has to follow a line such as [c++]", file, name);
        auto known = std::ranges::find(all_, to_lower(name), &Language::name);
        if (known == all_.end()) known = all_.emplace(known);
        known->name = to_lower(name);
        for (const auto& [key, value] : keys) {
            try {
                set_key(*known, key, value.data());
            } catch (const Error& error) {
                throw Error("{}: [{}] {}: {}", file, name, key, error.what());
            }
        }
        for (auto& extension : known->extensions) {
            if (!extension.starts_with('.')) extension.insert(0, ".");
        }
        if (known->extensions.empty() || known->run.empty()) {
            throw Error("{}: [{}] is a new language, so it needs the keys extensions and run", file,
                        name);
        }
    }
}

const Language* Languages::of_file(const fs::path& file) const {
    const std::string exact = file.extension();
    for (const std::string& extension : {exact, to_lower(exact)}) {
        for (const Language& language : std::views::reverse(all_)) {
            if (std::ranges::count(language.extensions, extension) > 0) return &language;
        }
    }
    return nullptr;
}

const Language* Languages::named(std::string_view name) const {
    const auto found = std::ranges::find(all_, name, &Language::name);
    return found == all_.end() ? nullptr : &*found;
}

const Languages& languages() {
    static const Languages table;
    return table;
}

}  // namespace host
