// A package's data/: the samples, and the plan's groups.
#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text/hash.hpp"
#include "export/kattis_export.hpp"
#include "generate/inputs.hpp"
#include "judge/read_case.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {
namespace {

/// With leading zeros, since a judge takes cases and groups in the order of their names.
std::string padded(std::size_t number, std::size_t last) {
    return format("{:0{}}", number, std::to_string(last).size());
}

/// What makes Kattis's own comparison agree with ours.
std::string comparison_yaml(const KattisExport& package) {
    if (package.has_output_validator()) return "";
    const auto tolerance = package.problem.judging.tolerance();
    return format("output_validator_args: [case_sensitive{}]\n",
                  tolerance ? format(", float_tolerance, \"{}\"", tolerance->absolute) : "");
}

std::string group_yaml(const KattisExport& package, const PlannedGroup& group) {
    std::string text = format("input_validator_args: [--group, {}]\n", in_quotes(group.name)) +
                       comparison_yaml(package);
    if (!package.is_scored) return text;
    // Partial credit is not allowed in a pass-fail group.
    return text + format("max_score: {:.0f}\nscore_aggregation: {}\n", group.points,
                         package.has_output_validator() ? "min" : "pass-fail");
}

class DataWriter {
public:
    DataWriter(const PreparedProblem& problem, const Workspace& workspace, const NewFolder& folder)
        : problem_(problem), executor_(workspace), folder_(folder) {}

    void write(const fs::path& group, const Words& in_groups, const std::string& settings) {
        std::vector<const Case*> cases;
        for (const Case& each : problem_.cases) {
            if (each.groups == in_groups) cases.push_back(&each);
        }
        if (cases.empty()) return;
        if (!settings.empty()) folder_.add("data" / group / "test_group.yaml", settings);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            std::string name = "data" / group / padded(i + 1, cases.size());
            if (!cases[i]->is_sample) name += '-' + fs::path(cases[i]->name).filename().native();
            const CaseText text = checked(*cases[i]);
            add_input(name + ".in", text.input);
            folder_.add(name + ".ans", text.answer.value_or(""));
            largest_answer = std::max(largest_answer, text.answer.value_or("").size());
        }
    }

    std::size_t largest_answer = 0;

private:
    /// A link tells the format's tools that two cases are meant to be alike.
    void add_input(const std::string& name, const std::string& input) {
        const auto [first, is_new] = inputs_.try_emplace({input.size(), hash_of(input)}, name);
        if (is_new) return folder_.add(name, input);
        folder_.add_link(name, first->second);
    }

    CaseText checked(const Case& stored) {
        if (const auto* const fault = std::get_if<CaseFault>(&stored.data)) {
            throw Failure("cannot make {}: {}", stored.name, fault->message);
        }
        CaseText text = read_case(stored, false);
        if (!text.input.empty() && !text.input.ends_with('\n')) text.input += '\n';
        if (const auto fault =
                Inputs(executor_, problem_).find_fault(text, stored.name, {.is_strict = true})) {
            throw Failure("a package's inputs have to pass validate --strict: {}", *fault);
        }
        return text;
    }

    const PreparedProblem& problem_;
    WorkerExecutor executor_;
    const NewFolder& folder_;
    std::map<std::pair<std::size_t, std::string>, std::string> inputs_;  ///< by size and hash
};

}  // namespace

double total_points(const Problem& problem) {
    double points = 0;
    for (const PlannedGroup& group : problem.generation.plan) points += group.points;
    return points;
}

std::string folder_of_group(const Problem& problem, const PlannedGroup& group) {
    const auto number = static_cast<std::size_t>(&group - problem.generation.plan.data()) + 1;
    return format("secret/{}-{}", padded(number, problem.generation.plan.size()), group.name);
}

std::size_t write_kattis_data(const KattisExport& package, const PreparedProblem& prepared,
                              const Workspace& workspace, const NewFolder& folder) {
    const Problem& problem = package.problem;
    DataWriter writer(prepared, workspace, folder);
    writer.write("sample", {}, comparison_yaml(package));
    for (const PlannedGroup& group : problem.generation.plan) {
        writer.write(folder_of_group(problem, group), {group.name}, group_yaml(package, group));
    }
    if (package.is_scored) {
        folder.add("data/secret/test_group.yaml",
                   format("max_score: {:.0f}\n", total_points(problem)));
    }
    return writer.largest_answer;
}

}  // namespace host
