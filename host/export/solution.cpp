#include "export/solution.hpp"

#include "base/files/layout.hpp"
#include "base/files/write_file.hpp"
#include "base/system/terminal.hpp"
#include "export/standalone.hpp"
#include "process/worker/worker_executor.hpp"
#include "toolchain/builder.hpp"

namespace host {

ExportedSolution join_solution(const std::string& path, const Words& flags) {
    const Source source{.path = fs::absolute(path), .build = {flags}};
    const SourceSet set = find_sources(source);
    if (set.language->search.empty()) {
        throw Error("{} is in {}, and only C and C++ have headers to write in; submit it as it is",
                    path, set.language->name);
    }
    std::ranges::for_each(set.sources, read_source);  // for its message about UTF-16
    JoinedUnits joined =
        join_units({set.sources, fs::canonical(set.folder), set.language->compile + flags, true});
    return {format("{} {}, with its headers.\n{}", export_banner,
                   printable(set.main.filename().native()), write_cpp(joined.lines)),
            std::move(joined.files)};
}

ExportedSolution export_solution(const std::string& path, const Words& flags) {
    const Source source{.path = fs::absolute(path), .build = {flags}};
    ExportedSolution joined = join_solution(path, flags);
    const Workspace workspace;
    const fs::path alone = workspace.new_folder() / find_sources(source).main.filename();
    create_file(alone, joined.text, Durability::none);
    Cache cache(user_cache_folder());
    Builder builder(workspace, cache);
    WorkerExecutor executor(workspace);
    if (const Built built = builder.build({alone}, executor).program;
        std::holds_alternative<BuildFailure>(built)) {
        // If the source has a mistake, its own line numbers are the ones to show.
        const Built original = builder.build(source, executor).program;
        const bool is_broken = std::holds_alternative<BuildFailure>(original);
        const auto& failure = std::get<BuildFailure>(is_broken ? original : built);
        if (!failure.is_compile_error) throw Error("{}", failure.reason);
        print_stderr(printable_lines(failure.complaint));
        throw Failure("{} does not {}: {}", path,
                      is_broken ? "compile" : "build as one file with no flags", failure.reason);
    }
    return joined;
}

}  // namespace host
