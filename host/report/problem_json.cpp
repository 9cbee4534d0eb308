#include "report/problem_json.hpp"

#include "base/units.hpp"
#include "report/json_text.hpp"

namespace host {
namespace {

Json encode_briefly(const Manifest& problem) {
    const auto or_null = [](const auto& value) {
        return value == std::decay_t<decltype(value)>() ? Json() : Json(value);
    };
    Json solvers = Json::array();
    for (const auto& [name, summary, max_size] : problem.solvers) {
        solvers.push_back({{"name", name}, {"summary", summary}, {"max_size", or_null(max_size)}});
    }
    Json commands = Json::array();
    for (const auto& [name, summary] : problem.commands) {
        commands.push_back({{"name", name}, {"summary", summary}});
    }
    const Json generator{{"min_size", problem.sizes.min},
                         {"max_size", problem.sizes.max},
                         {"size_means", problem.size_means}};
    return {{"id", problem.id},
            {"title", problem.title},
            {"source", problem.source},
            {"path", problem.file.path.native()},
            {"time_limit_s", or_null(problem.time_limit_s())},
            {"memory_limit_bytes", or_null(problem.memory_limit_mib * mebibyte)},
            {"solvers", solvers},
            {"reference", or_null(problem.reference)},
            {"stateless", problem.stateless},
            {"validator", problem.has_validator},
            {"generator", problem.has_generator ? generator : Json()},
            {"checker", problem.has_checker},
            {"picture", problem.has_pictures},
            {"commands", commands}};
}

}  // namespace

std::string to_json(const Manifest& problem) {
    Json object = encode_briefly(problem);
    object["statement"] = problem.statement;
    object["samples"] = Json::array();
    for (const auto& [input, answer] : problem.samples) {
        object["samples"].push_back({{"input", input}, {"answer", answer}});
    }
    return dump(object, 2) + '\n';
}

std::string to_json(const std::vector<Manifest>& problems) {
    Json list = Json::array();
    for (const Manifest& problem : problems) list.push_back(encode_briefly(problem));
    return dump(list, 2) + '\n';
}

}  // namespace host
