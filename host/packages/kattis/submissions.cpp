// The programs under submissions/, and what include/ adds to them.
#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "packages/kattis/kattis.hpp"
#include "packages/shared/files.hpp"
#include "packages/shared/programs.hpp"

namespace host::packages {
namespace {

std::string from_kattis_language(const std::string& code) {
    if (is_one_of(code, {"cpp", "cppgmp"})) return "c++";
    if (is_one_of(code, {"python3", "python3numpy"})) return "python";
    if (code == "cgmp") return "c";
    return code == "bash" ? "shell" : code;
}

std::vector<Overlay> read_includes(KattisPackage& package) {
    std::vector<Overlay> overlays;
    for (const fs::path& folder : package.entries(package.problem.path / "include")) {
        const std::string code = folder.filename();
        Overlay overlay{code == "default" ? "" : from_kattis_language(code), files_below(folder)};
        const auto driver = std::ranges::find_if(overlay.files, [&](const NamedFile& file) {
            return is_one_of(to_lower(fs::path(file.name).stem().native()), {"main", "__main__"}) &&
                   !overlay.language.empty() && !language_of_file(file.path).empty();
        });
        if (driver != overlay.files.end()) overlay.entry = driver->name;
        if (!overlay.files.empty()) overlays.push_back(std::move(overlay));
    }
    return overlays;
}

class SubmissionReader {
public:
    SubmissionReader(KattisPackage& package, std::vector<Overlay> includes)
        : package_(package), includes_(std::move(includes)) {}

    void read() {
        auto folders = package_.entries(root_);
        // The first right solution becomes the reference, so accepted/ is read first.
        std::ranges::stable_partition(
            folders, [](const fs::path& folder) { return folder.filename() == "accepted"; });
        for (const fs::path& folder : folders) {
            if (is_folder(folder)) {
                read_folder(folder);
            } else if (!language_of_file(folder).empty()) {
                note(folder, "is passed over, as it is in no folder such as accepted/");
            }
        }
        for (const Setting& rule : rules_.entries()) {
            const auto is_covered = [&](const Solution& each) {
                return covers(rule.key(), each.name);
            };
            if (std::ranges::none_of(problem_.solutions, is_covered)) {
                note(root_ / "submissions.yaml",
                     format("names '{}', which matches no submission", shorten(rule.key(), 100)));
            }
        }
        problem_.solution_rules.overlays = includes_;
        problem_.solution_rules.dialects = package_.dialects;
        problem_.solution_rules.runs_among_its_files = true;
        if (!includes_.empty()) problem_.solution_rules.constants = package_.constants;
        choose_reference(problem_);
    }

private:
    void read_folder(const fs::path& folder) {
        std::size_t undeclared = 0;
        for (const fs::path& path : package_.entries(folder)) {
            Solution solution{.name = path.lexically_relative(root_),
                              .program = {},
                              .claims = {.is_in_package = true}};
            Source source = source_of(path, solution.name);
            if (path.extension() == ".disabled") continue;
            if ((!is_file(path) && !is_folder(path)) ||
                (source.language.empty() && language_of_program(path).empty())) {
                note(path, "is passed over, as it is not a program");
                continue;
            }
            solution.program = std::move(source);
            declare_kattis_results(package_, rules_, solution);
            if (solution.claims.expectations.empty()) ++undeclared;
            problem_.solutions.push_back(std::move(solution));
        }
        if (undeclared > 0) {
            note(folder,
                 format("has {} with no declared result", count_of(undeclared, "solution")));
        }
    }

    [[nodiscard]] Source source_of(const fs::path& path, const std::string& name) const {
        Source source = package_.program_at(path);
        source.overlays = includes_;
        for (const Setting& rule : rules_.entries()) {
            if (!covers(rule.key(), name)) continue;
            if (rule["language"]) source.language = from_kattis_language(rule["language"].text());
            source.entry = rule["entrypoint"].text_or(source.entry);
        }
        return source;
    }

    void note(const fs::path& path, std::string_view remark) {
        add_note(problem_, "{} {}", path.lexically_relative(problem_.path).native(), remark);
    }

    KattisPackage& package_;
    Problem& problem_ = package_.problem;
    fs::path root_ = problem_.path / "submissions";
    Setting rules_ = Setting::load(root_ / "submissions.yaml");
    std::vector<Overlay> includes_;
};

}  // namespace

void read_kattis_submissions(KattisPackage& package) {
    SubmissionReader(package, read_includes(package)).read();
}

void read_project_submissions(Problem& problem) {
    KattisPackage package{problem, Setting()};
    for (Case& each : problem.tests.cases) {
        if (each.is_sample) each.name = replace_all(each.name, " ", "/");
    }
    for (std::size_t i = 1; i < package.scoring.groups.size(); ++i) {
        package.group_indexes[package.scoring.groups[i].name] = i;
    }
    SubmissionReader(package, {}).read();
}

}  // namespace host::packages
