#include "toolchain/scripts.hpp"

#include "base/error.hpp"
#include "base/files/executables.hpp"
#include "base/files/read_file.hpp"
#include "toolchain/dependencies.hpp"
#include "toolchain/staging.hpp"

namespace host {
namespace {

bool kernel_can_start(const fs::path& file) {
    const std::string start = normalised(read_start(file, 8));
    return start.starts_with("#!") || start.starts_with("\177ELF");
}

}  // namespace

bool has_scripts(const Source& source) {
    const fs::path folder = source.path;
    return source.may_have_scripts &&
           (fs::is_regular_file(folder / "build") || fs::is_regular_file(folder / "run"));
}

Compilation script_compilation(const Source& source, Words& originals) {
    std::vector<NamedFile> files;
    for (const auto& file : files_under(source.path)) {
        files.push_back({file.lexically_relative(source.path), file});
    }
    for (const auto& file : overlay_for(source, source.language).files) files.push_back(file);
    Copies copies(source.constants);
    for (const auto& [name, path] : files) {
        // An archive may have lost the executable bits.
        copies.add(
            name, read_file(path),
            name == "build" || name == "run" || is_executable(path) || kernel_can_start(path));
        originals.push_back(path);
    }
    Words command;
    if (copies.has("build")) command = {"/bin/sh", "-c", format("cd {} && ./build", output_folder)};
    return {.key = "scripts\n" + toolchain_environment() + copies.fingerprint(),
            .dependencies = {},
            .is_script = true,
            .prepare = [copies, command](const fs::path& folder, Words& /*dependencies*/) {
                copies.write(folder / output_folder);
                return Words(command);
            }};
}

Words script_words(const fs::path& output) {
    const fs::path run = output / "run";
    if (!fs::is_regular_file(run)) throw Failure("its build script made no file called run");
    if (!is_executable(run)) fs::permissions(run, fs::perms::owner_exec, fs::perm_options::add);
    return kernel_can_start(run) ? Words{run} : Words{"/bin/sh", run};
}

}  // namespace host
