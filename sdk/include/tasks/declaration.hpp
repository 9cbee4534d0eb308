// What a plugin says about itself. Fields are named in this order, and most can be left out.
#pragma once

#include <string_view>
#include <vector>

#include "tasks/detail/action.hpp"

namespace tasks {

// The braces let a declaration omit a field without a warning.

struct Solver {
    const char* name = nullptr;
    detail::Action<detail::Solve> solve{};
    const char* summary = nullptr;
    unsigned max_size = 0;  ///< the largest generated size that it can handle; 0 for any
};

struct Sample {
    std::string_view input{};
    std::string_view answer{};
};

struct Generator {
    detail::Action<detail::Generate> generate{};
    unsigned min_size = 1;
    unsigned max_size = 0;
    const char* size_means = nullptr;
};

struct Command {
    const char* name = nullptr;
    detail::Action<detail::Run> run{};
    const char* summary = nullptr;
};

struct Plugin {
    const char* id = nullptr;  ///< required, and the same as the file's name without `.so`
    const char* title = nullptr;
    const char* source = nullptr;
    const char* statement = nullptr;
    unsigned time_limit_ms = 0;
    unsigned memory_limit_mib = 0;
    bool stateless = false;           ///< no call depends on an earlier one
    std::vector<Solver> solvers{};    ///< required; the first is the default
    const char* reference = nullptr;  ///< the name of the solver that the others are held to
    std::vector<Sample> samples{};    ///< these follow any that the build embeds
    detail::Action<detail::Validate> validate{};
    Generator generator{};
    detail::Action<detail::Check> check{};
    detail::Action<detail::Explain> explain{};
    std::vector<Command> commands{};
};

}  // namespace tasks
