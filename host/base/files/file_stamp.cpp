#include "base/files/file_stamp.hpp"

#include <sys/stat.h>

namespace host {
namespace {

FileStamp stamp_from(const struct stat& status) {
    if (S_ISDIR(status.st_mode)) return {status.st_ino};
    return {status.st_ino, status.st_size,
            status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec};
}

}  // namespace

FileStamp stamp_of(const std::string& path) {
    struct stat status{};
    return !path.empty() && stat(path.c_str(), &status) == 0 ? stamp_from(status) : FileStamp();
}

FileStamp stamp_of_open_file(int descriptor) {
    struct stat status{};
    return fstat(descriptor, &status) == 0 ? stamp_from(status) : FileStamp();
}

}  // namespace host
