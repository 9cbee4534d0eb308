#include "problems/package_reader.hpp"

#include <algorithm>

#include "base/files/layout.hpp"
#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "process/wire.hpp"

namespace host {

Problem PackageReader::read(const fs::path& folder) {
    auto problem = wire::decode<Problem>(run({"read", fs::canonical(folder)}));
    problem.argument = shell_quote(with_archives_named(folder));
    std::ranges::copy_if(
        problem.solutions, std::back_inserter(problem.timing_solutions),
        [](const Solution& solution) { return solution.sets_time_limit.has_value(); });
    if (problem.cases.empty()) {
        throw Error("{} has no cases{}{}", problem.argument, problem.notes.empty() ? "" : "; ",
                    join(problem.notes, "; "));
    }
    hide_archives_from(problem);
    for (const auto& note : problem.notes) log::info("{}: {}", problem.id, note);
    return problem;
}

std::vector<Solution> PackageReader::read_submissions(const fs::path& project,
                                                      const Problem& problem) {
    Problem outline;
    for (const Case& each : problem.cases) {
        outline.cases.push_back({.name = each.name, .data = {}, .is_sample = each.is_sample});
    }
    outline.groups = problem.groups;
    outline.is_scored = problem.is_scored;
    outline = wire::decode<Problem>(run({"submissions", project}, wire::encode(outline)));
    for (const auto& note : outline.notes) log::info("{}: {}", problem.id, note);
    return std::move(outline.solutions);
}

fs::path PackageReader::unpack(const fs::path& archive) {
    const std::string stem = archive.stem();
    fs::path folder = workspace_.new_folder() / (stem.starts_with('.') ? "archive" : stem);
    fs::create_directory(folder);
    run({"unpack", fs::absolute(archive), folder});
    unpacked_.emplace_back(folder, archive);
    return folder;
}

void PackageReader::hide_archives_from(Problem& problem) const {
    for (const auto& [folder, archive] : unpacked_) {
        problem.secret_files.push_back(fs::absolute(archive));
    }
}

std::string PackageReader::with_archives_named(std::string text) const {
    for (const auto& [folder, archive] : unpacked_) {
        text = replace_all(text, folder.native(), archive.native());
    }
    return text;
}

std::string PackageReader::run(const Words& arguments, const std::string& input) {
    constexpr Limits limits{60, 1024 * mebibyte};
    const Job job{.program = CommandLine{{find_layout().package_reader}},
                  .limits = limits,
                  .trust = Trust::helper};
    RunResult result = executor_.run(with_arguments(job, arguments), input, {});
    if (result.ok()) return std::move(result.output);
    if (result.exit_code == static_cast<int>(ExitCode::error)) {
        throw Error("{}", with_archives_named(std::string(trimmed(result.diagnostics))));
    }
    throw Error("cannot open {}: its reader {}", with_archives_named(arguments[1]),
                result.predicate());
}

}  // namespace host
