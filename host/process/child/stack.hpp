#pragma once

#include <cstddef>
#include <functional>

namespace host {

/// Runs `work` on a new stack, whose pages cost nothing until they are used. Raising the stack
/// limit would not do: after start-up, libraries may lie where the stack would grow.
void run_on_stack(std::size_t bytes, const std::function<void()>& work);

}  // namespace host
