#include "cli/grammar.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host::cli {
namespace {

void note_mistake(ParsedWords& parsed, std::string mistake) {
    if (parsed.mistake.empty()) parsed.mistake = std::move(mistake);
}

void read_command(const Grammar& grammar, const std::string& word, ParsedWords& parsed) {
    std::vector<std::string> names;
    for (const Syntax& command : grammar.commands) {
        if (command.name == word) parsed.command = &command;
        names.push_back(command.name);
    }
    if (!parsed.command) {
        note_mistake(parsed, format("there is no command '{}'; {}", word, suggest(word, names)));
    }
}

void read_value(const Parameter& option, const std::string& value, ParsedWords& parsed) {
    if (option.flags.back() == "--plugin-dir") parsed.plugin_folders.push_back(value);
    parsed.awaiting = nullptr;
    parsed.open_list = option.repeats ? &option : nullptr;
}

void read_option(const Grammar& grammar, const std::string& word, ParsedWords& parsed) {
    parsed.open_list = nullptr;
    const bool is_long = word.starts_with("--");
    const std::string flag = word.substr(0, is_long ? word.find('=') : 2);
    std::vector<std::string> known;
    for (const Parameter* option : options_for(grammar, parsed.command)) {
        known.push_back(option->flags.back());
        if (std::ranges::count(option->flags, flag) == 0) continue;
        if (option->value.empty()) return;
        parsed.awaiting = option;
        if (flag != word) {
            read_value(*option, word.substr(flag.size() + (is_long ? 1 : 0)), parsed);
        }
        return;
    }
    const auto hint = suggest(is_long ? flag : '-' + word, known);
    const auto where = parsed.command ? "tasks " + parsed.command->name : "tasks";
    note_mistake(
        parsed,
        format("{} has no option {}; {}", where, is_long ? flag : word,
               hint.ends_with('?')
                   ? hint
                   : format("{}see {} --help",
                            parsed.command ? "" : "a command's options come after it; ", where)));
}

}  // namespace

std::string Parameter::signature() const {
    if (!flags.empty()) {
        return join(flags, ", ") + (value.empty() ? "" : " ") + value + (repeats ? "..." : "");
    }
    const auto word = repeats ? value + "..." : value;
    return required ? word : '[' + word + ']';
}

std::vector<const Parameter*> options_for(const Grammar& grammar, const Syntax* command) {
    std::vector<const Parameter*> options;
    for (const Syntax* syntax : {command, &grammar.root}) {
        if (!syntax) continue;
        for (const Parameter& option : syntax->options) options.push_back(&option);
    }
    return options;
}

ParsedWords read_words(const Grammar& grammar, const std::vector<std::string>& words) {
    ParsedWords parsed;
    bool options_ended = false;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        if (parsed.awaiting) {
            read_value(*parsed.awaiting, word, parsed);
        } else if (word == "--" && !options_ended) {
            options_ended = true;
        } else if (word.starts_with('-') && word.size() > 1 && !options_ended) {
            read_option(grammar, word, parsed);
        } else if (parsed.open_list && !options_ended) {
            read_value(*parsed.open_list, word, parsed);
        } else if (parsed.command) {
            parsed.positionals.push_back(i);
        } else {
            read_command(grammar, word, parsed);
        }
    }
    return parsed;
}

}  // namespace host::cli
