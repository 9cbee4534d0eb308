#include "model/problem_files.hpp"

namespace host {

void for_each_case_file(const Problem& problem,
                        const std::function<void(const std::string&, const std::string&)>& visit) {
    for (const Case& stored : problem.cases) {
        if (const auto* const recipe = stored.recipe()) {
            for (const auto& file : {recipe->input, recipe->answer}) {
                if (!file.empty()) visit(file, stored.name);
            }
        }
        const auto* const files = std::get_if<CaseFiles>(&stored.data);
        if (!files) continue;
        if (!files->input.empty()) visit(files->input.str(), stored.name);
        for (const auto& answer : files->answers) visit(answer.str(), stored.name);
    }
}

std::vector<Program*> programs_of(Problem& problem) {
    std::vector<Program*> programs;
    programs.reserve(problem.solutions.size());
    for (Solution& solution : problem.solutions) programs.push_back(&solution.program);
    for (Solution& solution : problem.timing_solutions) programs.push_back(&solution.program);
    if (problem.reference) programs.push_back(&problem.reference->program);
    if (auto* checker = std::get_if<CheckerProgram>(&problem.checker)) {
        programs.push_back(&checker->program);
    }
    for (Generator& generator : problem.generators) programs.push_back(&generator.program);
    if (problem.interactor) programs.push_back(&problem.interactor->program);
    if (problem.grader) programs.push_back(&*problem.grader);
    for (Program& generator : problem.case_generators) programs.push_back(&generator);
    for (Validator& validator : problem.validators) {
        if (validator.program) programs.push_back(&*validator.program);
    }
    return programs;
}

std::vector<const Program*> programs_of(const Problem& problem) {
    const auto programs = programs_of(const_cast<Problem&>(problem));
    return {programs.begin(), programs.end()};
}

}  // namespace host
