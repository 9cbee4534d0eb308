// What `test` and `bench` produce, and `report` merges.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/boxed.hpp"
#include "base/error.hpp"
#include "model/case.hpp"
#include "model/student.hpp"
#include "model/verdict.hpp"

namespace host {

/// Times of different kinds are never divided by one another.
enum class TimeKind : std::uint8_t { looped, call, process, cpu };
inline constexpr std::array<std::string_view, 4> time_kind_names{"looped", "call", "process",
                                                                 "cpu"};

struct Timing {
    TimeKind kind = TimeKind::looped;
    std::vector<double> times;  ///< one for each round, in order; never empty
    std::size_t inputs = 1;     ///< in rotation
    double input_bytes = 0;     ///< their mean
    std::string input_hash;
    std::string checked_against;
    /// Of its rounds, those in which other work wanted every core. Format 1 has none, and its times
    /// include waits for a core.
    std::optional<double> busy_share{};

    [[nodiscard]] bool was_busy() const { return busy_share.value_or(0) >= 0.5; }
};

namespace checked {
inline constexpr std::string_view by_answer = "answer";
inline constexpr std::string_view by_reference = "reference";
inline constexpr std::string_view by_itself = "itself";
inline constexpr std::string_view by_nothing = "nothing";
}  // namespace checked

/// There is one for each case of each solution, so what few of them have is kept out of line.
struct Result {
    std::string problem;
    SharedText solver;
    std::string case_name;
    Judgement judgement;
    std::size_t run = 0;     ///< an index into Results::runs
    bool against = false;    ///< from the other build of `bench --against`
    bool has_wall_s = true;  ///< false if a saved file had null for it
    bool has_cpu_s = true;
    bool is_as_declared = false;  ///< its solution is a package's own, and does as was declared
    std::uint32_t piece = 0;      ///< in a shard, its place among all the shards' work, from 1
    std::optional<std::uint64_t> size{};  ///< if it was generated
    RareText generator{};                 ///< likewise, unless that is a plugin's unnamed one
    Boxed<Timing> timing{};
    Words groups{};

    /// A benchmark row may be unchecked or skipped without having failed.
    [[nodiscard]] bool failed() const {
        return !judgement.accepted() && !timing && judgement.verdict != Verdict::skipped;
    }
    [[nodiscard]] bool counts_against_the_run() const { return failed() && !is_as_declared; }
    [[nodiscard]] std::string solution() const {
        return solver.str() + (against ? " (against)" : "");
    }

    /// The problem, the solution and the case.
    [[nodiscard]] std::string label() const;
};

struct Machine {
    std::string name;
    std::string cpu;
    std::size_t cores = 0;
    std::string system;

    bool operator==(const Machine&) const = default;
};

/// As many as `--shard` allows.
inline constexpr std::size_t most_shards = 100'000;

struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;
    std::string batch{};  ///< a hash of the whole batch's list of cases, shared by its shards
};

/// One invocation of `test` or `bench`.
struct Run {
    std::string id;
    std::string command;
    std::string started;
    Machine machine;
    std::string tasks_version;
    std::uint32_t abi_version = 0;
    std::string compiler;
    Shard shard;
    bool scale = false;
    bool complete = false;
    bool fail_fast = false;
    std::vector<GroupPoints> groups;           ///< from `--points`; if none, cases weigh the same
    std::map<std::string, std::string> tools;  ///< by language, its compiler or interpreter
    std::map<std::string, std::string> start_files;  ///< by solution, for those that are folders
    Roster roster;

    [[nodiscard]] bool is_bench() const { return command == "bench"; }
};

/// So that three thirds make 100.
double tidy_score(double score);

struct GroupResult {
    std::string name;
    Verdict verdict = Verdict::accepted;
    double score = 0;
    double max_score = 0;
};

/// How a solution of a package stands to the time limit.
struct TimeMargin {
    enum class Declared : std::uint8_t { nothing, in_time, too_slow };
    static constexpr std::array<std::string_view, 3> names{"nothing", "in time", "too slow"};

    Declared declared = Declared::nothing;
    double limit_s = 0;
    double stopped_at_s = 0;  ///< later than the limit, to show by how much it is too slow
};

/// How one solution did on all its cases.
struct SolutionResult {
    std::string problem;
    std::string solver;
    std::size_t run = 0;  ///< the first that judged it
    Verdict verdict = Verdict::accepted;
    double score = 0;
    double max_score = 0;
    std::vector<GroupResult> groups{};
    std::optional<bool> as_expected{};  ///< nothing if its author declared nothing
    std::string detail{};               ///< why it is not as expected, or is an ERROR
    std::optional<TimeMargin> margin{};
    std::string start_file{};  ///< within its folder, if it is one

    /// By a package or a plan, as it was judged. Any other result is worked out from its rows.
    [[nodiscard]] bool is_graded() const { return margin.has_value(); }
};

struct Results {
    std::vector<Run> runs;
    std::vector<Result> rows;
    std::vector<SolutionResult> graded{};  ///< by packages; the rest follow from their rows

    [[nodiscard]] bool is_bench(const Result& row) const { return runs[row.run].is_bench(); }

    /// What the runs whose rows belong together have in common: only shards of one batch do.
    [[nodiscard]] std::string batch_of(std::size_t run) const;

    /// A benchmark gives no time of any sort for an answer that was not right.
    [[nodiscard]] bool is_untimed(const Result& row) const { return is_bench(row) && !row.timing; }

    /// Nothing for a time that is not known, which no form may show as 0.
    [[nodiscard]] std::optional<double> wall_s(const Result& row) const;
    [[nodiscard]] std::optional<double> cpu_s(const Result& row) const;

    /// An error if any row is one, else a failure if a solution failed against expectation, or
    /// passed against it, or if a package declares nothing and none of its solutions passes.
    [[nodiscard]] ExitCode exit_code() const;
};

/// A run that starts now, on this machine.
Run begin_run(std::string command, Shard shard);

}  // namespace host
