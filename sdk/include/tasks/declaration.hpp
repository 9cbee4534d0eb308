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

struct NamedGenerator {
    const char* name = nullptr;
    detail::Action<detail::Generate> generate{};
    unsigned min_size = 0;
    unsigned max_size = 0;  ///< if it is 0, the sizes are those of Plugin::generator
};

/// Some cases of one size, from the generator of that name.
struct Cases {
    const char* generator = nullptr;
    unsigned size = 0;
    unsigned count = 1;
    const char* arguments = nullptr;  ///< for the generator, separated by spaces
};

/// A solution scores the points times the least share that it earns on any of the cases.
struct Group {
    const char* name = nullptr;
    double points = 0;
    std::vector<Cases> cases{};
    std::vector<const char*> includes{};  ///< earlier groups, whose cases count in this one too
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
    Generator generator{};  ///< the default, which is called "random"
    std::vector<NamedGenerator> generators{};
    std::vector<Group> plan{};
    double tolerance = 0;  ///< the absolute or relative error that is allowed in numbers
    detail::Action<detail::Check> check{};
    detail::Action<detail::Interact> interact{};
    detail::Action<detail::Explain> explain{};
    std::vector<Command> commands{};
};

}  // namespace tasks
