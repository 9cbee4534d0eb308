#include "process/run_result.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/text.hpp"

namespace host {
namespace {

std::size_t start_of_line(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).find_last_of("\r\n") + 1;  // npos + 1 is 0
}

}  // namespace

std::string describe_excess(RunStatus ending, const Limits& limits) {
    if (ending == RunStatus::memory_limit) {
        return format("exceeded the memory limit of {}",
                      format_bytes(limits.memory_bytes.value_or(0)));
    }
    const auto time_limit = format_seconds(limits.cpu_s.value_or(0));
    if (ending == RunStatus::time_limit) return format("exceeded the time limit of {}", time_limit);
    if (ending == RunStatus::wall_limit) {
        return format("slept or waited for {}, with a time limit of {}",
                      format_seconds(limits.wall_s().value_or(0)), time_limit);
    }
    return format("exceeded the output size limit of {}", format_bytes(size_limit));
}

Position position_in(std::string_view text, std::size_t offset) {
    offset = std::min(offset, text.size());
    const std::size_t start = start_of_line(text, offset);
    Position position{.column = 1 + count_characters(text.substr(start, offset - start))};
    for (std::size_t i = 0; i < start; ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i, 2) != "\r\n")) ++position.line;
    }
    return position;
}

std::string RunResult::predicate() const {
    if (ending == RunStatus::refused) return "refused: " + message;
    if (ending == RunStatus::failed) return "failed: " + message;
    if (ending == RunStatus::error) return "could not be run: " + message;
    return message;
}

std::string RunResult::refusal(std::string_view name, std::string_view text) const {
    if (!offset) return format("{}: {}", name, message);
    const std::size_t at = std::min(*offset, text.size());
    const auto [line, column] = position_in(text, at);
    const std::size_t start = start_of_line(text, at);
    const bool readable = is_text(text.substr(start, text.find_first_of("\r\n", at) - start));
    return format("{}:{}:{}: {}{}", name, line, column, message,
                  readable ? "" : "; this is not text: save it as UTF-8");
}

}  // namespace host
