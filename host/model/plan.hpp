// The cases that a plugin asks to have generated, and what they are worth.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace host {

struct PlannedCases {
    std::string generator;
    std::uint64_t size = 0;
    std::uint64_t count = 0;
};

struct PlannedGroup {
    std::string name;
    double points = 0;
    std::vector<PlannedCases> cases{};
};

}  // namespace host
