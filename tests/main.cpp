#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <array>
#include <iostream>
#include <optional>
#include <span>
#include <vector>

#include "plugin/library.hpp"
#include "process/worker/serve.hpp"

namespace {

std::vector<const doctest::TestCaseData*> listed_tests;
std::optional<int> checks_made;  // unset if doctest only answered a question, such as --help

struct Tally : doctest::IReporter {
    explicit Tally(const doctest::ContextOptions& /*options*/) {}

    void test_run_end(const doctest::TestRunStats& run) override { checks_made = run.numAsserts; }
    void report_query(const doctest::QueryData& query) override {
        const std::span tests(query.data, query.num_data);
        listed_tests.assign(tests.begin(), tests.end());
    }

    void test_run_start() override {}
    void test_case_start(const doctest::TestCaseData& /*test*/) override {}
    void test_case_reenter(const doctest::TestCaseData& /*test*/) override {}
    void test_case_end(const doctest::CurrentTestCaseStats& /*stats*/) override {}
    void test_case_exception(const doctest::TestCaseException& /*exception*/) override {}
    void test_case_skipped(const doctest::TestCaseData& /*test*/) override {}
    void subcase_start(const doctest::SubcaseSignature& /*subcase*/) override {}
    void subcase_end() override {}
    void log_assert(const doctest::AssertData& /*check*/) override {}
    void log_message(const doctest::MessageData& /*message*/) override {}
};

/// Names the tests that the filters chose but that cannot run here. Returns whether that is all of
/// them. doctest's own count lumps them with those that were filtered out.
bool report_skipped(int argc, char** argv) {
    doctest::Context query(argc, argv);
    // Not setOption, which ignores the first of these, and so would run the tests again.
    constexpr std::array flags{"--list-test-cases", "--no-skip", "--quiet"};
    query.applyCommandLine(flags.size(), flags.data());
    query.run();
    std::size_t skipped = 0;
    for (const auto* test : listed_tests) {
        if (!test->m_skip) continue;
        ++skipped;
        std::cout << "SKIPPED: " << test->m_name << " ("
                  << (test->m_description ? test->m_description : "no reason given") << ")\n";
    }
    return skipped > 0 && skipped == listed_tests.size();
}

}  // namespace

int main(int argc, char** argv) {
    // A WorkerExecutor starts its workers from the running executable, which here is this one.
    host::serve_if_asked({argv + 1, argv + argc}, host::load_plugin);

    doctest::registerReporter<Tally>("tally", 0, false);
    const int code = doctest::Context(argc, argv).run();
    if (!checks_made) return code;
    const bool all_skipped = report_skipped(argc, argv);
    if (code != 0 || *checks_made > 0) return code;
    if (all_skipped) return 77;  // Meson shows this as SKIP
    std::cerr << "error: nothing was checked; is a suite or a filter misspelt?\n";
    return 1;
}
