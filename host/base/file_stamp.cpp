#include "base/file_stamp.hpp"

#include <sys/stat.h>

namespace host {

FileStamp stamp_of(const std::string& path) {
    struct stat status{};
    if (path.empty() || stat(path.c_str(), &status) != 0) return {};
    if (S_ISDIR(status.st_mode)) return {status.st_ino};
    return {status.st_ino, status.st_size,
            status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
}

}  // namespace host
