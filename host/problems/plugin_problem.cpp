#include "problems/plugin_problem.hpp"

#include <span>
#include "base/files/file_kinds.hpp"
#include "base/files/file_system.hpp"
#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/shell_words.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "plugin/library.hpp"
#include "plugin/requests.hpp"
#include "problems/attached_samples.hpp"
#include "problems/cases/folder.hpp"
#include "problems/cases/own_cases.hpp"
#include "problems/plan.hpp"
#include "process/child/fork_executor.hpp"
#include "process/worker/worker_executor.hpp"
#include "toolchain/plugin_source.hpp"

namespace host {
namespace {

Problem ask_for_description(Executor& executor, const PluginFile& file) {
    auto [run, problem] =
        ask_plugin(executor, PluginFunction{file}, default_limits, request::Describe());
    if (run.status == RunStatus::error) throw Error("{}", run.message);
    if (!run.ok()) throw Error("cannot load {}: it {}", file.name(), run.predicate());
    return std::move(problem);
}

std::vector<CaseText> read_sample_files(const Words& files, const PluginFile& plugin,
                                        bool need_answers) {
    std::vector<CaseText> samples;
    for (const fs::path file : files) {
        const bool is_input = to_lower(file.extension().native()) == ".in";
        const fs::path wanted = fs::path(file).replace_extension(is_input ? ".out" : ".in");
        auto partner = std::ranges::find(files, wanted.native());
        if (partner == files.end()) {
            partner = std::ranges::find(files, to_lower(wanted.native()), to_lower);
        }
        if (partner == files.end() && is_input && !need_answers) {
            samples.push_back({normalised(read_file(file)), ""});
            continue;
        }
        if (partner == files.end()) {
            const bool is_misnamed =
                is_input && fs::exists(fs::path(file).replace_extension(".ans"));
            throw Error("{}: samples/{} has no {} beside it{}", plugin.name(),
                        file.filename().native(), wanted.filename().native(),
                        is_misnamed ? "; rename its .ans file" : "");
        }
        if (!is_input) continue;
        samples.push_back({normalised(read_file(file)), normalised(read_file(*partner))});
    }
    return samples;
}

std::vector<Case> numbered(const std::vector<CaseText>& texts) {
    std::vector<Case> cases;
    cases.reserve(texts.size());
    for (const CaseText& text : texts) {
        cases.push_back({.name = format("sample {}", cases.size() + 1), .data = text});
    }
    return cases;
}

/// A declared sample comes after the stored ones, and is dropped if one of those says the same.
std::vector<Case> with_declared(std::vector<Case> cases, const std::vector<Case>& declared) {
    const std::size_t stored = cases.size();
    for (const Case& each : declared) {
        const auto& text = std::get<CaseText>(each.data);
        const auto is_the_same = [&](const Case& known) {
            const auto* const other = std::get_if<CaseText>(&known.data);
            return other && other->input == text.input && other->answer == text.answer;
        };
        if (std::ranges::any_of(std::span(cases).first(stored), is_the_same)) continue;
        cases.push_back({.name = format("sample {}", cases.size() + 1), .data = text});
    }
    for (Case& each : cases) each.is_sample = true;
    return cases;
}

/// Each NAME.in and NAME.out in its samples/, in natural order, as embed-samples has them. Plugins
/// that share the folder take those that are named after them.
Words files_in_samples(const fs::path& declaration) {
    Words files;
    for (const auto& file : visible_entries(project_folder(declaration) / "samples")) {
        if (is_any_case_of(file.extension().native(), {".in", ".out"}) && is_file(file)) {
            files.push_back(file);
        }
    }
    std::ranges::sort(files, natural_less,
                      [](const std::string& file) { return file.substr(0, file.rfind('.')); });
    const Paths& plugins = declarations_in(declaration.parent_path());
    if (files.empty() || plugins.size() == 1) return files;
    Words names(plugins.size());
    std::ranges::transform(plugins, names.begin(), &fs::path::stem);
    const auto owner_of = [&](const fs::path& file) { return named_after(file.filename(), names); };
    if (std::ranges::none_of(files, [&](const auto& file) { return owner_of(file).has_value(); })) {
        return files;
    }
    std::erase_if(files, [&](const auto& file) { return owner_of(file) != declaration.stem(); });
    return files;
}

}  // namespace

TestData stored_samples(const PluginFile& plugin, bool need_answers) {
    TestData tests;
    if (plugin.source.empty()) {
        tests.cases = numbered(read_attached_samples(plugin.path));
        return tests;
    }
    const fs::path declaration = find_declaration(plugin.source).value();
    if (const OwnCases own = cases_in_namesake(declaration); !own.empty()) {
        tests.cases = find_cases(own.paths).cases;
        for_each_case_file(tests.cases, [&](const std::string& file, const auto& /*name*/) {
            tests.secret_files.push_back(file);
        });
    } else {
        tests.secret_files = files_in_samples(declaration);
        tests.cases = numbered(read_sample_files(tests.secret_files, plugin, need_answers));
    }
    return tests;
}

void with_executor_for(const PluginFile& file, const std::function<void(Executor&)>& work) {
    if (file.is_sanitized()) {
        const Workspace workspace;
        WorkerExecutor executor(workspace, ErrorOutput::shown);
        return work(executor);
    }
    ForkExecutor executor(load_plugin);
    work(executor);
}

Problem load_plugin_problem(const PluginFile& file, PackageReader* reader) {
    Problem problem;
    with_executor_for(file,
                      [&](Executor& executor) { problem = ask_for_description(executor, file); });
    problem.argument = shell_quote(file.id.empty() ? file.name() : file.id);
    TestData stored = stored_samples(file, problem.judging.has_answers());
    problem.tests.cases = with_declared(std::move(stored.cases), problem.tests.cases);
    if (file.source.empty()) return problem;
    problem.path = file.source;
    problem.tests.secret_files = stored.secret_files + Words{file.folder / "submissions"};
    // The library is in the cache, and may hold samples too.
    if (const auto cache = user_cache_folder()) problem.tests.secret_files.push_back(*cache);
    add_own_cases(problem, file.folder / "tests");
    if (reader && is_folder(file.folder / "submissions")) {
        std::ranges::move(reader->read_submissions(file.folder, problem.id, planned_tests(problem)),
                          std::back_inserter(problem.solutions));
    }
    return problem;
}

}  // namespace host
