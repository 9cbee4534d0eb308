// What --help, --version and the manual page say.
#include <tasks/abi.h>

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "cli/grammar.hpp"
#include "config.hpp"

namespace host::cli {
namespace {

constexpr std::size_t page_width = 80;

std::string usage(const Syntax* command) {
    if (!command) return "tasks COMMAND [OPTIONS]";
    std::string line = "tasks " + command->name + (command->options.empty() ? "" : " [OPTIONS]");
    for (const Parameter& positional : command->positionals) line += ' ' + positional.signature();
    return line;
}

std::string entry(std::string term, std::string_view meaning, std::size_t term_width) {
    std::string text;
    for (const auto& line : wrap(meaning, page_width - term_width - 3)) {
        text += format("  {:<{}} {}\n", std::exchange(term, {}), term_width, line);
    }
    return text;
}

std::string listing(std::string_view title, const std::vector<Parameter>& parameters) {
    constexpr std::size_t term_width = 25;
    std::string text = parameters.empty() ? "" : format("\n{}:\n", title);
    for (const Parameter& parameter : parameters) {
        const auto term = parameter.signature();
        const bool fits = term.size() <= term_width;
        if (!fits) text += format("  {}\n", term);
        text += entry(fits ? term : "", parameter.help, term_width);
    }
    return text;
}

std::vector<Parameter> options_under(std::string_view heading, const Syntax& command) {
    std::vector<Parameter> options = command.options;
    std::erase_if(options, [&](const Parameter& option) { return option.section != heading; });
    return options;
}

std::string roff(std::string_view text) {
    std::string escaped = "\\&";  // so that a leading '.' or '\'' is not a request
    for (const char c : text) {
        escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\'' ? "\\(aq" : std::string(1, c);
    }
    return escaped;
}

std::string roff_parameters(const std::vector<Parameter>& parameters) {
    std::string text;
    for (const Parameter& parameter : parameters) {
        text += format(".TP\n\\fB{}\\fR\n{}\n", roff(parameter.signature()), roff(parameter.help));
    }
    return text;
}

std::string roff_examples(const Syntax& syntax) {
    std::string text = ".PP\n.EX\n";
    for (const auto line : split(syntax.examples, '\n')) text += roff(line) + '\n';
    return text + ".EE\n";
}

constexpr std::string_view manual_ending = R"(.SH EXIT STATUS
.TP
.B 0
Success.
.TP
.B 1
The thing examined failed: bad input, a wrong answer, a crash, a limit or a regression.
.TP
.B 2
tasks could not do the job.
.SH ENVIRONMENT
.TP
.B TASKS_PLUGIN_PATH
Folders to search for plugins, separated by colons.
.TP
.B XDG_DATA_HOME
Your own plugins are in tasks/plugins under this; the default is \(ti/.local/share.
.TP
.B XDG_CACHE_HOME
Builds and generated cases are kept in tasks under this; the default is \(ti/.cache.
.TP
.B XDG_CONFIG_HOME
Your own languages are in tasks/languages.ini under this; the default is \(ti/.config.
.TP
.B NO_COLOR
Turns colour off.
.TP
.B TMPDIR
Where scratch folders go.
.SH CAVEATS
Judged programs are confined, against accidents and easy cheating, but this is not a sandbox
for a determined attacker. Plugins run with your rights.
)";

}  // namespace

std::string help_text(const Grammar& grammar, const Syntax* command, bool is_whole) {
    const Syntax& syntax = command ? *command : grammar.root;
    std::string text =
        format("{}\n\nUsage: {}\n", join(wrap(syntax.summary, page_width), "\n"), usage(command));
    if (command && !is_whole) {
        auto common = command->positionals;
        std::ranges::copy(options_under(section::common, *command), std::back_inserter(common));
        return text + listing("Common options", common) +
               format("\nFor example: {}\ntasks {} --help shows all its options.\n",
                      split(syntax.examples, '\n')[0], command->name);
    }
    if (command) {
        text += listing("Arguments", command->positionals);
        for (const auto heading : section::in_order) {
            text += listing(heading, options_under(heading, *command));
        }
    } else {
        std::string_view audience;
        for (const Syntax& each : grammar.commands) {
            if (std::exchange(audience, each.audience) != each.audience) {
                text += format("\n{}:\n", audience);
            }
            text += entry(each.name, each.summary, 11);
        }
    }
    text += listing("Options of every command", grammar.root.options) + "\nExamples:\n";
    for (const auto line : split(syntax.examples, '\n')) text += format("  {}\n", line);
    return text;
}

std::string manual_page(const Grammar& grammar) {
    std::string page =
        format(".TH TASKS 1 \"\" \"tasks {}\"\n.SH NAME\ntasks \\- {}\n.SH SYNOPSIS\n{}\n",
               config::version, roff(grammar.root.summary), roff(usage(nullptr)));
    page += ".SH OPTIONS\n" + roff_parameters(grammar.root.options) + ".SH COMMANDS\n";
    for (const Syntax& command : grammar.commands) {
        page += format(".SS \"{}\"\n{}\n", roff(usage(&command)), roff(command.summary));
        page += roff_parameters(command.positionals);
        for (const auto heading : section::in_order) {
            const auto options = options_under(heading, command);
            if (!options.empty() && heading != section::common) {
                page += format(".PP\n{}:\n", heading);
            }
            page += roff_parameters(options);
        }
        page += roff_examples(command);
    }
    return page.append(manual_ending);
}

std::string version_text() {
    return format("tasks {} (plugin ABI {})\n", config::version, TASKS_ABI_VERSION);
}

}  // namespace host::cli
