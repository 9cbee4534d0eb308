// A package's submissions/: the project's own, and the plugin's solvers.
#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "export/kattis_export.hpp"
#include "toolchain/tokens.hpp"

namespace host {
namespace {

constexpr auto expectations_file = "submissions/submissions.yaml";

bool fits_a_file_name(char c) {
    return (is_word_byte(c) && c != '$' && static_cast<unsigned char>(c) < 0x80) || c == '.' ||
           c == '-';
}

bool handles_group(const Solution& solver, const PlannedGroup& group) {
    return std::ranges::all_of(
        group.cases, [&](const auto& cases) { return solver.claims.handles(cases.size); });
}

bool handles_plan(const Solution& solver, const Problem& problem) {
    return std::ranges::all_of(problem.generation.plan,
                               [&](const auto& group) { return handles_group(solver, group); });
}

/// A project's submissions.yaml names a group as the plan does, and a package's names its folder.
std::string with_group_folders(std::string yaml, const Problem& problem) {
    for (const PlannedGroup& group : problem.generation.plan) {
        const std::string folder = folder_of_group(problem, group);
        for (const std::string before : {" ", "{", ",", " \"", "{\"", " '", "{'"}) {
            const std::string key = format("{}{}", before, group.name);
            for (const char* const after : {":", "\":", "':"}) {
                yaml = replace_all(yaml, format("{}{}", key, after),
                                   format("{}{}{}", before, folder, after));
            }
            yaml = replace_all(yaml, format("{}/", key),
                               format("{}{}/*-", before, folder));  // cases are numbered
        }
    }
    return yaml;
}

class SubmissionWriter {
public:
    SubmissionWriter(const KattisExport& package, const NewFolder& folder)
        : package_(package), folder_(folder) {}

    void write() {
        if (is_folder(package_.project / "submissions")) copy("submissions");
        for (const Solution& solver : package_.problem.solutions) add_solver(solver);
        if (package_.is_scored && package_.programs.may_give_credit()) allow_partial_credit();
        if (!expectations_.empty()) folder_.add(expectations_file, expectations_);
    }

private:
    void copy(const fs::path& name) {
        const fs::path original = package_.project / name;
        const std::string last = name.filename();
        if (last.starts_with('.') || last == "__pycache__") return;
        if (last.starts_with('-') || !std::ranges::all_of(last, fits_a_file_name)) {
            throw Error(
                "rename {}: in a package, a name has only letters, digits, '_', '.' and '-'",
                original.native());
        }
        taken_.insert(name.parent_path() / name.stem());
        if (fs::is_directory(original)) {
            for (const auto& entry : fs::directory_iterator(original)) {
                copy(name / entry.path().filename());
            }
        } else if (name == expectations_file) {
            expectations_ = with_group_folders(normalised(read_file(original)), package_.problem);
            expectations_ += '\n';
        } else {
            const std::string bytes = read_file(original);
            folder_.add(name, is_text(bytes) ? normalised(bytes) : bytes);
        }
    }

    /// Partial credit is a wrong answer in a plugin, but is accepted in a package.
    void allow_partial_credit() {
        for (const std::string name : {"wrong_answer", "rejected"}) {
            const bool is_redefined =
                ('\n' + expectations_).find('\n' + name + ':') != std::string::npos;
            if (is_redefined || !taken_.contains("submissions/" + name)) continue;
            expectations_ += format("{}:\n  required: [AC, WA{}]\n  score: [0, {:.3f}]\n", name,
                                    name == "rejected" ? ", TLE, RTE" : "",
                                    total_points(package_.problem) - 0.001);
        }
    }

    void add_solver(const Solution& solver) {
        const Problem& problem = package_.problem;
        const bool is_accepted = is_accepted_solver(solver, problem);
        std::string name = solver.name;
        std::ranges::replace_if(name, std::not_fn(fits_a_file_name), '_');
        if (name.find_first_of(".-") == 0) name[0] = '_';
        name.insert(0, is_accepted ? "accepted/" : "slow/");
        while (!taken_.insert("submissions/" + name).second) name += "-plugin";
        folder_.add(format("submissions/{}.cpp", name), package_.programs.solver(solver.name));
        if (is_accepted) return;

        // None of the format's own folders fits a solver that may be too slow, but need not be.
        const auto* const permitted = solver.claims.is_reference ? "[AC, TLE, RTE]" : "[AC]";
        expectations_ += format("{}.cpp:\n  sample: {{permitted: {}}}\n", name, permitted);
        for (const PlannedGroup& group : problem.generation.plan) {
            if (!handles_group(solver, group)) continue;
            expectations_ +=
                format("  {}: {{permitted: {}}}\n", folder_of_group(problem, group), permitted);
        }
    }

    const KattisExport& package_;
    const NewFolder& folder_;
    std::set<fs::path> taken_;  ///< without extensions, since two programs may not share a name
    std::string expectations_;
};

}  // namespace

bool is_accepted_solver(const Solution& solver, const Problem& problem) {
    // A reference need not keep the limits, so it goes in accepted/ only if no other solver can.
    const auto is_held_to_limits = [&](const Solution& each) {
        return !each.claims.is_reference && handles_plan(each, problem);
    };
    return is_held_to_limits(solver) ||
           (handles_plan(solver, problem) &&
            std::ranges::none_of(problem.solutions, is_held_to_limits));
}

void write_kattis_submissions(const KattisExport& package, const NewFolder& folder) {
    SubmissionWriter(package, folder).write();
}

}  // namespace host
