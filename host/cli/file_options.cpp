#include "cli/file_options.hpp"

#include <algorithm>
#include <set>

#include "cli/binder.hpp"
#include "cli/settings_file.hpp"

namespace host::cli {
namespace {

using Options = std::set<const CLI::Option*>;

void require_known(const FileSetting& setting, const Grammar& grammar) {
    Words keys;
    bool is_an_option = false;
    for (const Syntax& command : grammar.commands) {
        for (const Parameter* option : options_for(grammar, &command)) {
            const std::string key = option->flags.back().substr(2);
            if (option->may_be_in_a_file) keys.push_back(key);
            is_an_option = is_an_option || key == setting.key;
        }
    }
    if (std::ranges::count(keys, setting.key) > 0) return;
    if (is_an_option) throw Error("--{} can be given only on the command line", setting.key);
    const std::string hint = suggest(setting.key, keys);
    throw Error("there is no option '{}'; {}", setting.key,
                hint.ends_with('?') ? hint : "a key is a long option without its dashes");
}

const CLI::Option* rival_among(const Options& others, const CLI::Option& option) {
    for (const CLI::Option* excluded : option.get_excludes()) {
        if (others.contains(excluded)) return excluded;
    }
    return nullptr;
}

void set_option(CLI::Option& option, const FileSetting& setting, const fs::path& folder) {
    const bool is_flag = option.get_items_expected_max() == 0;
    if (is_flag != setting.is_on.has_value()) {
        throw Error("{} takes {}", setting.key,
                    is_flag ? "true or false" : "a " + option.get_type_name());
    }
    if (setting.is_on == true) option.add_result("true");
    for (const auto& value : setting.values) {
        option.add_result(shielded(seen_from_here(value, option.get_type_name(), folder)));
    }
    if (option.count() > 0) option.run_callback();
}

/// Those of every command come first.
std::vector<CLI::Option*> long_options_of(CLI::App& command) {
    const auto is_long = [](CLI::Option* option) { return !option->get_lnames().empty(); };
    std::vector<CLI::Option*> options = command.get_parent()->get_options(is_long);
    for (CLI::Option* option : command.get_options(is_long)) options.push_back(option);
    return options;
}

}  // namespace

void apply_settings_files(CLI::App& command, const Paths& files, Grammar (*whole_grammar)()) {
    std::map<std::string, CLI::Option*> by_key;
    Options settled;  // a file may settle one as false
    for (CLI::Option* option : long_options_of(command)) {
        if (option->count() > 0) settled.insert(option);
        if (option->get_configurable()) by_key[option->get_lnames().front()] = option;
    }
    Options given = settled;
    std::optional<Grammar> grammar;
    const auto apply = [&](const FileSetting& setting, const fs::path& folder,
                           const Options& stronger) {
        const auto found = by_key.find(setting.key);
        if (found == by_key.end()) {
            return require_known(setting, grammar ? *grammar : grammar.emplace(whole_grammar()));
        }
        CLI::Option& option = *found->second;
        if (!settled.insert(&option).second || rival_among(stronger, option)) return;
        set_option(option, setting, folder);
        if (option.count() == 0) return;
        if (const CLI::Option* const rival = rival_among(given, option)) {
            throw Error("{} excludes {}", setting.key, rival->get_lnames().front());
        }
        given.insert(&option);
    };
    for (const auto& file : files) {
        const Options stronger(given.begin(), given.end());  // before this file adds any
        for (const FileSetting& setting : read_settings_file(file)) {
            try {
                apply(setting, file.parent_path(), stronger);
            } catch (const Error& error) {
                throw Error("{}: {}", setting.place, error.what());
            }
        }
    }
}

}  // namespace host::cli
