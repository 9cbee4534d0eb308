// Decorators for tests that cannot run everywhere: TEST_CASE("..." * needs("javac", "java")).
// Such a test counts as skipped, and `main` prints a SKIPPED line with the reason.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

struct Skip {
    std::string reason;  ///< empty if the test can run

    void fill(doctest::detail::TestCase& test) const;
};

Skip skip_if(bool condition, const std::string& reason);

/// Skips unless every program is on the PATH.
Skip needs_all(const std::vector<std::string>& programs);

Skip needs(const auto*... programs) { return needs_all({programs...}); }
