// Each shell gets a few lines that pass the words typed so far back to tasks, which answers from
// its grammar and from the names of plugin files. No plugin is loaded.
#include <algorithm>
#include <functional>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "cli/grammar.hpp"
#include "problems/catalog.hpp"

namespace host::cli {
namespace {

constexpr std::string_view bash_script = R"sh(_tasks() {
    local word words=() current=${COMP_WORDS[COMP_CWORD]} answer=:files redirected=
    # bash splits --option=value and 2>file in three.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == [\<\>]* || $word == '&>'* ]]; then
            [[ ${words[*]: -1} == [0-9] && $COMP_LINE == *" ${words[*]: -1}$word"* ]] && unset 'words[-1]'
            redirected=yes
        elif [[ $redirected ]]; then
            redirected=
        elif [[ $word != = ]]; then
            words+=("${word/#\~/$HOME}")
        fi
    done
    [[ $current == = ]] && current=
    [[ $redirected || $current == [\<\>]* ]] ||
        answer=$("${COMP_WORDS[0]/#\~/$HOME}" --internal-complete "${words[@]}" "$current" 2>/dev/null)
    COMPREPLY=()
    case $answer in
    :files) compopt -o default 2>/dev/null ;;
    :folders) compopt -o dirnames 2>/dev/null ;;
    ?*) while IFS=$'\t' read -r word _; do COMPREPLY+=("$word"); done <<<"$answer" ;;
    esac
    return 0
}
complete -F _tasks tasks
)sh";

constexpr std::string_view zsh_script = R"sh(#compdef tasks
_tasks() {
    local -a typed answer
    typed=("${(@Q)words[2,CURRENT-1]}")
    if [[ $PREFIX == --*=* ]]; then
        typed+=("${PREFIX%%=*}")
        compset -P 1 '*='
    fi
    answer=(${(f)"$(${~words[1]} --internal-complete "${typed[@]}" "$PREFIX" 2>/dev/null)"})
    case $answer[1] in
    :files) _files ;;
    :folders) _files -/ ;;
    *) answer=("${(@)answer/$'\t'/:}") && _describe tasks answer ;;
    esac
}
if [[ $funcstack[1] == _tasks ]]; then _tasks "$@"; else compdef _tasks tasks; fi
)sh";

constexpr std::string_view fish_script = R"sh(function __tasks_complete
    set -l typed
    for word in (commandline -opc)
        # fish leaves ~ and variables as they were typed. These characters cannot run anything.
        if string match -qr '^[~$][\w$/.-]*$' -- $word
            set word (eval "printf '%s\n' $word" 2>/dev/null)
        end
        set -a typed $word
    end
    command -q -- "$typed[1]"; or return
    set -l current (commandline -ct)
    set -l option (string match -r -- '^--[^=]+=' "$current")
    if set -q option[1]
        set -a typed (string trim -r -c = -- $option)
        set current (string replace -- $option '' $current)
    end
    set -l answer ($typed[1] --internal-complete $typed[2..] "$current" 2>/dev/null)
    switch "$answer[1]"
        case :files
            # For a command that it does not know, fish offers files.
            set answer (complete -C "__tasks_files $current")
        case :folders
            set answer (__fish_complete_directories "$current")
    end
    string join \n -- "$option"$answer
end
complete -c tasks -f -a '(__tasks_complete)'
)sh";

std::string offer(std::string_view typed, std::string_view word, std::string_view meaning) {
    return word.starts_with(typed) ? format("{}\t{}\n", word, meaning) : "";
}

std::string complete_value(const Parameter& parameter, const std::string& typed,
                           const ParsedWords& parsed) {
    const std::string& kind = parameter.value;
    const bool names_plugin = kind == "PROBLEM" || kind == "PLUGIN";
    if (kind == "DIR") return ":folders\n";
    if (kind == "FILE" || kind == "PATH" || kind == "CMD" || kind == "PLUGIN" ||
        (names_plugin && typed.find_first_of("./~") != std::string::npos)) {
        return ":files\n";
    }
    std::string answer;
    if (names_plugin) {
        auto folders = parsed.plugin_folders;
        std::erase_if(folders, std::not_fn(is_folder));
        for (const auto& id : Catalog(folders).ids()) answer += offer(typed, id, "problem");
    } else if (kind.find('|') != std::string::npos) {
        for (const auto choice : split(kind, '|')) answer += offer(typed, choice, "");
    }
    return answer;
}

}  // namespace

std::string completion_script(std::string_view shell) {
    return std::string(shell == "bash" ? bash_script : shell == "zsh" ? zsh_script : fish_script);
}

std::string complete(const Grammar& grammar, std::vector<std::string> words) {
    if (words.empty()) words.emplace_back();
    const std::string typed = words.back();
    words.pop_back();
    const ParsedWords parsed = read_words(grammar, words);
    if (parsed.awaiting) return complete_value(*parsed.awaiting, typed, parsed);

    std::string answer;
    if (!typed.starts_with('-')) {
        if (parsed.open_list) return complete_value(*parsed.open_list, typed, parsed);
        if (!parsed.command) {
            for (const Syntax& command : grammar.commands) {
                answer += offer(typed, command.name, command.summary);
            }
            return answer;
        }
        const auto& positionals = parsed.command->positionals;
        const std::size_t given = parsed.positionals.size();
        if (given < positionals.size()) return complete_value(positionals[given], typed, parsed);
        if (!positionals.empty() && positionals.back().repeats) {
            return complete_value(positionals.back(), typed, parsed);
        }
    }
    for (const Parameter* option : options_for(grammar, parsed.command)) {
        answer += offer(typed, option->flags.back(), option->help);
    }
    return answer;
}

}  // namespace host::cli
