#include "support/shell.hpp"

TEST_SUITE_BEGIN("cases");

TEST_CASE_FIXTURE(Shell, "--tolerance compares decimals exactly") {
    struct Example {
        const char* tolerance;
        const char* found;
        const char* expected;
        std::string verdict;
    };
    for (const auto& [tolerance, found, expected, verdict] :
         {Example{"0", "9007199254740992", "9007199254740993", "WA"},
          {"0", "1.0", "1", "AC"},
          {"1e-6", "1e-400", "0", "AC"},
          {"1e-6", "1e99999999999999999999", "1", "WA"},
          {"0.1", "1.1", "1", "AC"},
          {"0.1", "1.10000000000000000001", "1", "WA"}}) {
        write("c/1.in", found);
        write("c/1.out", expected);
        CHECK(results(verdict == "AC" ? 0 : 1,
                      format("tasks test --cases c --command cat --tolerance {}", tolerance)) ==
              verdict);
    }
}

TEST_SUITE_END();
