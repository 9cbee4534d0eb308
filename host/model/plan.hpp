// The cases that a plugin asks to have generated, and what they are worth.
#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace host {

struct PlannedCases {
    std::string generator;
    std::uint64_t size = 0;
    std::uint64_t count = 0;

    auto fields() { return std::tie(generator, size, count); }
};

struct PlannedGroup {
    std::string name;
    double points = 0;
    std::vector<PlannedCases> cases{};

    auto fields() { return std::tie(name, points, cases); }
};

}  // namespace host
