#include "commands/shared/setup.hpp"

#include <algorithm>

#include "base/log.hpp"
#include "problems/case_names.hpp"
#include "process/once.hpp"

namespace host {
namespace {

/// What a glob after `--cases`, or an unquoted command, leaves in the place of a problem.
bool is_stray_path(const Catalog& catalog, const std::string& name) {
    std::error_code unknown;
    if (name.ends_with(".so") || !fs::exists(name, unknown)) return false;
    if (name.find('/') == std::string::npos) return std::ranges::count(catalog.ids(), name) == 0;
    return fs::is_directory(name, unknown) || read_case_file_name(name);
}

}  // namespace

Problem load_problem(const PluginFile& file) {
    auto problem = std::make_shared<Manifest>(describe(file));
    log::info("{} is {}", problem->id, file.path.native());
    return problem;
}

Selection select_problems(const Catalog& catalog, const Words& names) {
    std::vector<PluginFile> files;
    for (const auto& name : names) {
        if (is_stray_path(catalog, name)) {
            throw Error(
                "'{}' is not a problem; give each path of cases its own --cases, and quote a "
                "--command as one word",
                name);
        }
        auto file = catalog.find(name);
        if (std::ranges::count(files, file.path, &PluginFile::path) == 0) {
            files.push_back(std::move(file));
        }
    }
    if (names.empty()) {
        for (auto& entry : catalog.entries()) files.push_back(std::move(entry.file));
        if (files.empty()) {
            throw Error("no problems are installed; `tasks paths` shows where they go");
        }
    }
    Selection selection;
    for (const PluginFile& file : files) {
        try {
            selection.problems.push_back(load_problem(file));
        } catch (const Error& error) {
            if (files.size() == 1) throw;
            selection.unloadable.push_back(
                {file.path.stem(), "", "loading", {Verdict::error, error.what()}});
        }
    }
    return selection;
}

Rules make_rules(const JudgingOptions& options, const std::vector<Problem>& problems) {
    Rules rules{std::nullopt, options.comparison, options.raw_input};
    if (options.checker) rules.checker = parse_program(*options.checker);
    for (const Problem& problem : problems) {
        if (problem && problem->has_checker &&
            (options.comparison.exact || options.comparison.tolerance)) {
            log::warning("{} has a checker, which takes over from --exact and --tolerance",
                         problem->id);
        }
    }
    return rules;
}

Solution command_solution(const Problem& problem, const std::string& command,
                          const JudgingOptions& options) {
    if (options.files && !problem) {
        throw Error("--files takes its name from a PROBLEM; give one, or use --files-as NAME");
    }
    const std::string files_name = options.files ? problem->id : options.files_as.value_or("");
    return program_solution(problem, command, parse_program(command, files_name), options.limits);
}

void require_command_for_files(const JudgingOptions& options, bool has_command) {
    if ((options.files || options.files_as) && !has_command) {
        throw Error("--files and --files-as are for a --command; a plugin's solver opens no files");
    }
}

}  // namespace host
