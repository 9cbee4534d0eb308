// Fuzzes the readers of packages, files of points and zip archives.
//
// An input that starts with "PK" is a zip. Any other is a folder as text, like those in seeds/: a
// line "==> NAME" starts each file. The file "points" is about the cases that the file "cases"
// lists.
#include <cstdlib>
#include <fstream>

#include "base/error.hpp"
#include "base/files/scratch_folder.hpp"
#include "base/text/text.hpp"
#include "model/scoring.hpp"
#include "packages/read.hpp"
#include "packages/shared/files.hpp"
#include "packages/unpack.hpp"
#include "problems/cases/points_file.hpp"

namespace host {
namespace {

void write_folder(const fs::path& folder, std::string_view text) {
    std::ofstream file;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.starts_with("==> ")) {
            file << line << '\n';
        } else if (const auto path = packages::path_within(folder, line.substr(4));
                   path && is_text(line)) {
            std::error_code refused;
            fs::create_directories(path->parent_path(), refused);
            file = std::ofstream(*path);
        }
    }
}

void read_points(const fs::path& folder) {
    std::vector<Case> cases;
    for (const std::string& name : packages::words_in(read_file(folder / "cases"))) {
        cases.push_back({name, CaseFiles()});
    }
    const std::string text = read_file(folder / "points");
    looks_like_points(text);
    apply_points(text, "points", cases);
}

/// The host trusts every index in a problem, so this follows them.
void follow_indexes(const Problem& problem) {
    const auto& [cases, scoring, generators, secret_files] = problem.tests;
    for (const Case& each : cases) {
        if (each.rules >= problem.judging.case_rules.size()) std::abort();
    }
    for (const Solution& solution : problem.solutions) {
        for (const Expectation& each : solution.claims.expectations) {
            if (each.group >= scoring.groups.size()) std::abort();
            if (each.cases && !each.cases->empty() && each.cases->back() >= cases.size()) {
                std::abort();
            }
        }
    }
    const std::vector<Judgement> accepted(cases.size(), {Verdict::accepted});
    const auto grader = [](const Group&, const std::vector<Grade>&) { return Grade(); };
    if (!Scorer(scoring.groups, among(accepted), grader).of_group(0)) std::abort();
}

void read_anything(std::string_view text) {
    const ScratchFolder scratch;
    const fs::path folder = scratch.path() / "p";
    fs::create_directory(folder);
    if (text.starts_with("PK")) {
        std::ofstream(scratch.path() / "p.zip") << text;
        packages::unpack(scratch.path() / "p.zip", folder);
    } else {
        write_folder(folder, text);
    }
    if (is_file(folder / "points")) return read_points(folder);
    follow_indexes(packages::read_package(folder));
}

}  // namespace
}  // namespace host

// NOLINTNEXTLINE(*-identifier-naming): libFuzzer chose it
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    host::read_anything({reinterpret_cast<const char*>(data), size});
    return 0;
} catch (const host::Error&) {
    return 0;  // any other exception would reach the user without a file's name
}
