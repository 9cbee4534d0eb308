// What the user chose about a problem and its solutions.
#pragma once

#include "model/judging.hpp"
#include "model/limits.hpp"

namespace host {

struct SolutionSettings {
    Words solvers{};  ///< of the problem's own, by name
    Words paths{};    ///< after --solution
    Words commands{};
    std::optional<std::string> download{};  ///< after --class

    [[nodiscard]] bool names_a_program() const {
        return !commands.empty() || !paths.empty() || download;
    }
};

struct CaseSettings {
    Words paths{};  ///< after --cases
    bool only_samples = false;
    std::optional<std::size_t> sample{};  ///< only this one
    std::optional<std::string> points_file{};
    bool raw_input = false;
};

/// The files that a solution reads and writes, in place of the standard streams.
struct FileSettings {
    bool named_after_problem = false;
    std::optional<std::string> stem{};
    std::optional<std::string> input{};
    std::optional<std::string> output{};

    [[nodiscard]] bool any() const { return named_after_problem || stem || input || output; }
};

struct CheckSettings {
    std::optional<std::string> checker{};
    std::optional<std::string> interactor{};
    std::optional<Protocol> protocol{};
    bool exact = false;
    std::optional<double> tolerance{};
    bool ignores_case = false;

    [[nodiscard]] bool any() const { return checker || interactor || exact || tolerance; }
};

struct GenerationSettings {
    Words generators{};  ///< each is one of the problem's, or else a command
    std::optional<std::uint64_t> largest_size{};  ///< for a generator that is a command
    std::optional<std::string> reference{};
    std::optional<std::string> validator{};
};

struct TimeFactor {
    std::string language;
    double factor = 1;
};

struct Settings {
    SolutionSettings solutions{};
    CaseSettings cases{};
    FileSettings files{};
    CheckSettings check{};
    GenerationSettings generation{};
    Limits limits{};
    BuildOptions build{};
    bool unconfined = false;
    bool is_fresh = false;  ///< no earlier run may be reused
    std::vector<TimeFactor> time_factors{};
    std::optional<std::size_t> jobs{};  ///< by default, one for each core
    Limits typed_limits = limits;       ///< any other comes from a settings file
};

/// What a command uses of a problem. Nothing else is built or made.
struct Purpose {
    /// Of a plugin's solvers, each is `right`.
    enum class Solutions : std::uint8_t { none, first, right, all };
    enum class Cases : std::uint8_t { none, stored, stored_and_planned };

    Solutions solutions = Solutions::none;  ///< of the problem's own, if the settings name none
    Cases cases = Cases::none;              ///< likewise
    bool judges = false;  ///< it needs the answers, the checker and the problem's limits
    bool validates = false;
    bool remembers_runs = false;
    bool invents_inputs =
        false;  ///< so it needs the reference, and the accepted solutions to confirm that
};

}  // namespace host
