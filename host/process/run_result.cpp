#include "process/run_result.hpp"

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {

std::string describe_excess(RunStatus status, const Limits& limits) {
    if (status == RunStatus::memory_limit) {
        return format("exceeded the memory limit of {}",
                      format_bytes(limits.memory_bytes.value_or(0)));
    }
    const auto time_limit = format_seconds(limits.cpu_s.value_or(0));
    if (status == RunStatus::time_limit) return format("exceeded the time limit of {}", time_limit);
    if (status == RunStatus::wall_limit) {
        return format("slept or waited for {}, with a time limit of {}",
                      format_seconds(limits.wall_s().value_or(0)), time_limit);
    }
    return format("exceeded the output size limit of {}", format_bytes(limits.output_bytes));
}

void RunResult::fail_if_it_printed_instead(std::string_view text) {
    if (!ok() || !printed || !text.empty()) return;
    status = RunStatus::failed;
    message = "it printed to standard output (std::cout, printf); write to the output it is given";
}

std::string RunResult::predicate() const {
    if (status == RunStatus::refused) return "refused: " + message;
    if (status == RunStatus::failed) return "failed: " + message;
    if (status == RunStatus::error) return "could not be run: " + message;
    return message;
}

std::string RunResult::refusal(std::string_view name, std::string_view text) const {
    if (!offset) return format("{}: {}", name, message);
    const auto [line, column] = position_in(text, *offset);
    const bool readable = is_text(line_at(text, *offset));
    return format("{}:{}:{}: {}{}", name, line, column, message,
                  readable ? "" : "; this is not text: save it as UTF-8");
}

}  // namespace host
