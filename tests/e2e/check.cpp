#include "support/shell.hpp"

TEST_SUITE_BEGIN("check");

TEST_CASE_FIXTURE(Shell, "the bundled plugins pass every rule") {
    expect(0, "tasks check puzzle othello cifre13",
           {"36 rules passed, 0 failed, 0 warnings, 12 skipped"});
}

TEST_CASE_FIXTURE(Shell, "each flaw fails its own rule, with its fix") {
    expect(0, "plugin flawed lenient; tasks check lenient", {"13 rules passed, 0 failed"});
    for (const auto& [flaw, rule] : {std::pair{"latin1", "has sound metadata"},
                                     {"wrong-sample", "every solver passes the samples"},
                                     {"strict", "samples and generated inputs validate"},
                                     {"unrepeatable", "the generator repeats itself for a seed"},
                                     {"bad-generator", "the generator repeats itself for a seed"},
                                     {"disagrees", "solvers agree"},
                                     {"slow", "solvers meet their limits"},
                                     {"stateful", "the stateless claim holds"},
                                     {"picky", "the checker accepts right answers"}}) {
        expect(1, format("plugin flawed {0}; tasks check {0}", flaw),
               {format("FAIL {}", rule), "Fix:"});
    }
    expect(1, "tasks check $FIXTURES/unresolved.so", {"FAIL loads", "never_defined", "15 skipped"});
}

TEST_CASE_FIXTURE(Shell, "stray exports and a crash on bad input are warnings") {
    expect(0, "tasks check $FIXTURES/leaky.so", {"warning exports nothing else"});
    expect(0, "plugin flawed fragile; tasks check fragile",
           {"warning bad input causes no crash", "on empty input"});
}

TEST_SUITE_END();
