// Folders of files that took time to make, kept under $XDG_CACHE_HOME/tasks.
//
// An entry is a folder and a manifest that names it. The folder never changes, and the manifest is
// replaced whole, so simultaneous runs need no lock. Users of an entry get links or copies of its
// files, so the cache may be deleted at any time.
#pragma once

#include <atomic>
#include <chrono>
#include <optional>

#include <mutex>
#include <unordered_map>
#include "base/text/units.hpp"
#include "base/types.hpp"

namespace host {

/// How an entry was made.
struct Provenance {
    /// Absolute paths of the files that were read, and of those whose absence mattered.
    Words dependencies;
    std::chrono::system_clock::time_point started = std::chrono::system_clock::now();
};

/// No failure of the cache is an error: the entry is just not found, or not kept.
///
/// Many builds share most of their headers, so it looks at each dependency once. To see a later
/// change to one, make a new Cache.
class Cache {
public:
    static constexpr std::uint64_t default_size = 2048 * mebibyte;

    explicit Cache(std::optional<fs::path> folder, std::uint64_t most_bytes = default_size)
        : folder_(std::move(folder)), most_bytes_(most_bytes) {}
    Cache(const Cache&) = delete;
    Cache& operator=(const Cache&) = delete;

    /// If anything was stored, removes the least recently used entries that do not fit.
    ~Cache();

    /// If there is an entry for the key, and none of its dependencies has changed, puts its files
    /// in the empty folder `destination` and returns those dependencies.
    [[nodiscard]] std::optional<Words> restore(const std::string& key,
                                               const fs::path& destination) const;

    /// Keeps the files of `made`, unless a dependency changed while they were being made.
    void store(const std::string& key, const fs::path& made, const Provenance& provenance);

private:
    const std::string& identity_of(const std::string& path) const;
    void trim() const;

    std::optional<fs::path> folder_;
    std::uint64_t most_bytes_;
    std::atomic<bool> has_grown_ = false;
    mutable std::mutex mutex_;
    mutable std::unordered_map<std::string, std::string> identities_;
};

}  // namespace host
