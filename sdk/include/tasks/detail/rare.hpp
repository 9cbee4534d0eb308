// TASKS_RARE starts the definition of a function that would gain little from being inlined, such as
// one that words a refusal. These would be most of the time that a small plugin takes to compile.
// So when tasks builds a plugin, it compiles them once, and links that to sources that leave them
// out.
#pragma once

#if defined(TASKS_RARE_KEPT)
#define TASKS_RARE [[gnu::used]] inline
#elif !defined(TASKS_RARE_LEFT_OUT)
#define TASKS_RARE [[gnu::noinline]] inline
#endif
