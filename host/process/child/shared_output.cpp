#include "process/child/shared_output.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "base/error.hpp"
#include "base/text/units.hpp"

namespace host {
namespace {

constexpr std::size_t output_block_bytes = 2 * mebibyte;  // a huge page
constexpr std::size_t shared_bytes = size_limit + output_block_bytes;
constexpr std::size_t reserved_bytes = shared_bytes + output_block_bytes;
constexpr std::size_t size_bytes = sizeof(std::size_t);
constexpr std::size_t most_unprepared_bytes = 128 << 10;
constexpr int collapse_advice = 25;  // MADV_COLLAPSE, of Linux 6.1, which glibc 2.36 does not name

}  // namespace

SharedOutput::SharedOutput()
    : reserved_(mmap(nullptr, reserved_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) {
    void* place = reserved_;
    std::size_t room = reserved_bytes;
    if (reserved_ == MAP_FAILED ||
        mmap(std::align(output_block_bytes, shared_bytes, place, room), shared_bytes,
             PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1,
             0) == MAP_FAILED) {
        throw_errno("reserve", "memory for the output");
    }
    start_ = static_cast<char*>(place);
}

SharedOutput::~SharedOutput() { munmap(reserved_, reserved_bytes); }

void SharedOutput::append(std::string_view bytes) {
    std::size_t size = view().size();
    if (bytes.size() > size_limit - size) throw Error("the output is past the size limit");
    const bool is_large = size + bytes.size() > most_unprepared_bytes;
    while (!bytes.empty()) {
        const std::size_t at = size_bytes + size;
        if (is_large && at / output_block_bytes >= prepared_blocks_) {
            prepare_block(at / output_block_bytes);
        }
        const std::size_t copied =
            bytes.copy(start_ + at, output_block_bytes - at % output_block_bytes);
        bytes.remove_prefix(copied);
        size += copied;
    }
    std::memcpy(start_, &size, size_bytes);
}

std::string_view SharedOutput::view() const {
    std::size_t size = 0;
    std::memcpy(&size, start_, size_bytes);
    return {start_ + size_bytes, std::min(size, size_limit)};  // a plugin may have spoilt it
}

/// Small pages would cost more to get and to free than all else that a large output needs.
void SharedOutput::prepare_block(std::size_t index) {
    char* const block = start_ + index * output_block_bytes;
    // What has been written stays in memory, but no longer counts as the job's.
    if (index > 0) madvise(block - output_block_bytes, output_block_bytes, MADV_DONTNEED);
    block[output_block_bytes - 1] = '\0';  // an empty block cannot be collapsed
    if (madvise(block, output_block_bytes, collapse_advice) != 0) {
        madvise(block, output_block_bytes, MADV_POPULATE_WRITE);
    }
    prepared_blocks_ = index + 1;
}

}  // namespace host
