// The solutions in a CMS task's sol/, their graders and their @check comments.
#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "packages/cms/cms.hpp"
#include "packages/shared/files.hpp"
#include "packages/shared/programs.hpp"

namespace host::packages {
namespace {

bool is_pascal_library(const fs::path& file) { return file.native().ends_with("lib.pas"); }

/// CMS names a submitted file after the task, which matters where a grader or Java refers to it.
std::string required_stem(const fs::path& solution, const fs::path& grader,
                          const std::string& task) {
    const std::string language = language_of_file(solution);
    if (grader.empty()) {
        const bool has_class =
            language == "java" && mentions(read_start(solution, mebibyte), "class " + task);
        return has_class ? task : "";
    }
    if (is_linked_in(solution)) return "";
    const std::string text = read_start(grader, mebibyte);
    // These are task-maker's names.
    if (language == "rust" && (mentions(text, "mod source") || mentions(text, "source.rs"))) {
        return "source";
    }
    return !mentions(text, task) && mentions(text, "solution") ? "solution" : task;
}

Source cms_source(const fs::path& path, const std::vector<fs::path>& files, const std::string& task,
                  std::string_view driver) {
    const std::string language = language_of_file(path);
    const bool is_c = is_one_of(language, {"c", "c++"});
    Overlay overlay;
    fs::path grader;
    for (const fs::path& file : files) {
        const bool is_grader = file.stem() == driver && language_of_file(file) == language &&
                               (grader.empty() || file.extension() == path.extension());
        if (is_grader) grader = file;
        if ((is_c && is_header(file)) || (language == "pascal" && is_pascal_library(file))) {
            overlay.files.push_back({file.filename(), file});
        }
    }
    if (!grader.empty()) {
        overlay.entry = grader.filename();
        overlay.files.push_back({overlay.entry, grader});
    }
    overlay.stem = required_stem(path, grader, task);
    if (is_c) overlay.flags = {"-DEVAL"};
    if (language == "pascal") overlay.flags = {"-dEVAL"};
    if (language == "rust") overlay.flags = {"--cfg=EVAL"};

    Source source = is_file(path) ? cms_source_at(path) : Source();
    if (!overlay.files.empty() || !overlay.flags.empty() || !overlay.stem.empty()) {
        source.overlays.push_back(std::move(overlay));
    }
    return source;
}

/// Nothing if `result` is not one of task-maker's.
std::optional<Expectation> expected_by_check(const std::string& result, const Group& subtask,
                                             std::size_t group) {
    Expectation expected{.source = format("@check-{}: {}", result, subtask.name), .group = group};
    if (result == "zero") {
        expected.most_score = 0;
        return expected;
    }
    if (result == "partial-score") {
        constexpr double least_share = 1e-6;
        expected.least_score = subtask.max_score * least_share;
        expected.short_of_full_score = true;
        return expected;
    }
    expected.cases.emplace();
    for (const Member& member : subtask.members) expected.cases->push_back(member.index);
    if (result == "accepted") {
        expected.permitted = {Verdict::accepted};
    } else if (result == "wrong-answer") {
        expected.required = {Verdict::wrong_answer};
    } else if (is_one_of(result, {"time-limit-exceeded", "wall-time-limit-exceeded"})) {
        expected.required = {Verdict::time_limit};
    } else if (is_one_of(result, {"runtime-error", "memory-limit-exceeded"})) {
        expected.required = crashes();
    } else {
        return std::nullopt;
    }
    return expected;
}

/// Returns false if the result is unknown, or the pattern matches no subtask.
bool add_check(const std::vector<Group>& groups, Solution& solution, const std::string& result,
               const std::string& pattern) {
    bool is_used = false;
    // The first group is the whole problem, which stands for a subtask only if there is no other.
    for (std::size_t group = groups.size() == 1 ? 0 : 1; group < groups.size(); ++group) {
        if (!matches(pattern, groups[group].name)) continue;
        auto expected = expected_by_check(result, groups[group], group);
        if (!expected) return false;
        solution.claims.is_too_slow |= result == "time-limit-exceeded";
        solution.claims.expectations.push_back(std::move(*expected));
        is_used = true;
    }
    return is_used;
}

void read_checks(Problem& problem, Solution& solution, const fs::path& path) {
    constexpr std::string_view tag = "@check-";
    const std::string text = read_start(path, mebibyte);
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t start = line.find(tag);
        const std::size_t colon = line.find(':', start);
        if (colon == std::string_view::npos) continue;
        const std::string result(line.substr(start + tag.size(), colon - start - tag.size()));
        for (const std::string& pattern : words_in(line.substr(colon + 1))) {
            if (is_one_of(pattern, {"*/", "*)", "}"})) break;  // the end of the comment
            if (add_check(problem.tests.scoring.groups, solution, result, pattern)) continue;
            add_note(problem, "sol/{}: '@check-{}: {}' names no known result or subtask",
                     solution.name, result, pattern);
        }
    }
}

}  // namespace

void read_cms_solutions(Problem& problem, const std::string& task_name) {
    if (mentions(task_name, "/")) {
        throw Error("{}: the task's name cannot hold a '/'", problem.path.native());
    }
    const auto files = entries_of(problem.path / "sol");
    const std::string_view driver = problem.judging.has_manager() ? "stub" : "grader";
    for (const fs::path& path : files) {
        const std::string stem = path.stem();
        if (is_one_of(stem, {"grader", "stub"}) || is_header(path) || is_pascal_library(path)) {
            continue;
        }
        if (!is_file(path) || language_of_file(path).empty()) {
            add_note(problem, "sol/{} is passed over, as it is not a program",
                     path.filename().native());
            continue;
        }
        Solution solution{.name = path.filename(),
                          .program = cms_source(path, files, task_name, driver),
                          .claims = {.is_in_package = true,
                                     .is_right = is_one_of(stem, {"solution", "soluzione"})}};
        if (solution.claims.is_right) {
            solution.claims.expectations.push_back(
                {.source = "the main solution", .permitted = {Verdict::accepted}});
        }
        read_checks(problem, solution, path);
        problem.solutions.push_back(std::move(solution));
    }
    for (const fs::path any : {"a.c", "a.cpp", "a.go", "a.java", "a.kt", "a.pas", "a.py", "a.rs"}) {
        for (Overlay& overlay : cms_source(any, files, task_name, driver).overlays) {
            overlay.language = language_of_file(any);
            problem.solution_rules.overlays.push_back(std::move(overlay));
        }
    }
    choose_reference(problem);
    for (const Case& each : problem.tests.cases) {
        if (each.needs_an_answer_made() && !problem.reference && !problem.judging.has_manager()) {
            throw Error("{} lacks the answer to case {}, and has no sol/solution.* to make it",
                        problem.path.native(), each.name);
        }
    }
}

}  // namespace host::packages
