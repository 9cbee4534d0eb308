// What the formats have in common: programs, their declared results, and filling in a Problem.
#pragma once

#include <map>

#include "model/problem.hpp"
#include "packages/shared/files.hpp"

namespace host::packages {

using Verdicts = std::vector<Verdict>;

/// The verdicts that count as a run-time error in a format that has no MLE or OLE.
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

/// Whether the file's language compiles all the sources in a folder into one program, as C does.
bool is_linked_in(const fs::path& file);

/// The Source names its language only for Python 2 and Prolog, whose extensions would mislead.
Source source_at(const fs::path& path);

/// Puts the right solutions first, and makes the first of those the reference. They keep their
/// order, except that C and C++ go ahead, being fast and nearly always installed.
void choose_reference(Problem& problem);

/// Tells the user of something that was passed over.
template <class... Args>
void add_note(Problem& problem, fmt::format_string<const Args&...> pattern, const Args&... values) {
    problem.about.notes.push_back(format(pattern, values...));
}

/// Solutions may not read these folders of the package. It need not have them all.
void keep_secret(Problem& problem, Names folders);

/// Adds a group whose points are part of the whole problem's, and returns its index.
std::size_t add_subtask(Scoring& scoring, Group subtask);

/// Fills Judging::case_rules, so that cases with equal rules share them.
class RuleTable {
public:
    /// `first` is for cases that are not the package's own.
    RuleTable(Judging& judging, CaseRules first);

    std::uint32_t index_of(CaseRules rules);

private:
    Judging& judging_;
    std::map<std::string, std::uint32_t> known_;
};

}  // namespace host::packages
