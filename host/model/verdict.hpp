#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/boxed.hpp"
#include "model/evidence.hpp"
#include "model/limits.hpp"

namespace host {

enum class Verdict : std::uint8_t {
    accepted,
    wrong_answer,
    time_limit,
    memory_limit,
    output_limit,
    runtime_error,
    compile_error,
    invalid,    ///< the plugin refused the input
    unchecked,  ///< there is no answer to compare with
    error,      ///< the checker, the runner or the case itself is at fault
    skipped,    ///< it is too large for the solver, or cannot change the result
};

inline constexpr std::array<std::string_view, 11> verdict_names{
    "AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "INVALID", "UNCHECKED", "ERROR", "SKIPPED"};

constexpr std::string_view name_of(Verdict verdict) {
    return verdict_names[static_cast<std::size_t>(verdict)];
}

struct Judgement {
    Verdict verdict = Verdict::error;
    std::string detail{};    ///< one line on why it is not accepted
    RareText diagnostics{};  ///< standard error, unless it is accepted with no --debug
    Usage usage{};
    double score = verdict == Verdict::accepted ? 1 : 0;  ///< the share of the credit that it earns
    RareText message{};                                   ///< the checker's own words
    std::optional<double> points{};  ///< from a package's checker, in place of a share
    Boxed<Evidence> evidence{};      ///< if it ran, and is not accepted
    bool is_reused = false;          ///< it is that of an earlier run

    [[nodiscard]] bool accepted() const { return verdict == Verdict::accepted; }
};

}  // namespace host
