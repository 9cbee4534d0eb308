#pragma once

#include <atomic>
#include <optional>

#include "base/files/scratch_folder.hpp"
#include "process/confine/readable.hpp"

namespace host {

/// Judged programs can read no scratch folder whose name starts so, even that of another run.
inline constexpr auto workspace_prefix = "tasks-scratch-";

/// What the executors of one command share: a folder for their scratch folders, and the rules that
/// confine command lines.
class Workspace {
public:
    /// Confines nothing.
    Workspace();

    /// From now on, judged programs cannot read the `hidden` files or each other's scratch folders.
    /// `programs` are the paths that they run from. It warns if the kernel cannot confine them.
    void confine(const PathSource& hidden, Words programs);

    [[nodiscard]] const fs::path& path() const { return folder_.path(); }

    /// An empty one inside it, which lasts as long as it does. Any thread may ask.
    [[nodiscard]] fs::path new_folder() const;

    /// What a judged program may read; nothing if programs are not confined.
    [[nodiscard]] const std::optional<Words>& readable() const { return readable_; }

private:
    ScratchFolder folder_;
    std::optional<Words> readable_;
    mutable std::atomic<std::size_t> folders_made_ = 0;
};

}  // namespace host
