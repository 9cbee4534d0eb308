// What each command is asked to do, once its arguments have been parsed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "judge/compare.hpp"
#include "judge/limits.hpp"
#include "model/results.hpp"

namespace host {

using Path = std::optional<std::string>;
using Words = std::vector<std::string>;

struct InputOptions {
    Path file;
    std::optional<std::size_t> sample;
    bool raw = false;
};

struct JudgingOptions {
    bool files = false;
    std::optional<std::string> files_as;
    std::optional<std::string> checker;
    Comparison comparison;
    LimitChoices limits;
    bool raw_input = false;
};

struct ExportOptions {
    Path json;
    Path csv;
    Path markdown;
    Path html;
    Path junit;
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
    LimitChoices limits;
};

struct ListOptions {
    bool json = false;
};

struct InfoOptions {
    std::string problem;
    bool json = false;
};

struct ValidateOptions {
    std::string problem;
    Words files;
    bool raw_input = false;
};

struct GenOptions {
    std::string problem;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> size;
    Path output;
};

struct ExplainOptions {
    std::string problem;
    InputOptions input;
    Path svg;
};

struct CallOptions {
    std::string problem;
    std::string command;
    Words arguments;
    InputOptions input;
    Path output;
};

struct TestOptions {
    Words problems;
    Words cases;
    std::optional<std::string> solver;
    std::optional<std::string> command;
    std::optional<std::size_t> jobs;
    Shard shard;
    JudgingOptions judging;
    ExportOptions exports;
};

struct StressOptions {
    std::string problem;
    std::string solver;
    std::optional<std::string> command;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> size;
    std::optional<std::uint64_t> iterations;
    std::optional<double> duration_s;
    Path save;
    JudgingOptions judging;
};

struct BenchOptions {
    Words problems;
    Words cases;
    std::vector<std::uint64_t> sizes;
    Words solvers;
    Words commands;
    std::optional<std::string> against;
    bool scale = false;
    std::optional<std::size_t> runs;
    std::optional<double> duration_s;
    Shard shard;
    JudgingOptions judging;
    BaselineOptions baseline;
    ExportOptions exports;
};

struct ReportOptions {
    Words files;
    BaselineOptions baseline;
    ExportOptions exports;
};

struct NewOptions {
    std::string id;
    std::string language = "c++";
    bool full = false;
};

struct CheckOptions {
    Words problems;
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
                             BenchOptions, ReportOptions, NewOptions, CheckOptions, PathsOptions>;

}  // namespace host
