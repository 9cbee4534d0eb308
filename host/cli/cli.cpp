#include "cli/cli.hpp"

#include "base/system/terminal.hpp"
#include "cli/definition.hpp"
#include "cli/file_options.hpp"
#include "cli/grammar.hpp"

namespace host {
namespace cli {
namespace {

Syntax syntax_of(const CLI::App& app, std::string examples) {
    Syntax syntax{app.get_name(), app.get_description(), std::move(examples), {}, {}};
    for (const CLI::Option* option : own_options(app)) {
        Parameter parameter{{},
                            option->get_items_expected_max() > 0 ? option->get_type_name() : "",
                            option->get_description(),
                            option->get_required(),
                            option->get_expected_max() > 1,
                            option->get_group(),
                            option->get_configurable()};
        for (const auto& name : option->get_snames()) parameter.flags.push_back("-" + name);
        for (const auto& name : option->get_lnames()) parameter.flags.push_back("--" + name);
        (parameter.flags.empty() ? syntax.positionals : syntax.options)
            .push_back(std::move(parameter));
    }
    return syntax;
}

class Parser {
public:
    /// If `only` is a command, no other is defined: defining all takes as long as solving a sample.
    explicit Parser(std::string_view only = "") {
        app_.set_help_flag();
        app_.fallthrough()->require_subcommand(0, 1);
        const Binder to(app_);
        to.bind("--plugin-dir", invocation_.plugin_folders, text("DIR"),
                "look for plugins here first; may be repeated")
            ->configurable(false);
        app_.add_flag_callback(
            "-q,--quiet", [this] { verbosity_ = log::Level::error; }, "log only errors");
        app_.add_flag_callback(
            "-v,--verbose", [this] { verbosity_ = log::Level::detail; }, "log more");
        help_ = app_.add_flag("-h,--help")
                    ->description("show the common options, or with --help all of them")
                    ->configurable(false);
        version_ = app_.add_flag("--version")
                       ->description("show the versions of tasks and its plugin ABI")
                       ->configurable(false);
        const bool known = std::ranges::count(subcommands(), only, &Subcommand::name) > 0;
        for (const Subcommand& each : subcommands()) {
            if (known && each.name != only) continue;
            CLI::App* const command = app_.add_subcommand(std::string(each.name), each.summary);
            values_of_[command] = each.define(*command);
        }
    }

    [[nodiscard]] Grammar grammar() const {
        Grammar grammar{
            syntax_of(app_,
                      "tasks run puzzle < input.txt\n"
                      "tasks test --cases tests -s sol.cpp\n"
                      "tasks stress -s sol.cpp --reference brute.py --generator gen.py\n"
                      "tasks bench --help"),
            {}};
        for (const CLI::App* defined : app_.get_subcommands({})) {
            const auto each =
                std::ranges::find(subcommands(), defined->get_name(), &Subcommand::name);
            grammar.commands.emplace_back(syntax_of(*defined, each->examples)).audience =
                each->audience;
        }
        return grammar;
    }

    Invocation parse(const Words& words, const Paths& settings_files) {
        std::string objection;
        Words reversed(words.size());
        std::ranges::transform(words, reversed.rbegin(), shielded);
        try {
            app_.parse(reversed);
        } catch (const CLI::ParseError& error) {
            objection = error.what();
        }
        const bool wants_text = help_->count() > 0 || version_->count() > 0;
        if (objection.empty() && !wants_text && !app_.get_subcommands().empty()) {
            return with_settings(*app_.get_subcommands().front(), settings_files);
        }

        const Grammar known = grammar();
        const ParsedWords parsed = read_words(known, words);
        if (!parsed.mistake.empty()) throw Error("{}", parsed.mistake);
        if (version_->count() > 0) return {PrintOptions{version_text()}, {}};
        if (wants_text) {
            return {PrintOptions{
                        help_text(known, parsed.command, std::ranges::count(words, "--help") > 0)},
                    {}};
        }
        if (!parsed.command) {
            if (!objection.empty()) throw Error("{}; see tasks --help", objection);
            print_stderr(help_text(known, nullptr) + '\n');
            throw Error("a command is required");
        }
        throw Error("{}; see tasks {} --help", reword(objection, parsed, words),
                    parsed.command->name);
    }

private:
    Invocation with_settings(CLI::App& app, const Paths& files) {
        const auto typed = typed_options(app);
        const auto typed_verbosity = verbosity_;
        if (!files.empty()) apply_settings_files(app, files, [] { return Parser().grammar(); });
        invocation_.command = values_of_.at(&app)();
        invocation_.verbosity = typed_verbosity.value_or(verbosity_.value_or(log::Level::info));
        std::visit(
            [&](auto& options) {
                if constexpr (requires { options.typed; }) options.typed = typed;
            },
            invocation_.command);
        return std::move(invocation_);
    }

    static std::string reword(const std::string& objection, const ParsedWords& parsed,
                              const Words& words) {
        if (parsed.awaiting) {
            return format("{} needs its {}", parsed.awaiting->flags.back(), parsed.awaiting->value);
        }
        const auto& positionals = parsed.command->positionals;
        if (parsed.positionals.size() > positionals.size() &&
            (positionals.empty() || !positionals.back().repeats)) {
            const bool reads_input = std::ranges::any_of(
                parsed.command->options,
                [](const Parameter& option) { return option.flags.back() == "--input"; });
            const std::string hint =
                reads_input
                    ? "an input file goes after -i"
                    : format("for example: {}", split(parsed.command->examples, '\n').front());
            return format("'{}' is one argument too many ({})",
                          words[parsed.positionals[positionals.size()]], hint);
        }
        return objection;
    }

    Invocation invocation_;
    std::optional<log::Level> verbosity_;
    std::map<const CLI::App*, std::function<Command()>> values_of_;
    CLI::App app_{"Run, judge and benchmark programming-contest problems.", "tasks"};
    CLI::Option* help_;
    CLI::Option* version_;
};

/// Takes off what follows COMMAND in `tasks call PROBLEM COMMAND`, which is the plugin's to parse.
Words take_plugin_arguments(Words& words) {
    if (std::ranges::count(words, "call") == 0) return {};
    const Grammar grammar = Parser().grammar();
    const ParsedWords parsed = read_words(grammar, words);
    if (!parsed.command || parsed.command->name != "call" || parsed.positionals.size() < 2) {
        return {};
    }
    const auto first = words.begin() + static_cast<std::ptrdiff_t>(parsed.positionals[1]) + 1;
    Words taken(first + (first != words.end() && *first == "--" ? 1 : 0), words.end());
    words.erase(first, words.end());
    return taken;
}

}  // namespace
}  // namespace cli

Invocation parse_arguments(const Words& arguments, const Paths& settings_files) {
    using cli::Parser;
    const std::string first = arguments.empty() ? "" : arguments.front();
    if (first == "--internal-manual") return {PrintOptions{manual_page(Parser().grammar())}, {}};
    if (first == "--internal-complete") {
        return {
            PrintOptions{complete(Parser().grammar(), {arguments.begin() + 1, arguments.end()})},
            {}};
    }
    Words words = arguments;
    if (first == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    Words plugin_arguments = cli::take_plugin_arguments(words);
    Invocation invocation = Parser(first).parse(words, settings_files);
    if (auto* call = std::get_if<CallOptions>(&invocation.command)) {
        call->arguments = std::move(plugin_arguments);
    }
    return invocation;
}

}  // namespace host
