#include "judge/failure.hpp"

#include <algorithm>
#include <charconv>

#include "base/files/read_file.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

std::optional<std::string_view> rest_of_line_after(std::string_view text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    if (at == std::string::npos) return std::nullopt;
    text.remove_prefix(at + mark.size());
    return text.substr(0, text.find('\n'));
}

/// From what the C or C++ library printed first.
std::string explain_abort(std::string_view errors) {
    if (const auto condition = rest_of_line_after(errors, "Assertion ")) {
        return format("an assertion failed: {}", condition->substr(0, condition->rfind(" failed")));
    }
    if (const auto what = rest_of_line_after(errors, "what(): ")) {
        return format("an exception was not caught: {}", trimmed(*what));
    }
    return "it aborted";
}

std::optional<std::string> find_fault(std::string_view errors) {
    const auto asan = rest_of_line_after(errors, "ERROR: AddressSanitizer: ");
    if (!asan) return std::optional<std::string>(rest_of_line_after(errors, "runtime error: "));
    if (asan->starts_with("ABRT")) return explain_abort(errors);
    return std::string(asan->substr(0, std::min(asan->find(" on "), asan->find(':'))));
}

std::string source_line(const std::string& file, std::size_t number) {
    const std::string text = read_start(file, 1 << 20);
    const auto lines = split(text, '\n');
    return number >= 1 && number <= lines.size() ? shorten(trimmed(lines[number - 1]), 120) : "";
}

}  // namespace

Judgement judge_failure(const RunResult& run, const SolutionLimits& limits, std::string_view input,
                        std::string_view input_name) {
    const auto give = [&](Verdict verdict, std::string detail) {
        return Judgement{verdict, std::move(detail), run.diagnostics, run.usage};
    };
    // The run's own message would name a larger limit, which includes the room for a solver's
    // input.
    const auto excess = [&](std::string_view source) {
        return format("{} ({})", describe_excess(run.status, limits.values), source);
    };
    switch (run.status) {
        case RunStatus::refused:
            return give(Verdict::invalid, run.refusal(input_name, input));
        case RunStatus::failed:
        case RunStatus::crashed:
            return give(Verdict::runtime_error, run.predicate());
        case RunStatus::time_limit:
        case RunStatus::wall_limit:
            return give(Verdict::time_limit, excess(limits.time_source));
        case RunStatus::memory_limit:
            return give(Verdict::memory_limit, excess(limits.memory_source));
        case RunStatus::output_limit:
            return give(
                Verdict::output_limit,
                excess(limits.values.output_bytes == size_limit ? "fixed" : "set by the package"));
        default:
            return give(Verdict::error, run.message);
    }
}

Judgement judge_too_large(const PreparedSolution& solution) {
    return {Verdict::skipped, format("it handles sizes up to {}", solution.claims.max_size)};
}

Judgement judge_build_failure(const BuildFailure& failure) {
    return {failure.is_compile_error ? Verdict::compile_error : Verdict::error, failure.reason,
            failure.complaint};
}

Judgement held_to_time_limit(Judgement judgement, const SolutionLimits& limits) {
    if (judgement.verdict == Verdict::error || judgement.usage.cpu_s <= limits.values.cpu_s) {
        return judgement;
    }
    RunResult run;
    run.status = RunStatus::time_limit;
    run.usage = judgement.usage;
    return judge_failure(run, limits, "");
}

bool lost_a_thread_to_full_heap(const RunResult& run) {
    const auto death = rest_of_line_after(run.diagnostics, "Exception in thread \"");
    return death && mentions(*death, "java.lang.OutOfMemoryError: Java heap space");
}

std::string last_words(const RunResult& run) {
    const auto text = trimmed(run.diagnostics.empty() ? run.output : run.diagnostics);
    return text.empty() ? "" : ": " + shorten(text.substr(text.rfind('\n') + 1), 200);
}

std::optional<std::string> summarise_sanitizer_report(std::string_view errors,
                                                      const std::string& folder) {
    auto fault = find_fault(errors);
    if (!fault) return std::nullopt;
    const auto place = rest_of_line_after(errors, folder + '/');
    const std::size_t colon = place ? place->find(':') : std::string::npos;
    if (colon == std::string::npos) return fault;
    std::size_t number = 0;
    std::from_chars(place->begin() + colon + 1, place->end(), number);
    const std::string file(place->substr(0, colon));
    return format("{}, at {}:{}: {}", *fault, file, number,
                  source_line(folder + '/' + file, number));
}

}  // namespace host
