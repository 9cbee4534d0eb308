#include "process/worker/runtimes.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace host {
namespace {

/// The user's own settings come last, and so win.
void prepend_to(const char* variable, const std::string& settings) {
    setenv(variable, format("{} {}", settings, or_empty(std::getenv(variable))).c_str(), 1);
}

std::uint64_t less_overhead(std::uint64_t limit_mib, std::uint64_t overhead_mib) {
    constexpr std::uint64_t least_mib = 12;
    return std::max(limit_mib, overhead_mib + least_mib) - overhead_mib;
}

/// The heap starts at what fits beside the JVM itself, and grows only for live data. One processor
/// selects the serial collector, without clashing with a collector that the user names. Its young
/// generation is small, so that one array can take nearly the whole limit.
std::string java_heap(std::uint64_t limit_mib) {
    const std::uint64_t most_mib = std::max<std::uint64_t>(limit_mib * 10 / 9, 16);
    return format(
        "-XX:ActiveProcessorCount=1 -XX:MaxRAM={}m -XX:MaxRAMPercentage=100 "
        "-XX:MinRAMPercentage=100 -XX:InitialRAMPercentage={} -XX:NewRatio=9 "
        "-XX:MinHeapFreeRatio=5 -XX:MaxHeapFreeRatio=100",
        most_mib, 100 * less_overhead(limit_mib, 48) / most_mib);
}

std::string node_heap(std::uint64_t limit_mib) {
    const std::uint64_t young_mib = std::clamp<std::uint64_t>(limit_mib / 64, 1, 16);
    return format("--max-semi-space-size={} --max-old-space-size={}", young_mib,
                  less_overhead(limit_mib, 52 + 3 * young_mib));
}

}  // namespace

void configure_runtimes(const Limits& limits, const std::string& scratch) {
    setenv("TMPDIR", scratch.c_str(), 1);
    const std::uint64_t limit_mib = limits.memory_bytes.value_or(0) / mebibyte;
    prepend_to("JAVA_TOOL_OPTIONS", format("-XX:-UsePerfData \"-Djava.io.tmpdir={}\" {}", scratch,
                                           limit_mib > 0 ? java_heap(limit_mib) : ""));
    if (limit_mib == 0) return;
    prepend_to("NODE_OPTIONS", node_heap(limit_mib));
    setenv("GOMEMLIMIT", format("{}MiB", limit_mib * 4 / 5).c_str(), 0);
    setenv("PYPY_GC_NURSERY", "4MB", 0);
    setenv("PYPY_GC_MAX_DELTA", format("{}MB", less_overhead(limit_mib / 4, 12)).c_str(), 0);
}

bool reports_full_heap(std::string_view errors) {
    return mentions(errors, "java.lang.OutOfMemoryError: Java heap space") ||
           mentions(errors, "JavaScript heap out of memory");
}

std::optional<std::size_t> find_sanitizer_report(std::string_view errors) {
    const auto at = errors.find("ERROR: AddressSanitizer");
    if (at == std::string::npos) return std::nullopt;
    return errors.rfind('\n', at) + 1;  // npos + 1 is 0
}

std::string lines_before_report(std::string_view errors) {
    constexpr std::size_t most_bytes = 600;
    std::string last;
    std::string both;
    for (const auto line : split(errors, '\n')) {
        if (line.empty() || line.starts_with("=====") || mentions(line, ":DEADLYSIGNAL")) continue;
        both = last;
        last = format("{}\n", line);
        both += last;
    }
    return both.substr(both.size() - std::min(both.size(), most_bytes));
}

std::string without_echoed_settings(std::string errors) {
    if (errors.starts_with("Picked up JAVA_TOOL_OPTIONS")) errors.erase(0, errors.find('\n') + 1);
    return errors;
}

}  // namespace host
