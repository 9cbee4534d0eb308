// The command line as plain data, read out of its CLI11 definition. Help, the manual, completion
// and suggestions all come from this, so none of them can drift from what is parsed.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace host::cli {

/// The headings under which help lists a command's options.
namespace section {
inline constexpr std::string_view common = "Options";
inline constexpr std::string_view work = "Choosing the work";
inline constexpr std::string_view checking = "Checking answers";
inline constexpr std::string_view marking = "Marking";
inline constexpr std::string_view building = "Building";
inline constexpr std::string_view files = "Programs that use named files";
inline constexpr std::string_view comparing = "Comparing with an earlier build";
inline constexpr std::string_view saving = "Saving results";
inline constexpr std::string_view rare = "Less common options";
inline constexpr std::array in_order{common, work,      checking, marking, building,
                                     files,  comparing, saving,   rare};
}  // namespace section

struct Parameter {
    std::vector<std::string> flags;  ///< such as -i and --input; none for a positional
    std::string value;               ///< such as FILE or bash|zsh|fish; empty for a plain flag
    std::string help;
    bool required = false;
    bool repeats = false;
    std::string section{};
    bool may_be_in_a_file = true;

    /// "-i, --input FILE", or "[FILE...]".
    [[nodiscard]] std::string signature() const;
};

struct Syntax {
    std::string name;
    std::string summary;
    std::string examples;  ///< one to a line
    std::vector<Parameter> positionals;
    std::vector<Parameter> options;
    std::string audience{};  ///< the heading under which a command is listed
};

struct Grammar {
    Syntax root;
    std::vector<Syntax> commands;
};

/// What is known of a command line after its first words, which may be wrong or unfinished.
struct ParsedWords {
    const Syntax* command = nullptr;
    const Parameter* awaiting = nullptr;   ///< an option that has not had its value yet
    const Parameter* open_list = nullptr;  ///< an option that takes any further values
    std::vector<std::size_t> positionals;  ///< their places among the words
    std::vector<std::string> plugin_folders;
    std::string mistake;  ///< the first unknown command or option, with a suggestion
};

ParsedWords read_words(const Grammar& grammar, const std::vector<std::string>& words);

/// Those of the command, if there is one, and then those that work everywhere.
std::vector<const Parameter*> options_for(const Grammar& grammar, const Syntax* command);

/// For one command or, given null, for tasks as a whole.
/// Unless it `is_whole`, it has only the common options, and fits on one screen.
std::string help_text(const Grammar& grammar, const Syntax* command, bool is_whole = true);

/// tasks(1), in roff.
std::string manual_page(const Grammar& grammar);

std::string version_text();

std::string completion_script(std::string_view shell);

/// The last word is the one being typed. The answer is ":files", ":folders", or a line for each
/// candidate: the word, a tab, and what it means.
std::string complete(const Grammar& grammar, std::vector<std::string> words);

}  // namespace host::cli
