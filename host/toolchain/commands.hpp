// From a language's lines to commands that can run.
#pragma once

#include <map>
#include <optional>

#include "model/source.hpp"
#include "toolchain/languages.hpp"

namespace host {

/// By placeholder, such as "{exe}". One that stands as a whole word may become several.
using Substitutions = std::map<std::string, Words>;

Words substitute(const Words& line, const Substitutions& substitutions);

/// Makes the first word the path of the first of its choices that is installed. Throws, naming the
/// language's package, if none is.
Words with_program_found(Words line, const Language& language);

/// What to tell a user who lacks its compiler: empty, or a clause that starts with "; ".
std::string how_to_install(const Language& language);

/// Makes the paths after -I, -L, -include and the like absolute, if they exist in `folder`. So too
/// those of libraries and objects.
Words with_absolute_paths(Words line, const fs::path& folder);

/// Puts the flags before the line's sources, since some compilers take none after those.
Words with_flags(Words line, const Words& flags);

/// The language with --flags and --debug in its lines.
Language with_options(Language language, const BuildOptions& options);

/// The folders that those flags tell a compiler to search.
Words searched_folders(const Words& line);

/// These choose the language's faster linker, if it is installed beside the compiler.
Words linker_flags(const Language& language, const Words& line);

/// The environment, as NAME=VALUE, for code that was built with sanitizers.
Words sanitizer_settings();

/// Whether some word of the line holds the placeholder.
bool uses(const Words& line, std::string_view placeholder);

/// Whether its programs run from their sources.
inline bool is_interpreted(const Language& language) {
    return uses(language.run, "{original}") || uses(language.run, "{copy}");
}

/// The compiled class that has a main method; if several have, `preferred` or else Main.
/// Throws Failure if none has, and Error if that leaves a choice.
std::string find_main_class(const fs::path& classes, const std::string& preferred);

/// The place of the script, if the words are Python, simple options, a script and its arguments.
std::optional<std::size_t> find_python_script(const Words& words);

}  // namespace host
