#include "prepare/test_share.hpp"

#include <algorithm>

#include "base/system/log.hpp"
#include "judge/batch/skipping.hpp"

namespace host {
namespace {

std::unique_ptr<SkipRule> choose_skip_rule(const Problem& problem, const Solution& solution,
                                           const TestOptions& options) {
    // A package's own solution would not be shown to be as declared.
    if (options.fail_fast && solution.expectations.empty()) return std::make_unique<FailFast>();
    if (!problem.is_package() || options.all_cases) return nullptr;
    return std::make_unique<SettledResult>(problem, solution);
}

/// The least that a shard can take of a problem.
enum class Piece : std::uint8_t { one_case, solution, problem };

Piece piece_of(const Problem& problem, const TestOptions& options) {
    if (problem.infers_time_limit) return Piece::problem;  // two shards would infer different ones
    // These rules need all of a solution's cases.
    return problem.is_package() || options.fail_fast ? Piece::solution : Piece::one_case;
}

void add_share_of(const Problem& problem, const TestOptions& options, ShardPicker& picker,
                  TestShare& share) {
    const Piece piece = piece_of(problem, options);
    picker.note_rules(problem, options.batch.judging);
    bool is_taken = piece == Piece::problem && picker.takes(problem.id);
    for (const Solution& solution : problem.solutions) {
        picker.note("test " + problem.id, solution);
        if (piece == Piece::solution) is_taken = picker.takes(solution.name);
        Assignment assignment{
            &problem, &solution, {}, choose_skip_rule(problem, solution, options)};
        for (const Case& each : problem.cases) {
            if (piece == Piece::one_case) is_taken = picker.takes(each.name);
            if (!is_taken) continue;
            assignment.cases.push_back(&each);
            share.pieces.push_back(picker.piece());
        }
        if (!assignment.cases.empty()) share.assignments.push_back(std::move(assignment));
    }
}

}  // namespace

TestShare take_share(const std::vector<Problem>& problems, const TestOptions& options,
                     ShardPicker& picker) {
    TestShare share;
    picker.note(format("{} {}", options.fail_fast, options.all_cases));
    for (const Problem& problem : problems) {
        if (problem.cases.empty()) log::warning("{} has no samples", problem.id);
        if (problem.solutions.empty()) log::warning("{} has no solutions", problem.id);
        if (problem.solutions.empty()) continue;
        if (piece_of(problem, options) == Piece::problem && problems.size() == 1 &&
            picker.is_sharing()) {
            log::warning(
                "shard 1 takes all of {}, to infer one time limit; give --time-limit to share it "
                "out",
                problem.id);
        }
        add_share_of(problem, options, picker, share);
    }
    if (!picker.saw_nothing()) return share;
    const bool has_package = std::ranges::any_of(problems, &Problem::is_package);
    throw Error("there {}", has_package ? "is nothing to judge; give a --solution"
                                        : "are no cases to run; give some with --cases");
}

std::set<const Problem*> drop_other_shares(std::vector<Problem>& problems, const TestShare& share,
                                           const Outputs& outputs) {
    std::set<const Problem*> left_out;
    std::set<const Solution*> taken;
    for (const Assignment& assignment : share.assignments) taken.insert(assignment.solution);
    const auto is_taken = [&](const Solution& solution) { return taken.contains(&solution); };
    for (Problem& problem : problems) {
        outputs.protect(problem);
        if (std::ranges::none_of(problem.solutions, is_taken)) left_out.insert(&problem);
        for (Solution& solution : problem.solutions) {
            if (!is_taken(solution)) solution.program = BuildFailure{false, "another shard has it"};
        }
    }
    return left_out;
}

}  // namespace host
