#include "commands/shared/batch.hpp"

#include <algorithm>
#include <ranges>

#include "base/hash.hpp"
#include "base/log.hpp"
#include "base/read_file.hpp"
#include "problems/case_folder.hpp"
#include "problems/case_names.hpp"
#include "problems/plugin_problem.hpp"
#include "toolchain/source_set.hpp"

namespace host {
namespace {

/// What a glob after `--cases`, or an unquoted command, leaves in the place of a problem.
bool is_stray_path(const Catalog& catalog, const std::string& name) {
    std::error_code unknown;
    if (name.ends_with(".so") || !fs::exists(name, unknown)) return false;
    if (name.find('/') == std::string::npos) return std::ranges::count(catalog.ids(), name) == 0;
    return fs::is_directory(name, unknown) || read_case_file_name(name);
}

std::vector<PluginFile> find_plugins(const Catalog& catalog, const Words& names) {
    std::vector<PluginFile> files;
    for (const auto& name : names) {
        if (is_stray_path(catalog, name)) {
            throw Error(
                "'{}' is not a problem; give each path of cases its own --cases, and quote a "
                "--command as one word",
                name);
        }
        auto file = catalog.find(name);
        if (std::ranges::count(files, file.path, &PluginFile::path) == 0) {
            files.push_back(std::move(file));
        }
    }
    if (!names.empty()) return files;
    for (auto& entry : catalog.entries()) files.push_back(std::move(entry.file));
    if (files.empty()) throw Error("no problems are installed; `tasks paths` shows where they go");
    return files;
}

Batch load_problems(const BatchOptions& options, const Catalog& catalog) {
    const bool has_command = options.judging.names_a_program();
    if (options.problems.empty() && (has_command || !options.cases.empty())) {
        if (options.cases.empty()) {
            throw Error("a program needs cases: give --cases, or name a PROBLEM before --solution");
        }
        if (!has_command || !options.judging.solvers.empty()) {
            throw Error(
                "--cases needs something to run: name a PROBLEM, or give --solution or --command");
        }
        return {{Problem()}, {}};
    }
    Batch batch;
    const auto files = find_plugins(catalog, options.problems);
    for (const PluginFile& file : files) {
        try {
            batch.problems.push_back(load_and_announce(file));
        } catch (const Error& error) {
            if (files.size() == 1) throw;
            batch.unloadable.push_back(
                {file.path.stem(), "", "loading", {Verdict::error, error.what()}});
        }
    }
    return batch;
}

}  // namespace

Problem load_and_announce(const PluginFile& file) {
    Problem problem = load_plugin_problem(file);
    log::info("{} is {}", problem.id, file.path.native());
    return problem;
}

Batch load_batch(const BatchOptions& options, const Catalog& catalog, OwnSolutions by_default) {
    Batch batch = load_problems(options, catalog);
    for (Problem& problem : batch.problems) apply_overrides(problem, options.judging, by_default);
    if (options.cases.empty()) return batch;
    CaseSet stored = find_cases(options.cases);
    batch.other_files = stored.other_files;
    for (Problem& problem : batch.problems) {
        problem.secret_files.insert(problem.secret_files.end(), stored.nearby_files.begin(),
                                    stored.nearby_files.end());
        problem.cases = &problem == &batch.problems.back() ? std::move(stored.cases) : stored.cases;
    }
    return batch;
}

void ShardPicker::note(std::string_view fact) { descriptions_.append(fact).push_back('\n'); }

void ShardPicker::note(std::string_view task, const Solution& solution) {
    note(format("{} {}", task, solution.name));
    if (shard_.count == 1) return;
    // Two students' programs may have one name. An executable is left out: each machine may have
    // built its own.
    std::vector<fs::path> texts;
    if (const auto* const source = std::get_if<Source>(&solution.program)) {
        texts = fs::is_directory(source->path) ? files_under(source->path)
                                               : std::vector<fs::path>{source->path};
    } else if (const auto* const command = std::get_if<CommandLine>(&solution.program)) {
        for (const auto& file : command->code | std::views::drop(1)) texts.emplace_back(file.path);
    }
    for (const auto& file : texts) note(hash_of(read_file(file)));
}

bool ShardPicker::takes(std::string_view description) {
    note(description);
    return seen_++ % shard_.count == shard_.number - 1;
}

Shard ShardPicker::shard() const { return {shard_.number, shard_.count, hash_of(descriptions_)}; }

ExitCode run_batch(Results& results, ReportWriter& writer, const std::function<void()>& work,
                   const std::function<void()>& summarise) {
    try {
        work();
    } catch (const Interrupted&) {
        writer.write_partial(results);
        throw;
    }
    results.runs.front().complete = true;
    return writer.write(results, summarise);
}

}  // namespace host
