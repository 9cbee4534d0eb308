#include "report/files/problem_json.hpp"

#include "report/files/json_text.hpp"

namespace host {
namespace {

Json encode_generators(const Problem& problem) {
    Json list = Json::array();
    for (const Generator& generator : problem.generation.generators) {
        list.push_back({{"name", generator.name},
                        {"min_size", generator.sizes.min},
                        {"max_size", generator.sizes.max},
                        {"size_means", problem.generation.size_means}});
    }
    return list;
}

Json encode_plan(const Problem& problem) {
    Json groups = Json::array();
    for (const PlannedGroup& group : problem.generation.plan) {
        Json cases = Json::array();
        for (const auto& [generator, size, count] : group.cases) {
            cases.push_back({{"generator", generator}, {"size", size}, {"count", count}});
        }
        groups.push_back({{"name", group.name}, {"points", group.points}, {"cases", cases}});
    }
    return groups;
}

Json encode_briefly(const Problem& problem) {
    Json solvers = Json::array();
    Json reference;
    for (const Solution& solution : problem.solutions) {
        solvers.push_back(
            {{"name", solution.name},
             {"summary", solution.summary},
             {"max_size", solution.claims.max_size > 0 ? Json(solution.claims.max_size) : Json()}});
        if (solution.claims.is_reference) reference = solution.name;
    }
    Json commands = Json::array();
    for (const ProblemCommand& command : problem.commands) {
        commands.push_back({{"name", command.name}, {"summary", command.summary}});
    }
    const Json generators = encode_generators(problem);
    const auto tolerance = problem.judging.tolerance();
    return {{"id", problem.id},
            {"title", problem.about.title},
            {"source", problem.about.source},
            {"path", problem.path.native()},
            {"time_limit_s", or_null(problem.limits.stated.cpu_s)},
            {"memory_limit_bytes", or_null(problem.limits.stated.memory_bytes)},
            {"solvers", solvers},
            {"reference", reference},
            {"stateless",
             !problem.solutions.empty() && is_stateless(problem.solutions.front().program)},
            {"validator", !problem.generation.validators.empty()},
            {"generator", generators.empty() ? Json() : generators[0]},
            {"generators", generators},
            {"plan", encode_plan(problem)},
            {"tolerance",
             tolerance ? Json(std::max(tolerance->absolute, tolerance->relative)) : Json()},
            {"checker", problem.judging.checker.has_value()},
            {"interactive", problem.judging.interactor.has_value()},
            {"picture", problem.illustrator.has_value()},
            {"commands", commands}};
}

}  // namespace

std::string to_json(const Problem& problem) {
    Json object = encode_briefly(problem);
    object["statement"] = problem.about.statement;
    object["samples"] = Json::array();
    for (const Case& sample : problem.samples()) {
        const auto* const stored = std::get_if<CaseText>(&sample.data);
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
