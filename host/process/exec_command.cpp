#include "process/exec_command.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"
#include "process/runtimes.hpp"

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
    static const auto bytes =
        static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * getpagesize() / 2);
    return bytes;
}

/// Opening a file anew gives the program an offset of its own.
void attach(const std::string& path, int flags, int stream) {
    dup2(open_file(path, flags, "open").get(), stream);
}

/// Not execvp, which hands a file that it cannot run to sh.
[[noreturn]] void execute(const Words& words) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    closefrom(STDERR_FILENO + 1);
    execv(arguments[0], arguments.data());
    throw_errno("run", words[0]);
}

}  // namespace

const Ruleset* CommandRunner::ruleset_for(const Job& job) {
    constexpr std::size_t most_kept = 16;
    if (!readable_ || job.trust == Trust::full) return nullptr;
    const auto& command = std::get<CommandLine>(job.program);
    const bool is_judged = job.trust == Trust::judged;
    Words own;
    if (is_judged) {
        for (const auto& file : command.code) own.push_back(file.path);
    } else if (command.working_folder.starts_with('/')) {
        own.push_back(command.working_folder);
    }
    if (const auto found = rulesets_.find({job.trust, own}); found != rulesets_.end()) {
        return &found->second;
    }
    if (rulesets_.size() == most_kept) rulesets_.clear();
    Words paths = own;
    if (is_judged) paths.insert(paths.end(), readable_->begin(), readable_->end());
    auto ruleset = is_judged ? Ruleset::for_judging_in(scratch_, paths)
                             : Ruleset::for_writing_in(scratch_, paths);
    return &rulesets_.emplace(std::pair(job.trust, own), std::move(ruleset)).first->second;
}

RunResult CommandRunner::run(const Job& job, WatchOptions watch, const SharedJobState& shared,
                             const MemoryFile& input, const MemoryFile& output) {
    const auto& command = std::get<CommandLine>(job.program);
    const Ruleset* const ruleset = ruleset_for(job);
    const std::uint64_t stack_bytes = std::min(job.limits.stack_bytes(), largest_stack());
    const fs::path folder = scratch_ / command.working_folder;
    JobState& state = shared.wiped();
    state.phase = JobState::Phase::running;
    state.may_exit = true;
    const auto body = [&] {
        try {
            if (chdir(folder.c_str()) != 0) throw_errno("enter", folder.native());
            if (job.pipes) {
                attach(job.pipes->input, O_RDONLY, STDIN_FILENO);
                attach(job.pipes->output, O_WRONLY, STDOUT_FILENO);
            } else if (job.io.input_file.empty()) {
                attach(format("/proc/self/fd/{}", input.get()), O_RDONLY, STDIN_FILENO);
            }
            configure_runtimes(job.limits, scratch_);
            for (const auto& setting : command.environment) {
                putenv(const_cast<char*>(setting.c_str()));
            }
            set_limit(RLIMIT_STACK, stack_bytes, &rlimit::rlim_max);
            set_limit(RLIMIT_FSIZE, size_limit + 1, &rlimit::rlim_cur);  // so that an excess shows
            if (ruleset) ruleset->apply();
            execute(command.words);
        } catch (const Error& error) {
            state.finish(RunStatus::error, error.what());
        }
    };
    if (job.io.output_file.empty()) watch.output = output.get();
    watch.may_wait = job.pipes.has_value();  // only the host can tell whose turn it is
    return classify_exit(Child(body).wait(watch, state), state, job.limits);
}

}  // namespace host
