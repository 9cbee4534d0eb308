// What the formats have in common about programs and their declared results.
#pragma once

#include <map>

#include "model/problem.hpp"

namespace host::packages {

using Verdicts = std::vector<Verdict>;

/// What a format that knows only of crashes calls a run-time error.
inline Verdicts crashes() {
    return {Verdict::runtime_error, Verdict::memory_limit, Verdict::output_limit};
}

inline Verdicts with(Verdicts verdicts, const Verdicts& more) {
    verdicts.insert(verdicts.end(), more.begin(), more.end());
    return verdicts;
}

inline Verdicts failures() { return with({Verdict::wrong_answer, Verdict::time_limit}, crashes()); }

/// By its extension, whether or not we can run that language. Empty if it is not source code.
std::string language_of_file(const fs::path& file);

/// The same, for a file or for most of a folder's files.
std::string language_of_program(const fs::path& path);

/// Whether every such file that lies with a program is compiled into it.
bool is_linked_in(const fs::path& file);

/// It names the language only for Python 2 and Prolog, whose extensions would mislead.
Source source_at(const fs::path& path);

/// Puts the right solutions first, and makes the first of those the reference. They keep their
/// order, except that C and C++ go ahead, being fast and nearly always installed.
void choose_reference(Problem& problem);

/// Fills Problem::case_rules, so that cases with equal rules share them.
class RuleTable {
public:
    /// `first` is for cases that are not the package's own.
    RuleTable(Problem& problem, CaseRules first);

    std::uint32_t index_of(CaseRules rules);

private:
    Problem& problem_;
    std::map<std::string, std::uint32_t> known_;
};

}  // namespace host::packages
