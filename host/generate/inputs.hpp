// Generating, validating and drawing a problem's inputs.
#pragma once

#include "model/prepared.hpp"
#include "model/source.hpp"
#include "plugin/requests.hpp"
#include "process/executor.hpp"

namespace host {

/// Whether the host decides the generator's random numbers, so that they can lean and be replayed.
/// It does for a plugin, and for a Python script, which runs under draws.py.
bool has_draws(const Built& generator);

/// What a plugin's validator is told, beyond the rules of the case.
struct InputStandard {
    bool is_strict = false;
    std::optional<std::string> group{};
};

/// How much `Inputs::generate_many` may make. It always makes one input.
struct GenerationBudget {
    std::size_t count = 0;
    std::size_t bytes = 0;
    double seconds = 0;
};

/// The plugin refuses nearly every input of that size that its reads allow.
class Undrawable : public Failure {
public:
    using Failure::Failure;
};

/// Each method throws Failure, naming the program at fault, unless that program succeeds.
class Inputs {
public:
    /// Under the limits of a reference, or under others.
    Inputs(Executor& executor, const PreparedProblem& problem);
    Inputs(Executor& executor, const PreparedProblem& problem, Limits limits)
        : executor_(executor), problem_(problem), limits_(limits) {}

    [[nodiscard]] Generated generate(request::Generate request) const;

    /// A generator need not cope with draws that chance would never give it. If it fails on leaning
    /// ones, this tries again without, and changes `origin` to say so.
    [[nodiscard]] Generated generate_leaning_if_possible(GeneratorCall& origin,
                                                         bool records_draws = true) const;

    /// With consecutive seeds; in one process, if the generator is stateless.
    [[nodiscard]] Words generate_many(GeneratorCall first, GenerationBudget budget) const;

    /// The first validator's objection, which starts with `name`; nothing if they all accept it.
    [[nodiscard]] std::optional<std::string> find_fault(const CaseText& text, std::string_view name,
                                                        const InputStandard& standard = {}) const;

    /// The rules of a group whose validators take the input, or else their objection. Those of
    /// `likeliest` are tried first.
    [[nodiscard]] std::variant<std::size_t, std::string> find_group(
        const std::string& input, std::size_t likeliest = 0) const;

    [[nodiscard]] Explanation explain(const std::string& input, std::string_view name) const;

    /// The command that prints that input.
    [[nodiscard]] std::string command_for(GeneratorCall origin) const;
    [[nodiscard]] std::string options_for(GeneratorCall origin) const;

private:
    [[nodiscard]] const Built& generator(GeneratorCall origin) const;
    [[nodiscard]] std::string finish_generating(RunResult& run, std::string text,
                                                GeneratorCall origin) const;

    Executor& executor_;
    const PreparedProblem& problem_;
    Limits limits_;
};

}  // namespace host
