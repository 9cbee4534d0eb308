#include "process/workspace.hpp"

#include <cstdlib>

#include "base/log.hpp"
#include "base/text.hpp"
#include "process/landlock.hpp"
#include "process/readable.hpp"

namespace host {

Workspace::Workspace() : folder_(workspace_prefix) {}

fs::path Workspace::new_folder() const {
    fs::path folder = path() / std::to_string(++folders_made_);
    fs::create_directory(folder);
    return folder;
}

void Workspace::confine(Words hidden, Words programs) {
    if (!has_landlock()) {
        return log::warning(
            "this kernel has no Landlock, so programs are not confined: they can read the answers "
            "and change your files");
    }
    hidden.push_back(path());
    programs.insert(programs.end(), {".", or_empty(std::getenv("HOME"))});
    readable_ = readable_apart_from(hidden, workspace_prefix, programs);
}

}  // namespace host
