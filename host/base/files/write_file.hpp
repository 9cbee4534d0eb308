// Writing users' files. The path "-" is standard output.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/types.hpp"

namespace host {

/// False for a device, a pipe or an open stream, which have no earlier contents to keep.
bool is_replaced_whole(const fs::path& path);

/// The descriptor that "-", /dev/stdout or /dev/fd/N stands for.
std::optional<int> open_stream_named(const fs::path& path);

/// Replaces a regular file whole or not at all, even across a power cut. An open stream is written
/// where it stands, and anything else as `>` would.
void write_file(const fs::path& path, std::string_view bytes);

/// The same, for a text that `produce` gives out piece by piece.
void write_file(const fs::path& path, const std::function<void(const TextSink&)>& produce);

/// Throws now if `write_file` would clearly fail later, so that no long run is wasted.
void require_writable(const fs::path& path);

enum class Durability : std::uint8_t { none, synced };

/// Writes a new file. Returns false, and touches nothing, if the name is taken.
bool create_file(const fs::path& path, std::string_view bytes,
                 Durability durability = Durability::synced);

/// Gives a file that nothing will change a second name, or copies it to another device.
void link_or_copy(const fs::path& from, const fs::path& to);

/// Whether writing to `output` would destroy the regular file `kept`.
bool would_replace(const fs::path& output, const fs::path& kept);

}  // namespace host
