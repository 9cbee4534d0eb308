#include "problems/packages.hpp"

#include <algorithm>
#include <array>

#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/shell_words.hpp"
#include "base/system/log.hpp"
#include "base/text/text.hpp"
#include "packages/formats.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

/// Other tools use the markers' names too, so this also looks for a place for cases.
bool is_surely_a_package(const fs::path& folder) {
    std::error_code unknown;
    const auto has = [&](const char* name) { return fs::exists(folder / name, unknown); };
    const auto kind = package_format_of(folder);
    return kind == PackageFormat::kattis ? has("data")
           : kind == PackageFormat::cms  ? has("input") || has("gen")
                                         : kind.has_value();
}

void add_packages(const fs::path& folder, int levels, std::vector<fs::path>& found) {
    if (is_package_folder(folder)) return found.push_back(folder);
    if (levels == 0) return;
    for (const auto& entry : entries_in_natural_order(folder)) {
        if (is_folder(entry)) add_packages(entry, levels - 1, found);
    }
}

}  // namespace

bool is_package_folder(const fs::path& folder) { return package_format_of(folder).has_value(); }

bool is_zip(const fs::path& path) {
    const std::string ending = to_lower(path.extension().native());
    return (ending == ".zip" || ending == ".kpp") && is_file(path);
}

std::vector<fs::path> packages_under(const fs::path& folder) {
    std::vector<fs::path> found;
    add_packages(folder, collection_depth, found);
    return found;
}

std::optional<fs::path> enclosing_package(fs::path path) {
    for (; path.has_relative_path(); path = path.parent_path()) {
        if (is_surely_a_package(path)) return path;
    }
    return std::nullopt;
}

Problem PackageReader::read(const fs::path& folder) {
    auto problem = wire::decode<Problem>(run({"read", fs::canonical(folder)}));
    problem.argument = shell_quote(with_archives_named(folder));
    if (problem.tests.cases.empty()) {
        throw Error("{} has no cases{}{}", problem.argument,
                    problem.about.notes.empty() ? "" : "; ", join(problem.about.notes, "; "));
    }
    problem.tests.secret_files = problem.tests.secret_files + archives();
    for (const auto& note : problem.about.notes) log::info("{}: {}", problem.id, note);
    return problem;
}

std::vector<Solution> PackageReader::read_submissions(const fs::path& project, std::string_view id,
                                                      const TestData& tests) {
    Problem outline;
    for (const Case& each : tests.cases) {
        outline.tests.cases.push_back({.name = each.name, .data = {}, .is_sample = each.is_sample});
    }
    outline.tests.scoring = tests.scoring;
    outline = wire::decode<Problem>(run({"submissions", project}, wire::encode(outline)));
    for (const auto& note : outline.about.notes) log::info("{}: {}", id, note);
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

Words PackageReader::archives() const {
    Words paths;
    for (const auto& [folder, archive] : unpacked_) paths.push_back(fs::absolute(archive));
    return paths;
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
