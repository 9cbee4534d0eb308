// The one header that a C++ plugin needs.
#pragma once

#if __cplusplus < 202002L
#error "tasks: the SDK needs C++20: compile with -std=c++20"
#else
#include "tasks/detail/exported.hpp"
#endif

/// Declares the plugin, once, at file scope, with the fields of tasks::Plugin:
///
///     TASKS_PLUGIN(.id = "sum", .solvers = {{"main", solve}})
#define TASKS_PLUGIN(...)                                                 \
    extern "C" [[gnu::cold]] const tasks_plugin* tasks_plugin_entry() {   \
        static const auto tasks_abi =                                     \
            ::tasks::detail::exported(*new ::tasks::Plugin{__VA_ARGS__}); \
        return &tasks_abi;                                                \
    }
