#include "model/results.hpp"

#include <fmt/chrono.h>
#include <sys/utsname.h>
#include <tasks/abi.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <random>
#include <set>
#include <thread>

#include "base/text/format.hpp"
#include "config.hpp"

namespace host {
namespace {

std::string cpu_name(std::string fallback) {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        const auto colon = line.find(": ");
        if (line.starts_with("model name") && colon != std::string::npos) {
            return line.substr(colon + 2);
        }
    }
    return fallback;
}

Machine this_machine() {
    utsname system{};
    uname(&system);
    return {system.nodename, cpu_name(system.machine), std::thread::hardware_concurrency(),
            format("{} {} {}", system.sysname, system.release, system.machine)};
}

/// Whether some package has no solution that passes, and none with a declared result. One shard
/// cannot tell, since another may have such a solution.
bool has_unproven_package(const Results& results) {
    std::set<std::string_view> proven;
    for (const SolutionResult& each : results.graded) {
        if (each.verdict == Verdict::accepted || each.as_expected.has_value()) {
            proven.insert(each.problem);
        }
    }
    return std::ranges::any_of(results.rows, [&](const Result& row) {
        return row.is_as_declared && row.failed() && !proven.contains(row.problem) &&
               results.runs.size() >= results.runs[row.run].shard.count;
    });
}

}  // namespace

double tidy_score(double score) { return std::round(score * 1e9) / 1e9; }

std::string Result::label() const {
    return format("{}{}{}, {}", problem, problem.empty() ? "" : " ", solution(), case_name);
}

std::optional<double> Results::wall_s(const Result& row) const {
    if (!row.has_wall_s || is_untimed(row)) return std::nullopt;
    return row.judgement.usage.wall_s;
}

std::optional<double> Results::cpu_s(const Result& row) const {
    if (!row.has_cpu_s || is_untimed(row)) return std::nullopt;
    return row.judgement.usage.cpu_s;
}

std::string Results::batch_of(std::size_t run) const {
    const Shard& shard = runs[run].shard;
    return shard.count > 1 ? format("{}/{}", shard.batch, shard.count) : std::to_string(run);
}

ExitCode Results::exit_code() const {
    const auto is_error = [](const Result& row) { return row.judgement.verdict == Verdict::error; };
    if (std::ranges::any_of(rows, is_error) ||
        std::ranges::count(graded, Verdict::error, &SolutionResult::verdict) > 0) {
        return ExitCode::error;
    }
    const bool has_failure =
        std::ranges::any_of(rows, &Result::counts_against_the_run) ||
        std::ranges::count(graded, std::optional(false), &SolutionResult::as_expected) > 0 ||
        has_unproven_package(*this);
    return has_failure ? ExitCode::failure : ExitCode::success;
}

Run begin_run(std::string command, Shard shard) {
    std::random_device entropy;
    Run run;
    run.id = format("{:08x}{:08x}", entropy(), entropy());
    run.command = std::move(command);
    run.started = format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
    run.machine = this_machine();
    run.tasks_version = config::version;
    run.abi_version = TASKS_ABI_VERSION;
    run.compiler = config::compiler;
    run.shard = std::move(shard);
    return run;
}

}  // namespace host
