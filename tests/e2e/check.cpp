#include "support/shell.hpp"

TEST_SUITE_BEGIN("check");

TEST_CASE_FIXTURE(Shell, "the bundled plugins pass every rule") {
    expect(0, "tasks check puzzle othello cifre13", {"0 failed, 0 warnings"});
}

TEST_CASE_FIXTURE(Shell, "each flaw fails its own rule, with its fix") {
    expect(0, "plugin flawed lenient; tasks check lenient", {"0 failed"});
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
    expect(1, "tasks check $FIXTURES/unresolved.so",
           {"FAIL loads", "never_defined", "0 rules passed"});
}

TEST_CASE_FIXTURE(Shell, "stray exports and a crash on bad input are warnings") {
    expect(0, "tasks check $FIXTURES/leaky.so", {"warning exports nothing else"});
    expect(0, "plugin flawed fragile; tasks check fragile",
           {"warning bad input causes no crash", "on empty input"});
}

TEST_CASE_FIXTURE(Shell, "each part that a setter declares has its rule") {
    expect(0,
           "plugin planned means; plugin planned halves; plugin guessing guess; tasks check means "
           "halves guess",
           {"no case has n = 1", "warning has a validator", "0 failed, 3 warnings"});
    const auto check = [&](int code, const std::string& plugin, const Fragments& said) {
        expect(code, format("plugin {}; tasks check {}", plugin, plugin.substr(plugin.find(' '))),
               said);
    };
    check(1, "planned bad-nines",
          {"FAIL samples and generated inputs validate", "--generator nines"});
    check(1, "planned slow-on-nines", {"FAIL solvers meet their limits", "--generator nines"});
    check(1, "planned overfull", {"FAIL every case is valid"});
    check(1, "planned stingy", {"FAIL the checker accepts right answers"});
    check(1, "guessing gullible", {"FAIL the interactor rejects nonsense"});
    check(0, "planned generous", {"warning the checker rejects wrong outputs"});
    check(0, "planned untidy", {"warning inputs are laid out as a judge's"});
    check(0, "planned whole", {"warning the tolerance has reals to apply to"});
}

TEST_SUITE_END();
