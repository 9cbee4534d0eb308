// The Kattis (ICPC) format: legacy, 2023-07 and 2025-09. Real packages mix them, so the spellings
// of each are taken in all.
#pragma once

#include <map>

#include "model/problem.hpp"
#include "packages/shared/programs.hpp"
#include "packages/shared/yaml.hpp"

namespace host::packages {

/// Fills in a problem that has its path.
void read_kattis(Problem& problem);

/// Reads the submissions/ in a plugin's project, whose path, cases and groups `problem` has. In
/// submissions.yaml, the samples are called sample/1 and so on.
void read_project_submissions(Problem& problem);

/// A folder under data/ that has cases, or a case.
struct DataNode {
    std::string name;  ///< its path from data/
    std::optional<std::size_t> case_index{};
    Setting settings{};
    bool has_settings_file = false;
    const DataNode* parent = nullptr;
    std::vector<std::unique_ptr<DataNode>> children{};

    /// The node's own setting, or else that of the nearest folder above it that has one.
    [[nodiscard]] const Setting& inherited(Names keys) const {
        const Setting& own = settings.any_of(keys);
        return own || !parent ? own : parent->inherited(keys);
    }
};

/// What the steps of reading one package share.
struct KattisPackage {
    Problem& problem;
    Setting settings;  ///< problem.yaml
    Scoring& scoring = problem.tests.scoring;
    bool is_legacy = false;
    bool has_legacy_grading = false;  ///< as a package in a draft of the new format may have
    bool has_strict_names = false;    ///< a name such as "1 (copy).in" is passed over
    std::vector<Constant> constants{};
    Words dialects{};
    std::optional<RuleTable> rules{};
    std::map<std::string, std::size_t> group_indexes{};  ///< by their paths from data/

    /// As `entries_of`, less the names that the format passes over. Each of those gets a note.
    std::vector<fs::path> entries(const fs::path& folder);

    /// One of the package's programs, as Kattis would build and run it.
    [[nodiscard]] Source program_at(const fs::path& path) const;

    /// The output validator, if the package has its own.
    [[nodiscard]] const std::optional<Checker>& output_validator() const {
        return problem.judging.interactor ? problem.judging.interactor : problem.judging.checker;
    }
};

// The steps, in order.
std::unique_ptr<DataNode> read_kattis_cases(KattisPackage& package);
void read_kattis_groups(KattisPackage& package, const DataNode& data);
void read_kattis_submissions(KattisPackage& package);

/// Gives a solution the results that its folder, its comments and submissions.yaml declare.
void declare_kattis_results(KattisPackage& package, const Setting& rules, Solution& solution);

}  // namespace host::packages
