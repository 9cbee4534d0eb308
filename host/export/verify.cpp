// Tests an exported solver before the user is given it.
#include <algorithm>

#include "base/error.hpp"
#include "base/files/layout.hpp"
#include "base/files/write_file.hpp"
#include "export/standalone.hpp"
#include "judge/evaluator.hpp"
#include "judge/read_case.hpp"
#include "process/worker/worker_executor.hpp"
#include "toolchain/commands.hpp"
#include "toolchain/compiler.hpp"

namespace host {
namespace {

std::string first_error_in(const std::string& complaint) {
    for (const std::string_view line : split(complaint, '\n')) {
        for (const std::string_view mark : {"error: ", "undefined reference"}) {
            const std::size_t at = line.find(mark);
            if (at != std::string::npos) return shorten(line.substr(at), 300);
        }
    }
    return shorten(complaint, 300);
}

CommandLine build_exported(const std::string& text, const PreparedProblem& problem,
                           Executor& executor, const Workspace& workspace) {
    const Words line = with_program_found({"g++", "-std=c++20", "-O2", "-pipe", "exported.cpp",
                                           "-o", format("{}/main", output_folder)},
                                          *languages().named("c++"));
    const auto write_source = [&](const fs::path& folder, Words& /*dependencies*/) {
        create_file(folder / "exported.cpp", text, Durability::none);
        return Words(line);
    };
    Cache cache(user_cache_folder());
    const Compiled compiled = compile(
        {.key = join(line, " ") + '\n' + text, .dependencies = {line[0]}, .prepare = write_source},
        executor, workspace, cache);
    if (compiled.complaint) {
        throw Error(
            "{} does not build as one file ({}); if two of its files use a name for different "
            "things, change one",
            problem.id, first_error_in(*compiled.complaint));
    }
    return {.words = {compiled.output / "main"}};
}

}  // namespace

void require_right(const PreparedSolution& solver, const PreparedProblem& problem,
                   const Workspace& workspace) {
    WorkerExecutor executor(workspace);
    for (const Case& each : problem.cases) {
        const Judgement judgement = Evaluator(executor, problem).judge(solver, each);
        if (judgement.accepted() || judgement.verdict == Verdict::skipped) continue;
        const auto reason = format("{} gets {} on {}, so nothing is exported: {}", solver.name,
                                   name_of(judgement.verdict), each.name, judgement.detail);
        if (judgement.verdict == Verdict::error) throw Error("{}", reason);
        throw Failure("{}", reason);
    }
}

void try_exported(const std::string& text, const Io& io, const PreparedSolution& solver,
                  const PreparedProblem& problem, const Workspace& workspace) {
    WorkerExecutor executor(workspace);
    const PreparedSolution exported{solver.name, build_exported(text, problem, executor, workspace),
                                    problem.helper_limits, io};
    const Evaluator evaluator(executor, problem);
    for (const Case& sample : problem.cases) {
        if (!sample.is_sample) continue;
        const Judgement judgement = evaluator.judge(exported, sample);
        if (judgement.accepted()) continue;
        throw Error("as one file, {} gets {} on {}, which it passes as a plugin: {}", solver.name,
                    name_of(judgement.verdict), sample.name, judgement.detail);
    }
}

}  // namespace host
