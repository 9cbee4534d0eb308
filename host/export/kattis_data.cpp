// A package's data/: the samples, and the plan's groups.
#include <algorithm>
#include <map>
#include <span>

#include "base/error.hpp"
#include "base/system/log.hpp"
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

std::string group_yaml(const KattisExport& package, const PlannedGroup& group) {
    std::string text = format("input_validator_flags: --group {}\n", group.name);
    if (package.has_partial_credit()) {
        text += format("output_validator_flags: \"{}\"\n", group.points);
    }
    if (!package.is_scored) return text;
    return text + format("on_reject: break\naccept_score: {0}\nrange: 0 {0}\ngrader_flags: min\n",
                         group.points);
}

/// The groups' scores add up. The samples are run, and earn nothing.
void write_scoring(const KattisExport& package, const Draft& draft) {
    const std::string all =
        format("on_reject: continue\nrange: 0 {}\n", total_points(package.problem));
    draft.add("data/testdata.yaml", all + "grader_flags: ignore_sample\n");
    // DOMjudge knows neither flag, and counts a group's points whatever the others' verdicts.
    draft.add(
        "data/secret/testdata.yaml",
        all +
            (package.is_for_domjudge ? "" : "grader_flags: first_error accept_if_any_accepted\n"));
    draft.add("data/sample/testdata.yaml",
              format("on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: sum\n{}",
                     package.has_partial_credit() ? "output_validator_flags: \"0\"\n" : ""));
}

/// The dialogue that a statement shows for a sample has that sample's number.
void copy_interactions(const KattisExport& package, std::size_t samples, const Draft& draft) {
    Words inputs = package.problem.tests.secret_files;
    std::erase_if(
        inputs, [](const fs::path& file) { return to_lower(file.extension().native()) != ".in"; });
    for (const fs::path& file : visible_entries(package.project / "samples")) {
        if (file.extension() != ".interaction") continue;
        const auto input = std::ranges::find(inputs, file.stem(),
                                             [](const fs::path& each) { return each.stem(); });
        const std::string stem =
            input == inputs.end()
                ? "extra-" + file.stem().native()
                : padded(static_cast<std::size_t>(input - inputs.begin()) + 1, samples);
        draft.add_copy(format("data/sample/{}.interaction", stem), file);
    }
}

class DataWriter {
public:
    DataWriter(const PreparedProblem& problem, const Workspace& workspace, const Draft& draft)
        : problem_(problem), executor_(workspace), draft_(draft) {}

    void write(const fs::path& folder, const Group& group) {
        std::size_t number = 0;
        for (const Member& member : group.members) {
            const Case& each = problem_.cases[member.index];
            std::string name = folder / padded(++number, group.members.size());
            if (!each.is_sample) name += '-' + as_package_name(fs::path(each.name).filename());
            const CaseText text = checked(each, each.is_sample ? "" : group.name);
            add_input(name + ".in", text.input);
            draft_.add(name + ".ans", text.answer.value_or(""));
            largest_answer = std::max(largest_answer, text.answer.value_or("").size());
        }
    }

    std::size_t largest_answer = 0;

private:
    /// A link tells the format's tools that two cases are meant to be alike.
    void add_input(const std::string& name, const std::string& input) {
        const auto [first, is_new] = inputs_.try_emplace({input.size(), hash_of(input)}, name);
        if (is_new) return draft_.add(name, input);
        draft_.add_link(name, first->second);
    }

    CaseText checked(const Case& stored, const std::string& group) {
        if (const auto* const fault = std::get_if<CaseFault>(&stored.data)) {
            throw Failure("cannot make {}: {}", stored.name, fault->message);
        }
        CaseText text = read_case(stored, false);
        if (!text.input.empty() && !text.input.ends_with('\n')) text.input += '\n';
        if (const auto fault =
                Inputs(executor_, problem_).find_fault(text, stored.name, {true, group})) {
            throw Failure("a package's inputs have to pass validate --strict: {}", *fault);
        }
        return text;
    }

    const PreparedProblem& problem_;
    WorkerExecutor executor_;
    const Draft& draft_;
    std::map<std::pair<std::size_t, std::string>, std::string> inputs_;  ///< by size and hash
};

}  // namespace

double total_points(const Problem& problem) {
    double points = 0;
    for (const PlannedGroup& group : problem.generation.plan) points += group.points;
    return points;
}

std::size_t write_kattis_data(const KattisExport& package, const PreparedProblem& prepared,
                              const Workspace& workspace, const Draft& draft) {
    const auto& plan = package.problem.generation.plan;
    const auto groups =
        std::span(prepared.scoring.groups).subspan(1);  // the samples, then the plan's
    DataWriter writer(prepared, workspace, draft);
    writer.write("data/sample", groups[0]);
    copy_interactions(package, groups[0].members.size(), draft);
    for (std::size_t i = 0; i < plan.size(); ++i) {
        const fs::path folder =
            format("data/secret/{}-{}", padded(i + 1, plan.size()), plan[i].name);
        draft.add(folder / "testdata.yaml", group_yaml(package, plan[i]));
        writer.write(folder, groups[i + 1]);
    }
    if (package.is_scored) write_scoring(package, draft);
    for (const std::string name : {"invalid_input", "invalid_output"}) {
        if (is_folder(package.project / "tests" / name)) {
            log::info("tests/{} is left out, since this format has no place for it", name);
        }
    }
    return writer.largest_answer;
}

}  // namespace host
