#include "base/error.hpp"

#include <sys/resource.h>

#include "base/text/units.hpp"

namespace host {

std::string describe_file_limit(std::uint64_t bytes) {
    return format("this machine limits a file to {} (ulimit -f)", format_bytes(bytes));
}

void throw_errno(std::string_view action, std::string_view object) {
    const int error = errno;
    auto reason = std::generic_category().message(error);
    if (rlimit limit{};
        error == EFBIG && getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
        reason += "; " + describe_file_limit(limit.rlim_cur);
    }
    throw Error("cannot {} {}: {}", action, object, reason);
}

}  // namespace host
