#include "process/child/stack.hpp"

#include <sys/mman.h>
#include <ucontext.h>

#include <exception>

#include "base/error.hpp"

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
