// A generator's source of draws, with no plugin around it.
#pragma once

#include <tasks/random.hpp>

#include "plugin/call.hpp"

struct Drawing {
    host::JobState state;
    std::string unused;
    host::Call call{state, unused};
    tasks::Random random{call};
};
