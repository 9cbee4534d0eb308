#include "judge/limits.hpp"

#include <unistd.h>
#include <wordexp.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"

namespace host {
namespace {

void set_limits(Solution& solution, bool is_reference, const LimitChoices& choices) {
    double time_s = default_time_limit_s;
    std::uint64_t memory = default_memory_limit;
    solution.time_source = solution.memory_source = "the default";
    if (const auto& problem = solution.problem; is_reference) {
        const Limits generous = helper_limits(*problem);
        time_s = generous.cpu_s.value_or(time_s);
        memory = generous.memory_bytes.value_or(memory);
        solution.time_source = solution.memory_source = "the default for a reference";
    } else if (problem) {
        const auto source = format("set by the {} plugin", problem->id);
        if (problem->time_limit_ms > 0) {
            time_s = problem->time_limit_s();
            solution.time_source = source;
        }
        if (problem->memory_limit_mib > 0) {
            memory = problem->memory_limit_mib * mebibyte;
            solution.memory_source = source;
        }
    }
    if (choices.time_s) solution.time_source = "set by --time-limit";
    if (choices.memory_bytes) solution.memory_source = "set by --memory-limit";
    solution.limits = {choices.time_s.value_or(time_s), choices.memory_bytes.value_or(memory)};
}

std::vector<std::string> split_words(const std::string& command) {
    wordexp_t expansion{};
    const int error = wordexp(command.c_str(), &expansion, WRDE_NOCMD);
    if (error == WRDE_BADCHAR || error == WRDE_CMDSUB) {
        throw Error(
            "'{}' needs a shell, and none runs; quote its special characters, or use "
            "sh -c '...' with absolute paths",
            command);
    }
    if (error != 0) throw Error("'{}' has an unclosed quote or bracket", command);
    std::vector<std::string> words(expansion.we_wordv, expansion.we_wordv + expansion.we_wordc);
    wordfree(&expansion);
    if (words.empty()) throw Error("the command is empty");
    return words;
}

bool looks_like_script(const std::string& word) {
    constexpr std::array endings{".py", ".js", ".rb", ".pl", ".sh", ".jar", ".java"};
    return shell_quote(word) == word && word.find_first_of("=:") == std::string::npos &&
           !word.starts_with('-') && std::ranges::count(endings, fs::path(word).extension()) > 0;
}

bool is_executable(const fs::path& path) {
    std::error_code unknown;
    return fs::is_regular_file(path, unknown) && access(path.c_str(), X_OK) == 0;
}

std::string locate_program(const std::string& word) {
    if (is_executable(word)) return fs::absolute(word);
    const char* const path = std::getenv("PATH");
    if (word.find('/') == std::string::npos) {
        for (const auto folder : split(path ? path : "/usr/bin:/bin", ':')) {
            if (is_executable(fs::path(folder) / word)) {
                return fs::absolute(fs::path(folder) / word);
            }
        }
    }
    if (std::error_code unknown; fs::is_regular_file(word, unknown)) {
        throw Error(
            "cannot run {}: it is not executable; compile it, or name its interpreter first", word);
    }
    throw Error("cannot run {}: there is no such program", word);
}

}  // namespace

Solution solver_solution(const Problem& problem, const std::string& name,
                         const LimitChoices& choices) {
    Solution solution;
    solution.problem = problem;
    solution.name = problem->solver(name).name;
    set_limits(solution, solution.name == problem->reference, choices);
    return solution;
}

Solution program_solution(const Problem& problem, const std::string& name, Program program,
                          const LimitChoices& choices) {
    Solution solution;
    solution.problem = problem;
    solution.name = name;
    solution.program = std::move(program);
    set_limits(solution, false, choices);
    return solution;
}

Solution with_reference_limits(const Problem& problem, const std::string& name) {
    Solution solution = solver_solution(problem, name);
    set_limits(solution, true, {});
    return solution;
}

std::optional<Solution> oracle_of(const Problem& problem) {
    const SolverInfo* const solver = problem->oracle();
    if (!solver) return std::nullopt;
    return with_reference_limits(problem, solver->name);
}

Limits helper_limits(const Manifest& problem) {
    return {std::max(default_time_limit_s, 10 * problem.time_limit_s()),
            std::max(default_memory_limit, 2 * problem.memory_limit_mib * mebibyte)};
}

Program parse_program(const std::string& command, const std::string& files_name) {
    Program program{split_words(command), files_name};
    program.words[0] = locate_program(program.words[0]);
    for (auto& word : program.words) {
        const bool is_in_scratch =
            !files_name.empty() && (word == files_name + ".in" || word == files_name + ".out");
        if (std::error_code unknown; !is_in_scratch && fs::exists(word, unknown)) {
            word = fs::absolute(word);
        } else if (looks_like_script(word)) {
            // Its interpreter would only exit with a code, and that would be taken for a verdict.
            throw Error("cannot run '{}': there is no file {}", command, word);
        }
    }
    return program;
}

std::string shell_quote(std::string_view word) {
    const auto is_plain = [](char c) {
        return std::isalnum(static_cast<unsigned char>(c)) ||
               std::string_view("-_./=:,+").find(c) != std::string::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
    return "'" + replace_all(std::string(word), "'", "'\\''") + "'";
}

}  // namespace host
