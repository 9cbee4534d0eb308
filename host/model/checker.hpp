// The ways to judge an output, and to validate an input.
#pragma once

#include <array>
#include <optional>

#include "model/program.hpp"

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
    guessed,  ///< a fraction up to 1, and a percentage above that
    percent,
    of_case,    ///< out of CaseRules::worth
    as_given,   ///< the case is accepted, and scores them; it is accepted with a multiplier too
    required,   ///< the same, and an accepted case must have them
    forbidden,  ///< a checker that gives any is at fault
};

struct CheckerProgram {
    Program program;
    Protocol protocol = Protocol::testlib;
    Points points = Points::guessed;
};

using Checker = std::variant<Comparison, CheckerProgram>;

/// testlib's reads standard input and exits 0, and Kattis's exits 42. CMS's gets the input's file
/// name as its first argument, and exits 0.
struct Validator {
    std::string name;
    std::optional<Program> program;  ///< none for a kind that cannot be run, such as a .ctd file
    Protocol protocol = Protocol::testlib;
};

/// What a package may set for each case.
struct CaseRules {
    std::optional<Comparison> comparison{};  ///< in place of the problem's, if that is built in
    Words checker_arguments{};               ///< or the interactor's, if there is one of Kattis's
    Words solution_arguments{};
    std::vector<Words> validator_arguments{};  ///< for each of Problem::validators; may be empty
    std::string extra_files{};                 ///< a folder whose files the solution is given
    double worth = 0;                          ///< for Points::of_case
};

/// Whether a solution is bound to get the same judgement under both.
inline bool judge_alike(const CaseRules& one, const CaseRules& other) {
    const auto what_judges = [](const CaseRules& rules) {
        return std::tie(rules.comparison, rules.checker_arguments, rules.solution_arguments,
                        rules.extra_files, rules.worth);
    };
    return what_judges(one) == what_judges(other);
}

}  // namespace host
