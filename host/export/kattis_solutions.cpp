// A package's submissions/: the plugin's solvers, and the project's own.
#include "base/system/log.hpp"
#include "export/kattis_export.hpp"
#include "export/solution.hpp"
#include "toolchain/source_set.hpp"

namespace host {
namespace {

/// This format declares a result by the folder alone, so a solution goes where its result belongs.
/// Empty if there is no such folder.
std::string folder_for(const JudgedSolution& judged, const KattisExport& package) {
    if (judged.first_failure == Verdict::accepted) return "accepted";
    if (package.is_scored && judged.result.score > 0) return "partially_accepted";
    switch (judged.first_failure) {
        case Verdict::wrong_answer:
        case Verdict::output_limit:
            return "wrong_answer";
        case Verdict::time_limit:
            return "time_limit_exceeded";
        case Verdict::runtime_error:
        case Verdict::memory_limit:
            return "run_time_error";
        default:
            return "";
    }
}

/// A judge has none of the project's headers.
void add_submission(const Draft& draft, const fs::path& name, const Source& source,
                    const Words& flags) {
    const bool has_headers = is_file(source.path) && !find_sources(source).language->search.empty();
    const ExportedSolution joined =
        has_headers ? join_solution(source.path, flags) : ExportedSolution();
    if (joined.files.size() > 1) return draft.add(name, joined.text);
    draft.add_copy(name, source.path);
}

}  // namespace

void write_kattis_submissions(const KattisExport& package,
                              const std::vector<JudgedSolution>& judged, const Workspace& workspace,
                              const Draft& draft) {
    const bool has_fast_solver = std::ranges::any_of(judged, [](const JudgedSolution& each) {
        return is_plugin(each.solution->program) && each.should_be_in_time();
    });
    std::set<std::string> taken;  // without extensions, since two programs may not share a name
    const auto free_name = [&](std::string stem, const std::string& extension) {
        while (!taken.insert(stem).second) stem += "-2";
        return format("submissions/{}{}", stem, extension);
    };
    for (const JudgedSolution& each : judged) {
        const std::string& name = each.solution->name;
        const auto* const source = std::get_if<Source>(&package.problem.solution(name).program);
        const std::string folder = folder_for(each, package);
        if (folder.empty() ||
            (!source && (each.skips_cases || (has_fast_solver && !each.should_be_in_time())))) {
            log::info("{} is left out: a package cannot declare that it {}", name,
                      source ? each.complaint : "may be too slow");
        } else if (source) {
            const fs::path file = fs::path(name).filename();
            add_submission(draft, free_name(folder / file.stem(), file.extension()), *source,
                           package.problem.plugin()->flags);
        } else {
            draft.add(free_name("accepted/" + as_package_name(name), ".cpp"),
                      package.programs.solver(name, {}, workspace).text);
        }
    }
}

}  // namespace host
