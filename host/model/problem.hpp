// A problem as every command sees it, wherever it came from.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "model/case.hpp"
#include "model/limits.hpp"
#include "model/program.hpp"
#include "model/schedule.hpp"

namespace host {

struct Solution {
    std::string name;  ///< a solver's, or a command as typed
    Program program;
    std::string summary{};
    std::uint64_t max_size = 0;  ///< of a generated input; 0 for any
    bool is_reference = false;   ///< declared so, which frees it from the problem's limits
    bool against = false;        ///< from the other build of `bench --against`

    [[nodiscard]] bool handles(std::uint64_t size) const {
        return max_size == 0 || size <= max_size;
    }
    auto fields() { return std::tie(name, program, summary, max_size, is_reference, against); }
};

struct Comparison {
    bool exact = false;               ///< by lines of bytes, not by tokens
    std::optional<double> tolerance;  ///< absolute or relative, for tokens that are numbers
};

/// How a command line is called as a checker, and how it answers.
enum class Protocol : std::uint8_t { testlib, kattis, cms };
inline constexpr std::array<std::string_view, 3> protocol_names{"testlib", "kattis", "cms"};

struct CheckerProgram {
    Program program;
    Protocol protocol = Protocol::testlib;

    auto fields() { return std::tie(program, protocol); }
};

using Checker = std::variant<Comparison, CheckerProgram>;

struct Generator {
    Program program;
    SizeRange sizes;
    std::string size_means;

    auto fields() { return std::tie(program, sizes, size_means); }
};

/// One of a problem's own commands, for `tasks call`.
struct ProblemCommand {
    std::string name;
    std::string summary;
    PluginFunction function;

    auto fields() { return std::tie(name, summary, function); }
};

struct Problem {
    std::string id;        ///< empty for bare cases
    std::string argument;  ///< how to name it to tasks, quoted for a shell
    fs::path path;
    std::string title;
    std::string source;
    std::string statement;

    Limits limits;              ///< its author's
    std::string limits_source;  ///< such as "the sum plugin"
    Limits chosen_limits;       ///< the user's, which come first
    Io io;
    bool raw_input = false;  ///< inputs keep a byte-order mark and CRLF

    std::vector<Case> cases;
    Words secret_files;  ///< what else a solution must not read, such as cases that are not run
    std::vector<Solution> solutions;    ///< the first is the default
    std::optional<Solution> reference;  ///< gives the answers to generated inputs
    Checker checker;
    std::optional<Generator> generator;
    std::optional<Program> validator;
    std::optional<Program> illustrator;
    std::vector<ProblemCommand> commands;

    [[nodiscard]] bool has_checker_program() const {
        return std::holds_alternative<CheckerProgram>(checker);
    }

    // Each of these throws, with a suggestion, for what the problem does not have.

    /// An empty name means the default.
    [[nodiscard]] const Solution& solution(const std::string& name) const;
    /// Samples count from 1.
    [[nodiscard]] const Case& sample(std::size_t number) const;
    [[nodiscard]] SizeRange sizes() const { return required(generator, "generator").sizes; }
    void require_size(std::uint64_t size) const;

    template <class Part>
    const Part& required(const std::optional<Part>& part, std::string_view name) const {
        if (!part) throw_missing(name);
        return *part;
    }

    auto fields() {
        return std::tie(id, argument, path, title, source, statement, limits, limits_source,
                        chosen_limits, io, raw_input, cases, secret_files, solutions, reference,
                        checker, generator, validator, illustrator, commands);
    }

private:
    [[noreturn]] void throw_missing(std::string_view part) const;
};

}  // namespace host
