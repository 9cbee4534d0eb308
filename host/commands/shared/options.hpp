// What each command is asked to do, once its arguments have been parsed.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/problem.hpp"
#include "model/results.hpp"
#include "prepare/settings.hpp"

namespace host {

using Path = std::optional<std::string>;

struct InputOptions {
    Path file;
    std::optional<std::size_t> sample;
    bool raw = false;
};

/// By the name of the report's form.
using ReportPaths = std::map<std::string, Path>;

/// What `test` and `bench` share.
struct BatchOptions {
    Words problems;
    Settings settings;
    Shard shard;
    ReportPaths reports;
};

/// An option as the user gave it. A flag has no value.
struct TypedOption {
    std::string name;
    std::optional<std::string> value;
};

struct BaselineOptions {
    Path file;
    std::optional<double> max_regression_percent;
};

struct RunOptions {
    std::string problem;
    InputOptions input;
    Path output;
    bool files = false;
    std::string solver;
    bool in_process = false;
    Settings settings;
    std::vector<TypedOption> typed;
};

struct ListOptions {
    bool json = false;
};

struct InfoOptions {
    std::string problem;
    bool json = false;
    Settings settings;
};

struct ValidateOptions {
    std::string problem;
    Words files;
    std::optional<std::string> group;
    bool strict = false;
    bool raw_input = false;
    Settings settings;
};

struct GenOptions {
    std::string problem;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> size;
    std::optional<std::string> generator;
    bool leans = false;
    Path output;
    Settings settings;
};

struct ExplainOptions {
    std::string problem;
    InputOptions input;
    Path svg;
    Settings settings;
};

struct CallOptions {
    std::string problem;
    std::string command;
    Words arguments;
    InputOptions input;
    Path output;
    Settings settings;
};

struct TestOptions {
    BatchOptions batch;
    bool fail_fast = false;
    bool all_cases = false;
    bool watch = false;
    Path feedback;
    BaselineOptions baseline;
};

struct StressOptions {
    std::string problem;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> iterations;
    std::optional<double> duration_s;
    Path save;
    Settings settings;               ///< its largest size is that of the search
    std::vector<TypedOption> typed;  ///< for the command that reproduces a failure
};

struct BenchOptions {
    BatchOptions batch;
    std::vector<std::uint64_t> sizes;
    std::optional<std::string> against;
    bool scale = false;
    std::optional<std::size_t> runs;
    std::optional<double> duration_s;
    BaselineOptions baseline;
};

struct ReportOptions {
    Words files;
    Path feedback;
    BaselineOptions baseline;
    ReportPaths reports;
};

struct NewOptions {
    std::string id;
    std::string language = "c++";
    bool full = false;
};

struct CheckOptions {
    Words problems;
    Settings settings;
};

struct InstallOptions {
    Words problems;
    Settings settings;
};

struct ExportOptions {
    std::string problem;
    Path output;
    std::string solver;
    bool files = false;
    Path kattis;
    Path domjudge;
    bool pass_fail = false;
    Settings settings;

    [[nodiscard]] Path package() const { return kattis ? kattis : domjudge; }
};

struct ListenOptions {
    std::optional<std::uint64_t> port;
    Path source_template;
};

struct PathsOptions {
    std::string name;  ///< empty for all
};

/// Help, the version, a completion script: text that the arguments alone decide.
struct PrintOptions {
    std::string text;
};

using Command = std::variant<PrintOptions, RunOptions, ListOptions, InfoOptions, ValidateOptions,
                             GenOptions, ExplainOptions, CallOptions, TestOptions, StressOptions,
                             BenchOptions, ReportOptions, NewOptions, CheckOptions, InstallOptions,
                             ListenOptions, ExportOptions, PathsOptions>;

/// Null for a command that works on no problem.
auto* settings_in(auto& options) {
    if constexpr (requires { options.batch; }) {
        return &options.batch.settings;
    } else if constexpr (requires { options.settings; }) {
        return &options.settings;
    } else {
        return static_cast<Settings*>(nullptr);
    }
}

inline const Settings* settings_of(const Command& command) {
    return std::visit([](const auto& options) -> const Settings* { return settings_in(options); },
                      command);
}

}  // namespace host
