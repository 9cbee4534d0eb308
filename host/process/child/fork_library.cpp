#include "process/child/fork_library.hpp"

#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>

#include "base/error.hpp"
#include "config.hpp"
#include "process/child/watchers.hpp"

// AddressSanitizer has to be told of a change of stack. These are weak because it may be absent,
// or preloaded for a plugin's sake.
// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming)
extern "C" [[gnu::weak]] void __sanitizer_start_switch_fiber(void**, const void*, std::size_t);
extern "C" [[gnu::weak]] void __sanitizer_finish_switch_fiber(void*, const void**, std::size_t*);
// NOLINTEND(*-reserved-identifier, *-identifier-naming)

namespace host {
namespace {

// Wide, so that a large frame cannot step over it.
constexpr std::size_t guard_bytes = 16 << 20;

struct Switch {
    const std::function<void()>* work;
    std::exception_ptr thrown;
};

Switch* current = nullptr;  // makecontext passes only ints

void enter() {
    const void* old_stack = nullptr;
    std::size_t old_size = 0;
    if (__sanitizer_finish_switch_fiber) {
        __sanitizer_finish_switch_fiber(nullptr, &old_stack, &old_size);
    }
    try {
        (*current->work)();
    } catch (...) {
        current->thrown = std::current_exception();
    }
    if (__sanitizer_start_switch_fiber) {
        __sanitizer_start_switch_fiber(nullptr, old_stack, old_size);
    }
}

}  // namespace

void skip_host_exit_handlers(const SharedJobState& state) {
    // So that what a plugin prints just before a crash is not lost.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    // Handlers run last to first, so the plugin's come before this one and the host's after it.
    on_exit(
        [](int status, void* context) {
            static_cast<JobState*>(context)->note_exit();
            // A std::cout that the plugin shares with us would be flushed by our own handler.
            if constexpr (config::sanitized) std::cout.flush();
            std::fflush(nullptr);
            _exit(status);
        },
        &state.get());
}

std::string load_failure(const PluginFile& file, std::optional<int> status) {
    return format("cannot load {}: it {} while loading", file.name(),
                  status ? describe_status(*status) : format("hung for {} s", load_limit_s));
}

RunResult fork_library_call(const PluginFile& file, const WatchOptions& watch,
                            const SharedJobState& shared,
                            const std::function<void(JobState&)>& work) {
    JobState& state = shared.wiped();
    const auto body = [&] {
        try {
            run_on_stack(watch.limits.stack_bytes(), [&] { work(state); });
        } catch (const Error& error) {
            state.finish(RunStatus::error, error.what());
        } catch (...) {
            state.finish(RunStatus::failed, "an exception escaped from it");
        }
        std::exit(0);
    };
    const ProcessExit exit = Child(body).wait(watch, state);
    RunResult result = classify_exit(exit, state, watch.limits);
    const bool hung = exit.stopped == ProcessExit::Stopped::while_loading;
    if (state.phase == JobState::Phase::loading && (hung || result.status == RunStatus::crashed)) {
        result.become_error(load_failure(file, hung ? std::nullopt : std::optional(exit.status)));
    }
    return result;
}

void run_on_stack(std::size_t bytes, const std::function<void()>& work) {
    // Left mapped: the process is about to end, and exit is the cheapest way to unmap.
    auto* const mapping =
        static_cast<char*>(mmap(nullptr, guard_bytes + bytes, PROT_READ | PROT_WRITE,
                                MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0));
    if (mapping == MAP_FAILED || mprotect(mapping, guard_bytes, PROT_NONE) != 0) {
        throw_errno("reserve", "a stack as large as the memory limit");
    }
    Switch state{&work, nullptr};
    current = &state;
    ucontext_t outside{};
    ucontext_t inside{};
    getcontext(&inside);
    inside.uc_stack = {mapping + guard_bytes, 0, bytes};
    inside.uc_link = &outside;
    makecontext(&inside, enter, 0);

    // Not swapcontext, at which AddressSanitizer prints a warning.
    static void* saved = nullptr;
    volatile bool entered = false;
    getcontext(&outside);
    if (!entered) {
        entered = true;
        if (__sanitizer_start_switch_fiber) {
            __sanitizer_start_switch_fiber(&saved, inside.uc_stack.ss_sp, inside.uc_stack.ss_size);
        }
        setcontext(&inside);
    }
    if (__sanitizer_finish_switch_fiber) __sanitizer_finish_switch_fiber(saved, nullptr, nullptr);
    current = nullptr;
    if (state.thrown) std::rethrow_exception(state.thrown);
}

}  // namespace host
