#include "base/files/file_text.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <bit>
#include <csignal>
#include <span>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/text/units.hpp"

namespace host {
namespace {

constexpr std::size_t least_mapped_bytes = 128 << 10;
constexpr std::size_t huge_page_bytes = 2 * mebibyte;
constexpr int read_and_write = PROT_READ | PROT_WRITE;

// A signal handler can reach nothing but globals.
std::span<char> guarded_pages;
struct sigaction unguarded_action;

/// Touching a page that a file has lost raises SIGBUS. This puts zeros in the file's place.
void replace_lost_pages(int signal, siginfo_t* fault, void* /*context*/) {
    const auto offset = reinterpret_cast<std::uintptr_t>(fault->si_addr) -
                        reinterpret_cast<std::uintptr_t>(guarded_pages.data());
    if (fault->si_code == BUS_ADRERR && offset < guarded_pages.size() &&
        mmap(guarded_pages.data(), guarded_pages.size(), read_and_write,
             MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) != MAP_FAILED) {
        return;
    }
    sigaction(signal, &unguarded_action, nullptr);
    std::raise(signal);
}

void guard(std::span<char> pages) {
    guarded_pages = pages;
    struct sigaction action{};
    action.sa_sigaction = replace_lost_pages;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGBUS, &action, &unguarded_action);
}

void end_guard_of(const char* pages) {
    if (guarded_pages.data() != pages) return;
    sigaction(SIGBUS, &unguarded_action, nullptr);
    guarded_pages = {};
}

}  // namespace

char* FileText::Pages::reserve(std::size_t bytes) {
    if (bytes <= capacity_) return data_;
    const std::size_t capacity =
        bytes < huge_page_bytes ? std::bit_ceil(bytes) : ((bytes - 1) | (huge_page_bytes - 1)) + 1;
    void* const place =
        data_ ? mremap(data_, capacity_, capacity, MREMAP_MAYMOVE)
              : mmap(nullptr, capacity, read_and_write, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (place == MAP_FAILED) throw std::bad_alloc();
    if (capacity >= huge_page_bytes) madvise(place, capacity, MADV_HUGEPAGE);
    capacity_ = capacity;
    return data_ = static_cast<char*>(place);
}

void FileText::Pages::release() {
    if (!data_) return;
    end_guard_of(data_);
    munmap(std::exchange(data_, nullptr), std::exchange(capacity_, 0));
}

FileText::FileText(const fs::path& path, bool raw) : name_(input_name(path)), is_clean_(raw) {
    Descriptor file = path == "-" ? Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0))
                                  : open_file(path, O_RDONLY, "read");
    if (!file) throw_errno("read", name_);
    stamp_ = stamp_of_open_file(file.get());
    if (map(file.get())) {
        guard({pages_.data(), size_});
        lseek(file.get(), static_cast<off_t>(size_), SEEK_SET);  // as if it had been read
        mapped_input_ = std::move(file);
        return;
    }
    fcntl(file.get(), F_SETPIPE_SZ, mebibyte);  // if it is a pipe, its writer then waits less often
    size_ = read_to_end(file.get(), name_, [&](std::size_t size) { return pages_.reserve(size); });
}

FileText::FileText(std::string name, std::string_view text)
    : name_(std::move(name)), size_(text.size()) {
    text.copy(pages_.reserve(size_ + 1), size_);
}

std::string_view FileText::view() {
    if (!std::exchange(is_clean_, true)) {
        if (mapped_input_) madvise(pages_.data(), size_, MADV_POPULATE_READ);
        size_ = normalise(pages_.data(), size_);
    }
    return {pages_.data(), size_};
}

void FileText::require_unchanged() const {
    if (mapped_input_ && stamp_of_open_file(mapped_input_.get()) != stamp_) {
        throw Error("{} changed during the run; run it again", name_);
    }
}

bool FileText::map(int descriptor) {
    struct stat status{};
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return false;
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size < least_mapped_bytes || size > size_limit || lseek(descriptor, 0, SEEK_CUR) != 0) {
        return false;
    }
    // The last page is a copy, so that the NUL stays even if the file grows.
    const std::size_t rest = size % static_cast<std::size_t>(getpagesize());
    const std::size_t whole = size - rest;
    char* const start = pages_.reserve(size + 1);
    madvise(start, size + 1, MADV_NOHUGEPAGE);
    if (mmap(start, whole, read_and_write, MAP_PRIVATE | MAP_FIXED, descriptor, 0) == MAP_FAILED ||
        pread(descriptor, start + whole, rest, static_cast<off_t>(whole)) !=
            static_cast<ssize_t>(rest)) {
        pages_.release();
        return false;
    }
    size_ = size;
    return true;
}

}  // namespace host
