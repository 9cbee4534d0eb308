// The rules by which an output is judged.
#pragma once

#include <array>
#include <optional>

#include "model/source.hpp"

namespace host {

/// Each is finite and not negative, and stands for its shortest decimal: 0.1 is exactly a tenth.
struct Tolerance {
    double absolute = 0;
    double relative = 0;  ///< as a share of the expected number

    bool operator==(const Tolerance&) const = default;
};

struct Comparison {
    enum class Unit : std::uint8_t {
        tokens,
        tokens_by_line,     ///< CMS's: blank lines at the end are ignored
        tokens_and_spaces,  ///< Kattis's space_change_sensitive
        lines,              ///< their bytes, whatever the line ends
    };

    Unit unit = Unit::tokens;
    std::optional<Tolerance> tolerance{};  ///< for tokens that are numbers
    bool ignores_case = false;             ///< of ASCII letters

    bool operator==(const Comparison&) const = default;
};

/// How a command line is called as a checker, an interactor or a validator, and how it answers.
enum class Protocol : std::uint8_t { testlib, kattis, cms };
inline constexpr std::array<std::string_view, 3> protocol_names{"testlib", "kattis", "cms"};

/// What the points mean that a checker gives, by testlib's `quitp` or Kattis's score.txt.
enum class Points : std::uint8_t {
    fraction,  ///< out of 1, since nobody has stated what the case is worth
    percent,
    of_case,   ///< out of CaseRules::worth
    as_given,  ///< the case is accepted, and scores them; it is accepted with a multiplier too
    required,  ///< an accepted case must have them, and scores them
    required_of_any_sign,  ///< the same, as in Kattis's legacy format
    forbidden,             ///< a checker that gives any is at fault
};

/// What a package may set for each case.
struct CaseRules {
    std::optional<Comparison> comparison{};  ///< in place of the problem's, if that is built in
    Words checker_arguments{};               ///< or the interactor's, if there is one of Kattis's
    Words solution_arguments{};
    std::vector<Words> validator_arguments{};  ///< for each validator; may be empty
    Words validator_environment{};             ///< NAME=VALUE
    std::string extra_files{};  ///< a folder whose files the solution and the validators are given
    std::optional<Points> points{};  ///< in place of the checker's
    double worth = 0;                ///< for Points::of_case
};

/// How a solution talks to a manager, which is CMS's interactor.
struct Communication {
    std::size_t processes = 1;
    bool uses_fifos = false;  ///< it is given their names, in place of standard input and output
};

// In these, `Form` is Code as the problem is described, and Built once it is prepared.

/// A checker or an interactor.
template <class Form>
struct CheckerOf {
    Form program;
    Protocol protocol = Protocol::testlib;
    Points points = Points::fraction;
};

template <class Form>
struct JudgingOf {
    Comparison comparison{};  ///< it decides unless there is a checker or an interactor
    std::optional<CheckerOf<Form>> checker{};
    /// With testlib's, any checker then judges the file that it wrote.
    std::optional<CheckerOf<Form>> interactor{};
    std::optional<Form> grader{};  ///< Kattis's, for Group::ScoreRule::grader
    std::size_t most_passes = 1;   ///< Kattis's multi-pass
    /// By Case::rules. The first is for a case that is not the problem's own.
    std::vector<CaseRules> case_rules{1};
    Communication communication{};

    [[nodiscard]] bool has_manager() const {
        return interactor && interactor->protocol == Protocol::cms;
    }

    /// An interactor needs no answer, and the first of several passes gives none.
    [[nodiscard]] bool has_answers() const { return !interactor && most_passes == 1; }

    /// An outside checker may need no answer either. One that does fails, and is not passed over.
    [[nodiscard]] bool works_without_answers() const {
        return !has_answers() || (checker && !is_plugin(checker->program));
    }
    [[nodiscard]] std::optional<Tolerance> tolerance() const {
        return checker ? std::nullopt : comparison.tolerance;
    }
    [[nodiscard]] bool checks_interactors_file() const {
        return interactor && !is_plugin(interactor->program) &&
               interactor->protocol == Protocol::testlib && checker;
    }
};

using Checker = CheckerOf<Code>;
using Judging = JudgingOf<Code>;

}  // namespace host
