// The fixture of the end-to-end tests.
#pragma once

#include <doctest/doctest.h>

#include "base/text/format.hpp"
#include "support/sandbox.hpp"
#include "support/skip.hpp"

using host::format;
using Fragments = std::vector<std::string>;

/// Scripts stop at their first failing command, even inside a pipeline. Every test also checks that
/// it left no process and no scratch file behind.
class Shell : public Sandbox {
public:
    Shell() = default;
    ~Shell();

    /// The script has to succeed. Returns its standard output.
    std::string output(const std::string& script) const;

    /// The script has to exit with `code`, and say each fragment on the stream that it is given
    /// for. Runs of white space count as one space, so wrapping and alignment do not matter. A
    /// fragment matches whole words and numbers only.
    Ran expect(int code, const std::string& script, const Fragments& out = {},
               const Fragments& err = {}) const;

    /// The same, with nothing on standard output.
    void refuses(int code, const std::string& script, const Fragments& err) const;

    /// Runs a `tasks test` or `tasks bench` that has to exit with `code`. Returns a jq expression's
    /// value for each result, joined by spaces.
    std::string results(int code, const std::string& command,
                        const std::string& expression = ".verdict") const;

    /// Puts the SDK's precompiled header and object in this test's cache, which saves seconds on
    /// its first C++ plugin. All tests share one copy of them, in the build folder. Whatever else
    /// a test builds stays in its own cache.
    void warm_cache() const;
};

bool contains(std::string_view text, std::string_view fragment);

/// As `text.find`, but never within a word or a number: "0 failed" is not in "10 failed".
std::size_t find_whole(std::string_view text, std::string_view fragment, std::size_t from = 0);
