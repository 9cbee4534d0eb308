// The kernel's way for a process to give up rights, with no need of root. See landlock(7).
#pragma once

#include "base/system/descriptor.hpp"

namespace host {

/// False if the kernel lacks Landlock, or a container refuses it.
bool has_landlock();

/// A set of rights. It is built once, and applied to any number of processes.
class Ruleset {
public:
    /// Writes nowhere but in `scratch`, in the other `folders`, and to /dev/null and its like.
    static Ruleset for_writing_in(const fs::path& scratch, const Words& folders);

    /// The same, with no other folders. It also reads files only there and under `readable`, has no
    /// TCP, and signals only its own descendants, as far as the kernel can enforce those.
    static Ruleset for_judging_in(const fs::path& scratch, const Words& readable);

    /// Lets it make, write and remove plain files there too.
    void allow_files_in(const std::string& folder) const;

    /// For the rest of the calling process's life, and that of its children.
    void apply() const;

    [[nodiscard]] int get() const { return descriptor_.get(); }

private:
    Ruleset(const fs::path& scratch, bool judged);
    void allow(const std::string& path, std::uint64_t rights) const;

    Descriptor descriptor_;
};

}  // namespace host
