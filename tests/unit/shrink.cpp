#include "stress/shrink/shrink.hpp"

#include <sstream>

#include "prepare/prepare.hpp"
#include "problems/plugin_problem.hpp"
#include "process/worker/worker_executor.hpp"
#include "support/loaded.hpp"

using namespace host;

namespace {

/// For each of ten seeds, the shrunk form of a failure of a planted bug at the largest size.
std::vector<std::string> shrunk_inputs(const std::string& id, std::uint64_t size) {
    const Settings settings{
        .solutions = {.commands = {format("{}/tests/fixtures/buggy-{}", places::build, id)}},
        .unconfined = true};
    Workspace workspace;
    const PreparedProblem problem =
        prepare(load_plugin_problem(bundled(id)), settings, {.judges = true}, workspace);
    const PreparedSolution& buggy = problem.solutions.front();
    const RunnerPool pool(workspace, problem, 2);
    std::vector<std::string> inputs;
    for (std::uint64_t seed = 1; inputs.size() < 10; ++seed) {
        const StressCase failure = pool.own().explore(buggy, {seed, size});
        if (failure.judgement.accepted()) continue;
        const StressCase smallest =
            shrink(pool, failure, 10, [](double, const StressCase&) {}).smallest;
        CHECK(smallest.judgement.verdict == Verdict::wrong_answer);
        CHECK_FALSE(Inputs(pool.own().evaluator().executor(), problem)
                        .find_fault({smallest.generated.input}, "input"));
        inputs.push_back(smallest.generated.input);
    }
    return inputs;
}

}  // namespace

TEST_SUITE_BEGIN("shrinking");

TEST_CASE("a wrong pixel shrinks to one digit on a small sheet") {
    CHECK(std::ranges::count_if(shrunk_inputs("cifre13", 100'000), [](const std::string& input) {
              int rows = 0;
              int columns = 0;
              int digits = 0;
              std::istringstream(input) >> rows >> columns >> digits;
              return rows <= 10 && columns <= 10 && digits == 1;
          }) >= 9);
}

TEST_CASE("mirroring a piece shrinks to a side of at most 4") {
    CHECK(std::ranges::count_if(shrunk_inputs("puzzle", 10), [](const std::string& input) {
              return std::stoi(input) <= 4;
          }) >= 9);
}

TEST_CASE("a missed diagonal shrinks to at most 8 moves") {
    CHECK(std::ranges::count_if(shrunk_inputs("othello", 60), [](const std::string& input) {
              return std::stoi(input) <= 8;
          }) >= 9);
}

TEST_SUITE_END();
