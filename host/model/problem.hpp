// What a plugin says about itself, as plain data that the host process can hold.
#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "problems/catalog.hpp"

namespace host {

struct SolverInfo {
    std::string name;
    std::string summary;
    std::uint64_t max_size = 0;  ///< 0 for any

    [[nodiscard]] bool handles(std::uint64_t size) const {
        return max_size == 0 || size <= max_size;
    }
    auto fields() { return std::tie(name, summary, max_size); }
};

struct CommandInfo {
    std::string name;
    std::string summary;

    auto fields() { return std::tie(name, summary); }
};

struct Sample {
    std::string input;
    std::string answer;

    auto fields() { return std::tie(input, answer); }
};

struct SizeRange {
    std::uint64_t min = 0;
    std::uint64_t max = 0;
};

struct Manifest {
    PluginFile file;
    std::string id;
    std::string title;
    std::string source;
    std::string statement;
    std::vector<SolverInfo> solvers;
    std::string reference;  ///< empty if there is none
    std::vector<Sample> samples;
    std::vector<CommandInfo> commands;
    std::uint64_t time_limit_ms = 0;  ///< 0 if there is none
    std::uint64_t memory_limit_mib = 0;
    SizeRange sizes;
    std::string size_means;
    bool stateless = false;
    bool has_validator = false;
    bool has_generator = false;
    bool has_checker = false;
    bool has_pictures = false;

    [[nodiscard]] double time_limit_s() const { return static_cast<double>(time_limit_ms) / 1000; }

    // Each of these throws, with a suggestion, for what the plugin does not have.

    /// An empty name means the default solver.
    [[nodiscard]] const SolverInfo& solver(const std::string& name) const;
    [[nodiscard]] const CommandInfo& command(const std::string& name) const;
    /// Samples count from 1.
    [[nodiscard]] const Sample& sample(std::size_t number) const;
    void require(bool has, std::string_view what) const;
    void require_size(std::uint64_t size) const;

    /// The solver that knows the right answers: the reference, or else the only one.
    [[nodiscard]] const SolverInfo* oracle() const;

    auto fields() {
        return std::tie(file, id, title, source, statement, solvers, reference, samples, commands,
                        time_limit_ms, memory_limit_mib, sizes, size_means, stateless,
                        has_validator, has_generator, has_checker, has_pictures);
    }
};

}  // namespace host
