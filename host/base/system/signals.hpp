// Ctrl-C, SIGTERM, SIGHUP and a closed pipe all become an Interrupted exception, so that
// destructors do the cleaning up.
#pragma once

#include <optional>

namespace host {

void catch_interrupts();

/// Undoes whatever tasks itself was started with: a signal ignored, or blocked.
void reset_all_signals();

/// Undoes `catch_interrupts`, for a process that is about to run a plugin or a program.
void restore_default_signals();

[[nodiscard]] bool interrupted();
void throw_if_interrupted();

/// Forgets a Ctrl-C, for a command that takes it to mean "enough". False for any other signal.
bool forgive_ctrl_c();

/// Readable from the moment of an interrupt, so that a `poll` in any thread wakes.
[[nodiscard]] int interrupt_descriptor();

/// Waits for `poll` events. Returns false at the timeout, and throws on an interrupt.
bool wait_until_ready(int descriptor, short events, std::optional<double> timeout_s = {});

/// Ends the process by the signal that interrupted it, as the calling shell expects.
[[noreturn]] void die_of_interrupt();

}  // namespace host
