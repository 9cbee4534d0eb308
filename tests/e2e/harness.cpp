// The tests' own tools, where a fault would let other tests pass without checking.
#include "support/shell.hpp"

TEST_SUITE_BEGIN("harness");

TEST_CASE_FIXTURE(Shell, "a filter that matches nothing is a failure") {
    for (const auto* filter : {"--test-suite=misspelt", "--test-case=misspelt"}) {
        expect(1, format("$BUILD/tests/tests {}", filter), {}, {"nothing was checked"});
    }
    expect(0, "$BUILD/tests/tests --list-test-suites", {"harness"});
}

TEST_CASE("a stand-in that needs a program" * needs("bash")) { CHECK(true); }

TEST_CASE_FIXTURE(Shell, "a test is skipped only if it lacks a program, and says why") {
    const std::string test = "$BUILD/tests/tests --test-case='a stand-in*'";
    CHECK_FALSE(contains(output(test), "SKIPPED"));
    expect(77, "PATH=/nowhere " + test,
           {"0 passed", "SKIPPED: a stand-in that needs a program (there is no bash)"});
}

TEST_CASE_FIXTURE(Shell, "a script stops at a failure in a pipeline or a substitution") {
    refuses(3, "(exit 3) | cat; echo went on", {});
    refuses(1, "said=$(false; echo went on); echo $said", {});
}

TEST_CASE("a fragment matches whole words and numbers only") {
    for (const auto* text : {"10 of 2", "1,0 of 2", "1.0 of 2", "0 of 20", "0 of 2.5", "0 of 2x"}) {
        CHECK(find_whole(text, "0 of 2") == std::string::npos);
    }
    CHECK(find_whole("0 of 2", "0 of 2") == 0);
    CHECK(find_whole("10 of 2, (0 of 2.)", "0 of 2") == 10);
}

TEST_CASE_FIXTURE(Shell, "as_user is bound by permissions, and can reach what was built") {
    refuses(1, "touch locked; chmod 0 locked; as_user cat locked", {"Permission denied"});
    CHECK(output(R"sh(umask 077; plugin misfit; echo 21 > in
        as_user tasks run misfit -i in -o out; cat out
        as_user tasks run $FIXTURES/misfit.so -i in
        as_user tasks run cifre13 --sample 1; as_user culprit < in)sh") == "42\n42\n23\n42\n");
}

TEST_SUITE_END();
