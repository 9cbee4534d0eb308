#include "toolchain/complaints.hpp"

#include <algorithm>

#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "process/child/blame.hpp"

namespace host {
namespace {

bool states_an_error(std::string_view line) {
    const std::string text = to_lower(line);
    const Words signs{"error:", "error[", "fatal:", "undefined reference", "multiple definition"};
    return text.starts_with("the compiler ") ||
           std::ranges::any_of(signs, [&](const auto& sign) { return mentions(text, sign); });
}

/// What compilers say, in lower case, when the machine fails them. Without a ulimit, only a source
/// can make them run into a limit on memory or on the size of a file.
Words signs_of_a_failing_machine() {
    Words signs{"no space left on device",
                "disk quota exceeded",
                "disk full",
                "read-only file system",
                "input/output error",
                "too many open files",
                "cannot allocate memory",
                "resource temporarily unavailable",
                "killed signal",
                "terminated signal",
                "[killed]",
                "[terminated]",
                "command: killed",
                "signal: killed",
                "signal: terminated",
                "sigkill: kill"};
    if (machine_limits().file_bytes) signs = signs + Words{"file size limit", "file too large"};
    if (machine_limits().address_bytes) {
        signs =
            signs + Words{"out of memory",       "outofmemory",   "memory exhausted",  "bad_alloc",
                          "insufficient memory", "failed to map", "segmentation fault"};
    }
    if (machine_limits().cpu_s) signs.emplace_back("cpu time limit exceeded");
    return signs;
}

}  // namespace

BuildFailure failure_of(std::string complaint, const fs::path& folder) {
    complaint = replace_all(complaint, (folder / "").native(), "");
    auto lines = split(complaint, '\n');
    // Go starts with a heading, and does not call its errors errors.
    if (lines.size() > 1 && lines.front().starts_with("# ")) lines.erase(lines.begin());
    const auto first_error = std::ranges::find_if(lines, states_an_error);
    return {.is_compile_error = true,
            .reason = shorten(first_error == lines.end() ? lines.front() : *first_error, 200),
            .complaint = complaint};
}

bool share_an_error(std::string_view complaint, std::string_view other) {
    return std::ranges::any_of(split(complaint, '\n'), [&](std::string_view line) {
        // A linker names a temporary file first, and ends every failure with the same summary.
        if (const auto at = line.find(".o:"); at != std::string::npos) line.remove_prefix(at);
        return states_an_error(line) && !mentions(line, " exit ") && mentions(other, line);
    });
}

std::optional<std::string> find_sign_of_machine(std::string_view said, const Paths& sources) {
    const std::string text = to_lower(said);
    for (const auto& sign : signs_of_a_failing_machine()) {
        const std::size_t at = text.find(sign);
        const auto has_sign = [&](const fs::path& source) {
            return mentions(to_lower(read_start(source, mebibyte)), sign);
        };
        if (at != std::string::npos && std::ranges::none_of(sources, has_sign)) {
            return shorten(trimmed(line_at(said, at)), 200);
        }
    }
    return std::nullopt;
}

bool points_into(std::string_view said, const fs::path& source) {
    const std::string start = source.filename().native() + ':';
    return std::ranges::any_of(std::string_view("123456789"),
                               [&](char digit) { return mentions(said, start + digit); });
}

}  // namespace host
