// What a fresh process can be asked to do. Each job gets one input and leaves one output.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

#include "model/schedule.hpp"

namespace host {

using Draws = std::vector<std::uint64_t>;

namespace job {

/// Output: a Manifest.
struct Describe {};

struct Solve {
    std::string solver;  ///< empty for the default
    auto fields() { return std::tie(solver); }
};

struct Validate {};

/// Input: the input, the output and the answer, as three encoded strings.
struct Check {};

struct RunCommand {
    std::string command;
    std::vector<std::string> arguments;
    auto fields() { return std::tie(command, arguments); }
};

/// Output: an Explanation.
struct Explain {};

struct Generate {
    std::uint64_t seed = 0;
    std::optional<std::uint64_t> size;  ///< the largest, if none
};

/// Generates from the seed or, given a script, from those draws. Output: a Generated.
struct Record {
    SeedAndSize recipe;
    std::optional<Draws> script;
    auto fields() { return std::tie(recipe, script); }
};

// The next three call the plugin many times in one process, so it has to be stateless.

/// Generates with consecutive seeds until a bound is met. Output: a vector of strings.
struct GenerateMany {
    SeedAndSize first;
    std::size_t count = 0;
    std::size_t bytes = 0;
    double seconds = 0;
};

/// Solves the inputs in rotation. Input: a vector of strings. Output: a Looped.
struct Loop {
    std::string solver;
    std::size_t warm_up_calls = 0;
    std::size_t timed_calls = 0;
    auto fields() { return std::tie(solver, warm_up_calls, timed_calls); }
};

/// Generates, solves and compares the cases from `first` up to `end`, for `seconds` at most, until
/// one is suspect. RunResult::progress is the first case not cleared. Output: a Mismatch, or
/// nothing.
struct Search {
    std::string solver;
    std::string reference;
    Schedule schedule;
    std::uint64_t first = 0;
    std::uint64_t end = 0;
    double seconds = 0;
    double time_limit_s = 0;
    auto fields() {
        return std::tie(solver, reference, schedule, first, end, seconds, time_limit_s);
    }
};

/// Runs an outside program, with the input and output as its standard streams or with neither.
struct Execute {
    std::vector<std::string> words;
    bool uses_streams = true;
    auto fields() { return std::tie(words, uses_streams); }
};

}  // namespace job

using Job = std::variant<job::Describe, job::Solve, job::Validate, job::Check, job::RunCommand,
                         job::Explain, job::Generate, job::Record, job::GenerateMany, job::Loop,
                         job::Search, job::Execute>;

struct Generated {
    std::string input;
    Draws draws;
    auto fields() { return std::tie(input, draws); }
};

struct Looped {
    struct Answer {
        std::size_t input = 0;
        std::string text;
        auto fields() { return std::tie(input, text); }
    };
    double seconds = 0;           ///< of the timed calls together
    std::vector<Answer> answers;  ///< each input's first, then every later one that differed

    auto fields() { return std::tie(seconds, answers); }
};

struct Mismatch {
    std::string output;
    std::string answer;
    auto fields() { return std::tie(output, answer); }
};

}  // namespace host
