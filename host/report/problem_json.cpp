#include "report/problem_json.hpp"

#include "report/json_text.hpp"

namespace host {
namespace {

Json encode(const Generator& generator) {
    return {{"min_size", generator.sizes.min},
            {"max_size", generator.sizes.max},
            {"size_means", generator.size_means}};
}

Json encode_briefly(const Problem& problem) {
    Json solvers = Json::array();
    Json reference;
    for (const Solution& solution : problem.solutions) {
        solvers.push_back({{"name", solution.name},
                           {"summary", solution.summary},
                           {"max_size", solution.max_size > 0 ? Json(solution.max_size) : Json()}});
        if (solution.is_reference) reference = solution.name;
    }
    Json commands = Json::array();
    for (const ProblemCommand& command : problem.commands) {
        commands.push_back({{"name", command.name}, {"summary", command.summary}});
    }
    return {{"id", problem.id},
            {"title", problem.title},
            {"source", problem.source},
            {"path", problem.path.native()},
            {"time_limit_s", or_null(problem.limits.cpu_s)},
            {"memory_limit_bytes", or_null(problem.limits.memory_bytes)},
            {"solvers", solvers},
            {"reference", reference},
            {"stateless",
             !problem.solutions.empty() && is_stateless(problem.solutions.front().program)},
            {"validator", !problem.validators.empty()},
            {"generator", problem.generator ? encode(*problem.generator) : Json()},
            {"checker", problem.has_checker_program()},
            {"interactive", problem.interactor.has_value()},
            {"picture", problem.illustrator.has_value()},
            {"commands", commands}};
}

}  // namespace

std::string to_json(const Problem& problem) {
    Json object = encode_briefly(problem);
    object["statement"] = problem.statement;
    object["samples"] = Json::array();
    for (const Case* sample : problem.samples()) {
        const auto* const stored = std::get_if<CaseText>(&sample->data);
        if (stored) {
            object["samples"].push_back(
                {{"input", stored->input}, {"answer", or_null(stored->answer)}});
        }
    }
    return dump(object, 2) + '\n';
}

std::string to_json(const std::vector<Problem>& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems) list.push_back(encode_briefly(problem));
    return dump(list, 2) + '\n';
}

}  // namespace host
