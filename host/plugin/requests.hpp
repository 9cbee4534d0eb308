// What a plugin can be asked for, besides turning one text into another. Each request names the
// type of its reply.
#pragma once

#include "model/input_shape.hpp"
#include "model/picture.hpp"
#include "model/problem.hpp"
#include "process/executor.hpp"
#include "process/wire.hpp"

namespace host {

struct Generated {
    std::string input;
    DrawRecord draws;
};

struct LoopOutputs {
    struct Output {
        std::size_t input = 0;
        std::string text;
    };
    double seconds = 0;           ///< of the timed calls together
    std::vector<Output> outputs;  ///< each input's first, then every later one that differed
};

struct OutputAndAnswer {
    std::string output;
    std::string answer;
};

/// The reply of a checker or an interactor that does not reject.
struct Credit {
    double fraction = 1;
    std::string reason{};  ///< why it is less than 1
};

namespace request {

struct Describe {
    using Reply = Problem;
};

/// The checker rejects the output by refusing.
struct Check {
    using Reply = Credit;
    std::string input;
    std::string output;
    std::string answer;
};

struct Explain {
    using Reply = Explanation;
    std::string input;
};

struct Generate {
    using Reply = Generated;
    GeneratorCall origin;
    bool records_draws = false;
    std::optional<Draws> script{};
};

/// For a plugin with no generator. It fails if the plugin's reads do not describe its input.
struct SurveyReads {
    using Reply = InputShape;
    Words samples;
};

struct WatchBounds {
    using Reply = std::vector<ReachedBounds>;
    std::string input;
};

// The next three call the plugin many times in one process, so it has to be stateless.

/// Generates with consecutive seeds until a bound is met.
struct GenerateMany {
    using Reply = Words;
    GeneratorCall first;
    std::size_t count = 0;
    std::size_t bytes = 0;
    double seconds = 0;
};

/// Solves the inputs in rotation. RunResult::progress is the input of the last call.
struct Loop {
    using Reply = LoopOutputs;
    Words inputs;
    std::size_t warm_up_calls = 0;
    std::size_t timed_calls = 0;
};

/// Generates the cases from `first` up to `end`, for `seconds` at most, and has the solver and the
/// reference answer each. RunResult::progress is the first case that was not finished.
struct SolveGenerated {
    using Reply = std::vector<OutputAndAnswer>;
    std::string reference;
    Words generators;
    Schedule schedule;
    std::uint64_t first = 0;
    std::uint64_t end = 0;
    double seconds = 0;
    bool raw_input = false;
    bool uses_checker = false;
};

}  // namespace request

using Request = std::variant<request::Describe, request::Check, request::Explain, request::Generate,
                             request::GenerateMany, request::Loop, request::SolveGenerated,
                             request::SurveyReads, request::WatchBounds>;

/// If the run succeeds, its output is the encoded reply.
inline RunResult send_request(Executor& executor, const Program& function, const Limits& limits,
                              const Request& request) {
    return executor.run({.program = function, .limits = limits, .is_request = true},
                        wire::encode(request), {});
}

template <class Value>
struct Replied {
    RunResult run;
    Value value{};  ///< empty unless the run succeeded
};

template <class Kind>
Replied<typename Kind::Reply> ask_plugin(Executor& executor, const Program& function,
                                         const Limits& limits, Kind request) {
    Replied<typename Kind::Reply> replied{
        send_request(executor, function, limits, std::move(request))};
    if (replied.run.ok()) {
        replied.value = wire::decode<typename Kind::Reply>(std::exchange(replied.run.output, {}));
    }
    return replied;
}

}  // namespace host
