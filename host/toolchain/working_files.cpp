#include "toolchain/working_files.hpp"

#include <map>

#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/text/hash.hpp"
#include "toolchain/source_folder.hpp"
#include "toolchain/staging.hpp"

namespace host {
namespace {

/// The path of each, by its name in the working folder.
std::map<fs::path, fs::path> list_working_files(const Source& source, const std::string& language) {
    std::map<fs::path, fs::path> files;
    if (is_folder(source.path)) {
        for (const fs::path& file : work_under(source.path)) {
            // A solution's link could lead to an answer. Only the jury's programs may have scripts.
            if (!source.may_have_scripts &&
                !is_within(fs::canonical(file), fs::canonical(source.path))) {
                continue;
            }
            files[file.lexically_relative(source.path)] = file;
        }
    }
    for (const auto& [name, path] : overlay_for(source, language).files) files[name] = path;
    return files;
}

std::shared_ptr<const std::vector<Link>> links_into(const fs::path& folder) {
    std::vector<Link> links;
    for (const fs::path& entry : visible_entries(folder)) {
        links.push_back({entry.filename(), entry});
    }
    return std::make_shared<const std::vector<Link>>(std::move(links));
}

}  // namespace

void add_working_files(BuildResult& built, const Source& source, const Workspace& workspace) {
    auto* const command = std::get_if<CommandLine>(&built.program);
    if (!command || !source.runs_among_its_files) return;
    if (built.language.empty()) {  // its own scripts built it, in a copy of its folder
        command->links = links_into(command->code.front().path);
        return;
    }
    const auto files = list_working_files(source, built.language);
    if (files.empty()) return;
    const fs::path folder = workspace.new_folder();
    for (const auto& [name, path] : files) {
        const std::string bytes = with_constants(read_file(path), source.constants);
        fs::create_directories((folder / name).parent_path());
        create_file(folder / name, bytes, Durability::none);
        if (is_executable(path)) fs::permissions(folder / name, fs::perms::owner_all);
        command->fingerprint = hash_of(command->fingerprint + name.native() + hash_of(bytes));
        built.dependencies.push_back(path);
    }
    command->code.push_back({folder});
    command->links = links_into(folder);
}

}  // namespace host
