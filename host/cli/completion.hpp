// Each shell gets a few lines that pass the words typed so far back to tasks, which answers from
// its grammar and from the names of plugin files. No plugin is loaded.
#pragma once

#include "cli/grammar.hpp"

namespace host::cli {

std::string completion_script(std::string_view shell);

/// The last word is the one being typed. The answer is ":files", ":folders", or a line for each
/// candidate: the word, a tab, and what it means.
std::string complete(const Grammar& grammar, std::vector<std::string> words);

}  // namespace host::cli
