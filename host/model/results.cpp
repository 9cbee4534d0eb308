#include "model/results.hpp"

#include <fmt/chrono.h>
#include <sys/utsname.h>
#include <tasks/abi.h>

#include <boost/crc.hpp>
#include <fstream>
#include <map>
#include <random>
#include <set>
#include <thread>

#include "base/error.hpp"
#include "base/text.hpp"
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

bool same_share(const Shard& a, const Shard& b) {
    return a.count > 1 && a.count == b.count && a.batch == b.batch && a.number == b.number;
}

}  // namespace

std::string Result::label() const {
    return format("{}{}{}, {}", problem, problem.empty() ? "" : " ", solution(), case_name);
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

std::string hash_of(std::string_view bytes) {
    boost::crc_optimal<64, 0x42F0'E1EB'A9EA'3693, ~0ULL, ~0ULL, true, true> crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return format("{:016x}", crc.checksum());
}

void merge(Results& all, Results more, std::string_view source) {
    for (const Run& run : more.runs) {
        for (const Run& known : all.runs) {
            if (!run.id.empty() && run.id == known.id) {
                throw Error("{} repeats results given before it", source);
            }
            if (same_share(run.shard, known.shard)) {
                throw Error("{} repeats shard {}/{}", source, run.shard.number, run.shard.count);
            }
        }
    }
    for (Result& row : more.rows) {
        row.run += all.runs.size();
        all.rows.push_back(std::move(row));
    }
    all.runs.insert(all.runs.end(), more.runs.begin(), more.runs.end());
}

std::vector<std::string> find_gaps(const Results& results) {
    std::vector<std::string> gaps;
    std::map<std::pair<std::string, std::size_t>, std::set<std::size_t>> present;
    for (const Run& run : results.runs) {
        present[{run.shard.batch, run.shard.count}].insert(run.shard.number);
        if (!run.complete) gaps.push_back(format("the run of {} was interrupted", run.started));
    }
    for (const auto& [batch, numbers] : present) {
        const std::size_t count = batch.second;
        std::vector<std::string> missing;
        for (std::size_t number = 1; number <= count; ++number) {
            if (!numbers.contains(number)) missing.push_back(format("{}/{}", number, count));
        }
        if (missing.empty()) continue;
        gaps.push_back(format("missing shard{} {}{}", missing.size() > 1 ? "s" : "",
                              join(missing, ", "),
                              present.size() > 1 ? " of batch " + batch.first : ""));
    }
    return gaps;
}

}  // namespace host
