#include "base/files/layout.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "commands/commands.hpp"
#include "commands/shared/batch.hpp"
#include "judge/read_case.hpp"
#include "problems/attached_samples.hpp"
#include "problems/plugin_problem.hpp"

namespace host {
namespace {

std::string library_with_samples(const PluginFile& file, const std::string& id) {
    if (file.source.empty()) return read_file(file.path);
    std::vector<CaseText> samples;
    for (const Case& each : stored_samples(file).cases) {
        CaseText text = read_case(each, false);
        if (text.answer) {
            samples.push_back(std::move(text));
        } else {
            log::warning("{}: {} has no answer, so it is left out", id, each.name);
        }
    }
    return read_file(file.path) + attachment_of(samples);
}

/// What the id meant until now.
std::string describe_replaced(const fs::path& target, const std::string& library,
                              const std::vector<CatalogEntry>& before) {
    const auto entry = std::ranges::find(before, target.stem().native(),
                                         [](const CatalogEntry& each) { return each.file.id; });
    if (entry == before.end()) return "new";
    if (is_file(target) && read_file(target) == library) return "unchanged";
    if (fs::exists(fs::symlink_status(target))) return "replaced the earlier one";
    return "in place of " + entry->file.path.native();
}

}  // namespace

ExitCode execute(const InstallOptions& options, const Context& context) {
    const auto folder = user_plugin_folder();
    if (!folder) throw Error("plugins are installed in your home folder; set HOME");
    const Catalog& catalog = context.catalog();
    const Workspace workspace;
    PackageReader reader(workspace);
    Words paths = options.problems;
    for (auto& path : paths) {
        if (path.find('/') == std::string::npos && path != ".") path.insert(0, "./");
    }
    Batch batch(choose_places(paths, options.settings, catalog, reader), context);
    const auto before = catalog.entries();
    std::map<std::string, std::string> installed;  // by id, what it was built from
    batch.for_each([&](const BatchProblem& member) {
        if (!member.place.is_plugin()) throw Error("{} is not a plugin", member.place.name);
        const PluginFile file = catalog.find(member.place.name, member.settings().build);
        const Problem problem = load_plugin_problem(file);
        if (const auto [first, is_new] = installed.emplace(problem.id, file.name()); !is_new) {
            throw Error("{} is not installed: its id, {}, is that of {} too", file.name(),
                        problem.id, first->second);
        }
        const fs::path target = *folder / (problem.id + ".so");
        const std::string library = library_with_samples(file, problem.id);
        const std::string replaced = describe_replaced(target, library, before);
        fs::create_directories(*folder);
        if (fs::is_symlink(target)) fs::remove(target);  // what it leads to is not ours to replace
        write_file(target, library);
        print(
            printable(format(
                "{}: {}, with {}", problem.id, replaced,
                count_of(load_plugin_problem({target, problem.id}).tests.cases.size(), "sample"))) +
            '\n');
        if (const fs::path found = catalog.find(problem.id).path; found != target) {
            log::warning("{} still comes before it", found.native());
        }
    });
    if (!batch.members().empty()) log::info("installed in {}", folder->native());
    return batch.report_failures();
}

}  // namespace host
