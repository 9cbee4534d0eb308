// The options that several commands have, each bound in one place.
#pragma once

#include <array>

#include "cli/binder.hpp"

namespace host::cli {

constexpr auto problem_help = "a problem's id, or the path to a plugin or its source";
constexpr auto raw_help = "keep a byte-order mark and CRLF line ends";

void bind_problem(Binder to, std::string& problem, const char* help = problem_help);
std::array<CLI::Option*, 2> bind_input(Binder to, InputOptions& input);
void bind_building(Binder to, BuildOptions& build);
void bind_sanitize(Binder to, Settings& settings);
void bind_unconfined(Binder to, Settings& settings);
void bind_json(Binder to, bool& json);
CLI::Option* bind_output(Binder to, Path& file);
void bind_jobs(Binder to, Settings& settings);
void bind_named_files(Binder to, Settings& settings, CLI::Option* files);
void bind_judging(Binder to, Settings& settings);
void bind_reports(Binder to, ReportPaths& reports, std::string_view command);
void bind_problems_and_cases(Binder to, BatchOptions& batch);
void bind_rest_of_batch(Binder to, BatchOptions& batch, std::string_view command);
void bind_solutions(Binder to, Settings& settings);
void bind_what_to_judge(Binder to, Settings& settings);
void bind_generation(Binder to, Settings& settings);
void bind_validator(Binder to, Settings& settings);
void bind_time_factor(Binder to, Settings& settings);
CLI::Option* bind_feedback(Binder to, Path& folder);
CLI::Option* bind_baseline(Binder to, BaselineOptions& baseline);

}  // namespace host::cli
