#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "base/types.hpp"

namespace host {

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    [[nodiscard]] int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_ = -1;
};

/// Throws "cannot ACTION PATH: REASON" if it fails.
Descriptor open_file(const fs::path& path, int flags, std::string_view action);

struct Pipe {
    Descriptor read_end;
    Descriptor write_end;
};

Pipe make_pipe();

/// By which another process can open that end of a pipe. It then blocks, even if ours does not.
std::string path_of(const Descriptor& end);

/// The type is SOCK_STREAM or the like. Either end can read and write.
Pipe make_socket_pair(int type);

/// Writes every byte or throws, calling the file `name`.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

/// A file in memory, through which processes pass an input or an output. Unlike a pipe it never
/// fills, and nobody can hold it open to keep a reader waiting.
class MemoryFile {
public:
    MemoryFile();
    explicit MemoryFile(Descriptor inherited) : descriptor_(std::move(inherited)) {}

    [[nodiscard]] int get() const { return descriptor_.get(); }
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::string read() const;
    void assign(std::string_view bytes) const;
    void clear() const;

private:
    Descriptor descriptor_;
};

}  // namespace host
