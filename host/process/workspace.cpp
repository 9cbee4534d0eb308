#include "process/workspace.hpp"

#include <malloc.h>

#include <cstdlib>

#include "base/system/log.hpp"
#include "base/text/text.hpp"
#include "process/confine/landlock.hpp"

namespace host {

Workspace::Workspace() : folder_(workspace_prefix) {}

fs::path Workspace::new_folder() const {
    fs::path folder = path() / std::to_string(++folders_made_);
    fs::create_directory(folder);
    return folder;
}

void Workspace::confine(const PathSource& hidden, Words programs) {
    if (!has_landlock()) {
        return log::warning(
            "this kernel has no Landlock, so programs are not confined: they can read the answers "
            "and change your files");
    }
    const auto with_own_folder = [&](const auto& hide) {
        hidden(hide);
        hide(path());
    };
    programs.insert(programs.end(), {".", or_empty(std::getenv("HOME"))});
    readable_ = readable_apart_from(with_own_folder, workspace_prefix, programs);
    malloc_trim(0);  // the list of every hidden name is freed, but would stay resident
}

}  // namespace host
