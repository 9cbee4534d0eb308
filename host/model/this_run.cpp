#include "model/this_run.hpp"

#include <fmt/chrono.h>
#include <sys/utsname.h>
#include <tasks/abi.h>

#include <fstream>
#include <random>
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

}  // namespace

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
