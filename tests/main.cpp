#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <iostream>
#include <optional>

#include "plugin/library.hpp"
#include "process/serve.hpp"

namespace {

std::optional<int> checks_made;  // unset if doctest only answered a question, such as --help

struct Tally : doctest::IReporter {
    explicit Tally(const doctest::ContextOptions& /*options*/) {}

    void test_run_end(const doctest::TestRunStats& run) override { checks_made = run.numAsserts; }

    void report_query(const doctest::QueryData& /*query*/) override {}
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

}  // namespace

int main(int argc, char** argv) {
    // A WorkerExecutor starts its workers from the running executable, which here is this one.
    if (argc == 2 && argv[1] == host::worker_argument) host::serve(host::load_plugin);

    doctest::registerReporter<Tally>("tally", 0, false);
    const int code = doctest::Context(argc, argv).run();
    if (code != 0 || checks_made != 0) return code;
    std::cerr << "error: nothing was checked; is a suite or a filter misspelt?\n";
    return 1;
}
