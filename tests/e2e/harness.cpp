// The tests' own tools, where a fault would let other tests pass without checking.
#include "support/shell.hpp"

TEST_SUITE_BEGIN("harness");

TEST_CASE_FIXTURE(Shell, "a filter that matches nothing is a failure") {
    for (const auto* filter : {"--test-suite=misspelt", "--test-case=misspelt"}) {
        expect(1, format("$BUILD/tests/tests {}", filter), {"nothing was checked"});
    }
    expect(0, "$BUILD/tests/tests --list-test-suites", {"harness"});
}

TEST_SUITE_END();
