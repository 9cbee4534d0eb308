// The little that has to be known about a source without compiling it.
#pragma once

#include <optional>
#include <string_view>

#include "base/types.hpp"
#include "toolchain/tokens.hpp"

namespace host {

/// Whether the tokens stand together somewhere outside comments and strings, as C writes those.
bool has_tokens(std::string_view source, const Words& tokens);

/// Whether a script does more than define things: a line starts, with no indent, with `if`, a loop,
/// or a call such as `main()`.
bool has_top_level_action(std::string_view source, Syntax syntax);

/// Whether the word stands whole anywhere, in any letter case.
bool mentions_word(std::string_view source, std::string_view word);

/// Whether nothing but comments comes before `#include <header>`.
bool starts_by_including(std::string_view source, std::string_view header);

/// The headers, each with its brackets or quotes, that a source includes before it does anything
/// else. An empty name follows them unless that is all that it does.
Words leading_includes(std::string_view source);

/// The names in quotes after `include` or `__has_include`, whether or not they are compiled.
Words quoted_includes(std::string_view source);

/// The names in `#include <name>`, likewise.
Words bracketed_includes(std::string_view source);

/// The names in `__has_include(<name>)` or `__has_include("name")`.
Words tested_includes(std::string_view source);

/// The public type at the top level of a Java source, after which its file has to be named.
std::optional<std::string> public_java_type(std::string_view source);

/// Takes a source for Latin-1 if it is not UTF-8 and names no other encoding, as Python's may.
std::string as_utf8(const std::string& source);

}  // namespace host
