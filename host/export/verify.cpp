#include "export/verify.hpp"

#include "generate/inputs.hpp"
#include "judge/evaluator.hpp"
#include "judge/read_case.hpp"
#include "prepare/prepare.hpp"

namespace host {
namespace {

[[noreturn]] void refuse_to_export(Verdict verdict, std::string_view context,
                                   const std::string& reason) {
    const std::string text = format("nothing is exported, since {}{}", context, reason);
    if (verdict == Verdict::error) throw Error("{}", text);
    throw Failure("{}", text);
}

}  // namespace

void require_right(const PreparedSolution& solver, const PreparedProblem& problem,
                   const Workspace& workspace, std::string_view context) {
    WorkerExecutor executor(workspace);
    for (const Case& each : problem.cases) {
        const Judgement judgement = Evaluator(executor, problem).judge(solver, each);
        if (judgement.accepted() || judgement.verdict == Verdict::skipped) continue;
        refuse_to_export(judgement.verdict, context,
                         format("{} gets {} on {}: {}", solver.name, name_of(judgement.verdict),
                                each.name, judgement.detail));
    }
}

void require_as_declared(const std::vector<JudgedSolution>& judged, std::string_view context) {
    for (const JudgedSolution& each : judged) {
        if (!each.is_as_declared()) {
            refuse_to_export(each.first_failure, context, each.describe_surprise());
        }
    }
}

void require_sound_package(const fs::path& folder, PackageReader& reader) {
    Workspace workspace;
    const Problem package = reader.read(folder);
    const PreparedProblem prepared = prepare(
        package, {},
        {Purpose::Solutions::all, Purpose::Cases::stored, /*judges=*/true, /*validates=*/true},
        workspace);
    WorkerExecutor executor(workspace);
    for (const Case& each : prepared.cases) {
        if (const auto fault =
                Inputs(executor, prepared).find_fault(read_case(each, true), each.name)) {
            refuse_to_export(Verdict::invalid, "in the package, ", *fault);
        }
    }
    require_as_declared(judge_each_solution(prepared, workspace), "in the package, ");
}

}  // namespace host
