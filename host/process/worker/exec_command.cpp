#include "process/worker/exec_command.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files/layout.hpp"
#include "process/child/data_meter.hpp"
#include "process/confine/sealed.hpp"
#include "process/wire.hpp"
#include "process/worker/runtimes.hpp"

namespace host {
namespace {

void set_limit(decltype(RLIMIT_STACK) resource, rlim_t value, rlim_t rlimit::* at_most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.*at_most);
    setrlimit(resource, &limit);
}

/// Each new thread maps a stack as large as this limit, and the kernel refuses a mapping that is
/// larger than the machine's memory.
std::uint64_t largest_stack() {
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * getpagesize() / 2);
}

/// Opening a file anew gives the program an offset of its own.
Descriptor open_input(const Job& job, const MemoryFile& input) {
    if (job.pipes) return open_file(job.pipes->input, O_RDONLY, "open");
    const bool is_named = !job.io.input_file.empty() && !job.io.may_use_streams;
    return open_file(is_named ? "/dev/null" : format("/proc/self/fd/{}", input.get()), O_RDONLY,
                     "open");
}

/// None unless the job is in a dialogue.
Descriptor open_output(const Job& job) {
    return job.pipes ? open_file(job.pipes->output, O_WRONLY, "open") : Descriptor();
}

/// Whether it is worth the time: to agree with the warm runs that follow, or under a small limit.
bool wants_peak_reset(const Job& job) {
    return std::get<CommandLine>(job.program).may_start_warm() ||
           job.limits.memory_bytes.value_or(default_memory_limit) <= 16 * mebibyte;
}

/// The kernel's figure for memory includes code. A warm run is charged for a start that its own
/// clock does not show, and as a fork it collects its garbage at other moments.
bool is_in_doubt(RunStatus status, ProcessExit::Stopped stopped, bool was_warm) {
    using enum ProcessExit::Stopped;
    if (status == RunStatus::memory_limit) return was_warm || stopped != at_memory_limit;
    if (status == RunStatus::time_limit) return was_warm && stopped != at_time_limit;
    return was_warm && status == RunStatus::wall_limit;
}

}  // namespace

CommandRunner::Confinement CommandRunner::confine(const Job& job, const Words& own) const {
    const auto& toolchain = std::get<CommandLine>(job.program).toolchain;
    const bool is_judged = job.trust == Trust::judged;
    const bool is_sealed = is_judged && toolchain;
    const Words readable =
        is_sealed ? readable_when_sealed(readable_.value(),
                                         *toolchain + Words{find_layout().warm_start_script})
                  : readable_.value();
    Confinement rules{is_judged ? Ruleset::for_judging_in(scratch_, own + readable)
                                : Ruleset::for_writing_in(scratch_, own)};
    if (is_sealed) rules.path = runnable_path(readable);
    // Python's multiprocessing makes its semaphores there. /dev is listed whole unless it holds
    // cases.
    if (std::ranges::count(readable, "/dev") > 0) rules.ruleset.allow_files_in("/dev/shm");
    return rules;
}

const CommandRunner::Confinement* CommandRunner::confinement_for(const Job& job) {
    constexpr std::size_t most_kept = 16;
    if (!readable_ || job.trust == Trust::full) return nullptr;
    const auto& command = std::get<CommandLine>(job.program);
    Words own;
    if (job.trust == Trust::judged) {
        for (const auto& file : command.code) own.push_back(file.path);
    } else if (command.working_folder.starts_with('/')) {
        own.push_back(command.working_folder);
    }
    const auto key = wire::encode(job.trust) + wire::encode(own) + wire::encode(command.toolchain);
    if (const auto found = confinements_.find(key); found != confinements_.end()) {
        return &found->second;
    }
    if (confinements_.size() == most_kept) confinements_.clear();
    return &confinements_.emplace(key, confine(job, own)).first->second;
}

