#include "process/confine/landlock.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>

#include "base/error.hpp"

namespace host {
namespace {

// The system's header may be older than the running kernel, so later additions are spelled out.
struct RulesetAttributes {
    std::uint64_t handled_files = 0;
    std::uint64_t handled_network = 0;  ///< from version 4
    std::uint64_t scoped = 0;           ///< from version 6
};
constexpr std::uint64_t move_between_folders = 1 << 13;  // from version 2
constexpr std::uint64_t truncate_file = 1 << 14;         // from version 3
constexpr std::uint64_t bind_or_connect_tcp = 0b11;
constexpr std::uint64_t scope_of_signals = 0b10;

long landlock_version() {
    static const long version =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return version;
}

std::uint64_t since_version(long version, std::uint64_t rights) {
    return landlock_version() >= version ? rights : 0;
}

std::uint64_t rights_to_write_a_file() {
    return LANDLOCK_ACCESS_FS_WRITE_FILE | since_version(3, truncate_file);
}

std::uint64_t rights_to_change_a_folder() {
    return LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
           LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
           LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO |
           LANDLOCK_ACCESS_FS_MAKE_SYM | since_version(2, move_between_folders);
}

/// With its other powers, root could read the memory and the variables of any process, whatever
/// Landlock says. PR_SET_NO_NEW_PRIVS keeps `exec` from giving them back.
bool drop_powers_of_root() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> held{};
    if (syscall(SYS_capget, &header, held.data()) != 0) return false;
    const std::uint32_t kept = held[0].permitted & CAP_TO_MASK(CAP_DAC_OVERRIDE);
    held = {{{kept, kept, 0}}};
    return syscall(SYS_capset, &header, held.data()) == 0;
}

}  // namespace

bool has_landlock() { return landlock_version() >= 1; }

Ruleset::Ruleset(const fs::path& scratch, bool judged) {
    const std::uint64_t in_scratch = rights_to_write_a_file() | rights_to_change_a_folder() |
                                     (judged ? LANDLOCK_ACCESS_FS_READ_FILE : 0);
    RulesetAttributes attributes{in_scratch | LANDLOCK_ACCESS_FS_MAKE_CHAR |
                                 LANDLOCK_ACCESS_FS_MAKE_BLOCK};
    if (judged) {
        attributes.handled_network = since_version(4, bind_or_connect_tcp);
        attributes.scoped = since_version(6, scope_of_signals);
    }
    // An older kernel takes a longer struct, if the part that it does not know is zero.
    descriptor_ = Descriptor(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
    if (!descriptor_) throw_errno("create", "a Landlock ruleset");
    allow(scratch, in_scratch);
    for (const char* const device : {"/dev/null", "/dev/zero", "/dev/full"}) {
        allow(device, rights_to_write_a_file());
    }
}

Ruleset Ruleset::for_writing_in(const fs::path& scratch, const Words& folders) {
    Ruleset ruleset(scratch, false);
    for (const auto& folder : folders) {
        ruleset.allow(folder, rights_to_write_a_file() | rights_to_change_a_folder());
    }
    return ruleset;
}

Ruleset Ruleset::for_judging_in(const fs::path& scratch, const Words& readable) {
    Ruleset ruleset(scratch, true);
    for (const auto& path : readable) ruleset.allow(path, LANDLOCK_ACCESS_FS_READ_FILE);
    return ruleset;
}

void Ruleset::allow(const std::string& path, std::uint64_t rights) const {
    const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
    if (!file) return;  // it has gone, or is closed to this user anyway
    const landlock_path_beneath_attr rule{rights, file.get()};
    // EBADFD is for a file system that Landlock does not restrict.
    if (syscall(SYS_landlock_add_rule, descriptor_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) !=
            0 &&
        errno != EBADFD) {
        throw_errno("allow access to", path);
    }
}

void Ruleset::allow_files_in(const std::string& folder) const {
    allow(folder,
          rights_to_write_a_file() | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE);
}

void Ruleset::apply() const {
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || !drop_powers_of_root() ||
        syscall(SYS_landlock_restrict_self, descriptor_.get(), 0) != 0) {
        throw_errno("confine", "the program");
    }
}

}  // namespace host
