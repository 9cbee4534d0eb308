#include "runner/launch.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "runner/stack.hpp"

namespace host {
namespace {

void set_limit(decltype(RLIMIT_STACK) resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

/// Opening the file anew gives the program an offset of its own, and no way to write to it.
void attach_streams(const MemoryFile& input, const MemoryFile& output) {
    const Descriptor own(open(format("/proc/self/fd/{}", input.get()).c_str(), O_RDONLY));
    if (!own) throw_errno("open", "the input");
    dup2(own.get(), STDIN_FILENO);
    dup2(output.get(), STDOUT_FILENO);
}

/// A JVM sizes its heap by the machine's memory, and would let garbage alone exceed the limit.
void tell_java_its_memory(std::uint64_t bytes) {
    const auto options = format("-XX:MaxRAM={} -XX:MaxRAMPercentage=80 -XX:MinRAMPercentage=80 {}",
                                bytes, or_empty(std::getenv("JAVA_TOOL_OPTIONS")));
    setenv("JAVA_TOOL_OPTIONS", options.c_str(), 1);
}

[[noreturn]] void execute(const std::vector<std::string>& words, const Limits& limits) {
    if (limits.memory_bytes) tell_java_its_memory(*limits.memory_bytes);
    set_limit(RLIMIT_STACK, limits.stack_bytes());
    set_limit(RLIMIT_FSIZE, size_limit + 1);  // one over, so that an excess shows
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    execvp(arguments[0], arguments.data());
    throw_errno("run", words[0]);
}

std::optional<Ending> broken_limit(const Exit& exit, const Limits& limits) {
    if (limits.memory_bytes && exit.usage.memory_bytes > *limits.memory_bytes) {
        return Ending::memory_limit;
    }
    if (limits.cpu_s && exit.usage.cpu_s > *limits.cpu_s) return Ending::time_limit;
    if (exit.stopped == Exit::Stopped::at_wall_limit) return Ending::wall_limit;
    return std::nullopt;
}

}  // namespace

Outcome conclude(const Exit& exit, const Board& board, const Limits& limits) {
    Outcome outcome;
    outcome.usage = exit.usage;
    outcome.printed = exit.printed;
    outcome.call_s = board.call_s;
    outcome.progress = board.progress;
    if (WIFEXITED(exit.status)) outcome.exit_code = WEXITSTATUS(exit.status);

    auto limit = broken_limit(exit, limits);
    const bool finished = board.phase == Board::Phase::finished;
    if (finished && board.ending == Ending::output_limit) limit = Ending::output_limit;
    if (limit) {
        outcome.ending = *limit;
        outcome.message = describe_excess(*limit, limits);
    } else if (finished && board.ending != Ending::done) {
        outcome.ending = board.ending;
        outcome.message = board.said();
        outcome.offset = board.offset;
    } else if (outcome.exit_code == 0 && (finished || board.may_exit)) {
        outcome.ending = Ending::done;
    } else {
        outcome.ending = Ending::crashed;
        outcome.message = describe_status(exit.status);
        if (outcome.exit_code == 0) outcome.message = "called exit(0) instead of returning";
    }
    return outcome;
}

void collect_output(const Job& job, const MemoryFile& output, Outcome& outcome) {
    if (!outcome.ok()) return;
    outcome.output = output.read();
    const bool owes_text = std::holds_alternative<job::Solve>(job) ||
                           std::holds_alternative<job::Generate>(job) ||
                           std::holds_alternative<job::Call>(job);
    if (owes_text && outcome.printed && outcome.output.empty()) {
        outcome.ending = Ending::failed;
        outcome.message =
            "it printed to standard output (std::cout, printf); write to the output it is given";
    }
}

std::string load_failure(const PluginFile& file, std::optional<int> status) {
    return format("cannot load {}: it {} while loading", file.path.native(),
                  status ? describe_status(*status) : format("hung for {} s", load_limit_s));
}

Outcome launch_plugin_job(const PluginFile& file, const Watch& watch, const SharedBoard& shared,
                          const std::function<void(Board&)>& work) {
    Board& board = shared.wiped();
    const auto body = [&] {
        try {
            run_on_stack(watch.limits.stack_bytes(), [&] { work(board); });
        } catch (const Error& error) {
            board.finish(Ending::error, error.what());
        } catch (...) {
            board.finish(Ending::failed, "an exception escaped from it");
        }
        std::exit(0);
    };
    const Exit exit = Child(body).wait(watch, board);
    Outcome outcome = conclude(exit, board, watch.limits);
    const bool hung = exit.stopped == Exit::Stopped::while_loading;
    if (board.phase == Board::Phase::loading && (hung || outcome.ending == Ending::crashed)) {
        outcome.ending = Ending::error;
        outcome.message = load_failure(file, hung ? std::nullopt : std::optional(exit.status));
    }
    return outcome;
}

Outcome launch_program(const job::Execute& job, const Watch& watch, const SharedBoard& shared,
                       const MemoryFile& input, const MemoryFile& output) {
    Board& board = shared.wiped();
    board.phase = Board::Phase::running;
    board.may_exit = true;
    const auto body = [&] {
        try {
            if (job.uses_streams) attach_streams(input, output);
            execute(job.words, watch.limits);
        } catch (const Error& error) {
            board.finish(Ending::error, error.what());
        }
    };
    const Exit exit = Child(body).wait(watch, board);
    // A file at its size limit raises this signal, but Python, for one, ignores it.
    const bool signalled = WIFSIGNALED(exit.status) && WTERMSIG(exit.status) == SIGXFSZ;
    if (signalled || output.size() > size_limit) board.finish(Ending::output_limit);
    return conclude(exit, board, watch.limits);
}

}  // namespace host