fs::path CommandRunner::folder_for(const Job& job) const {
    return scratch_ / std::get<CommandLine>(job.program).working_folder;
}

/// In a new process: takes on the job's folder, environment, limits and rules.
void CommandRunner::enter(const Job& job, const Confinement* rules) const {
    const fs::path folder = folder_for(job);
    if (chdir(folder.c_str()) != 0) throw_errno("enter", folder.native());
    if (std::get<CommandLine>(job.program).toolchain) seal_environment(is_debug(job.program));
    if (rules && rules->path) setenv("PATH", rules->path->c_str(), 1);
    use_neutral_locale();
    configure_runtimes(job.limits, scratch_);
    for (const auto& setting : std::get<CommandLine>(job.program).environment) {
        putenv(const_cast<char*>(setting.c_str()));
    }
    set_limit(RLIMIT_STACK, std::min(job.limits.stack_bytes(), largest_stack()), &rlimit::rlim_max);
    set_limit(RLIMIT_FSIZE, size_limit + 1, &rlimit::rlim_cur);  // so that an excess shows
    if (rules) rules->ruleset.apply();
}

StartUpCost CommandRunner::start_warm(const Job& job, const Confinement* rules,
                                      const MemoryFile& input, std::optional<Child>& child) {
    const WarmProgram* const waiting = warm_.program_for(
        job,
        {[&] { enter(job, rules); }, rules ? &rules->ruleset : nullptr, job.pipes.has_value()});
    if (!waiting) return {};
    try {
        child.emplace([&](int output, int errors) {
            const Descriptor heard = open_input(job, input);
            const Descriptor said = open_output(job);
            return waiting->fork_job(std::get<CommandLine>(job.program), folder_for(job),
                                     {heard.get(), said ? said.get() : output, errors});
        });
        return waiting->cost();
    } catch (const Error&) {
        warm_.give_up_on(job);
        return {};
    }
}

RunResult CommandRunner::run(const Job& job, WatchOptions watch, const SharedJobState& shared,
                             const MemoryFile& input, const MemoryFile& output) {
    const Confinement* const rules = confinement_for(job);
    JobState& state = shared.wiped();
    state.phase = JobState::Phase::running;
    state.may_exit = true;
    std::optional<DataMeter> meter;
    if (job.is_second_try && job.limits.memory_bytes) meter.emplace();
    const auto start_plain = [&] {
        try {
            dup2(open_input(job, input).get(), STDIN_FILENO);
            if (const Descriptor said = open_output(job)) dup2(said.get(), STDOUT_FILENO);
            const Descriptor reset = wants_peak_reset(job) ? open_peak_reset() : Descriptor();
            enter(job, rules);
            if (meter) meter->attach();
            execute(std::get<CommandLine>(job.program).words, {}, reset.get());
        } catch (const Error& error) {
            state.finish(RunStatus::error, error.what());
        }
    };
    std::optional<Child> child;
    watch.start_up = start_warm(job, rules, input, child);
    const bool is_plain = !child;
    if (is_plain) child.emplace(start_plain, std::get<CommandLine>(job.program).is_timed);
    if (job.io.output_file.empty() || job.io.may_use_streams) watch.output = output.get();
    watch.may_wait = job.pipes.has_value();  // only the host can tell whose turn it is
    watch.will_execute = is_plain;
    ProcessExit exit = child->wait(watch, state);
    if (is_plain && exit.stopped != ProcessExit::Stopped::cancelled) {
        warm_.note_plain_run(job, exit.usage);
    }
    if (std::uint64_t& peak = exit.usage.memory_bytes;
        meter && peak > job.limits.memory_bytes &&
        exit.stopped != ProcessExit::Stopped::at_memory_limit) {
        peak = meter->peak_bytes().value_or(peak);
    }
    RunResult result = classify_exit(exit, state, job.limits);
    result.is_in_doubt = !job.is_second_try && is_in_doubt(result.status, exit.stopped, !is_plain);
    return result;
}

}  // namespace host
