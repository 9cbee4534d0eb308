#include "cache/cache.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <random>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/files/scratch_folder.hpp"
#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "base/text/hash.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

struct Dependency {
    std::string path;
    std::string identity;
    std::string hash;
};

struct KeptFile {
    std::string name;
    std::uint64_t size = 0;
};

struct Manifest {
    std::string key;
    std::string folder;
    std::vector<KeptFile> files{};
    std::vector<Dependency> dependencies{};
};

/// Other versions of tasks may share the cache, so the name tells the manifest's form.
std::string manifest_name(const std::string& key) { return hash_of(key) + ".2"; }

bool is_the_systems(const std::string& path) { return path.starts_with("/usr/"); }

/// The time of the last change, unlike that of the last write, cannot be set back.
struct Version {
    std::string identity;  ///< empty for a file that is not there
    std::int64_t changed_ns = 0;
};

Version version_of(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return {};
    if (!S_ISREG(status.st_mode)) return {"no file"};
    const std::int64_t changed_ns = status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec;
    return {format("{} {} {}", status.st_ino, status.st_size, changed_ns), changed_ns};
}

/// So that saving a file unchanged costs no build. The system's many files are not worth reading.
std::string contents_hash(const std::string& path) {
    return is_the_systems(path) || !is_file(path) ? "" : hash_of(read_file(path));
}

std::uint64_t size_of_tree(const fs::path& path) {
    constexpr std::uint64_t block = 4096;
    std::uint64_t bytes = block;
    std::error_code gone;
    for (fs::recursive_directory_iterator entry(path, gone), end; entry != end;
         entry.increment(gone)) {
        const std::uint64_t size = entry->file_size(gone);
        bytes += block + (gone ? 0 : size);
    }
    return bytes;
}

}  // namespace

Cache::~Cache() {
    if (has_grown_) trim();
}

std::optional<Words> Cache::restore(const std::string& key, const fs::path& destination) const {
    if (!folder_) return std::nullopt;
    const fs::path manifest_file = *folder_ / manifest_name(key);
    try {
        auto manifest = wire::decode<Manifest>(read_file(manifest_file));
        const auto is_unchanged = [&](const Dependency& dependency) {
            const auto& [path, identity, hash] = dependency;
            return identity_of(path) == identity || (!hash.empty() && contents_hash(path) == hash);
        };
        if (manifest.key != key || !std::ranges::all_of(manifest.dependencies, is_unchanged)) {
            return {};
        }
        const fs::path entry = *folder_ / manifest.folder;
        for (const auto& [name, size] : manifest.files) {
            link_or_copy(entry / name, destination / name);
            if (size != fs::file_size(destination / name)) throw Error("{} is cut short", name);
        }
        std::error_code read_only;
        for (const auto& used : {entry, manifest_file}) {
            fs::last_write_time(used, fs::file_time_type::clock::now(), read_only);
        }
        Words paths;
        for (Dependency& each : manifest.dependencies) paths.push_back(std::move(each.path));
        return paths;
    } catch (const Interrupted&) {
        throw;
    } catch (const std::exception&) {
        empty_folder(destination);
        return std::nullopt;
    }
}

void Cache::store(const std::string& key, const fs::path& made, const Provenance& provenance) {
    if (!folder_) return;
    const std::string name = format("{}-{:08x}", hash_of(key), std::random_device()());
    const std::chrono::nanoseconds started = provenance.started.time_since_epoch();
    try {
        Manifest manifest{key, name};
        for (const auto& path : provenance.dependencies) {
            const std::string hash = contents_hash(path);
            const auto [identity, changed_ns] = version_of(path);
            if (changed_ns >= started.count()) throw Error("{} changed meanwhile", path);
            manifest.dependencies.push_back({path, identity, hash});
        }
        has_grown_ = true;
        fs::create_directories(*folder_ / name);
        fs::permissions(*folder_, fs::perms::owner_all);  // it may hold a contest's answers
        for (const auto& entry : fs::recursive_directory_iterator(made)) {
            if (!entry.is_regular_file()) continue;
            const std::string file = entry.path().lexically_relative(made);
            link_or_copy(entry.path(), *folder_ / name / file);
            manifest.files.push_back({file, entry.file_size()});
        }
        const fs::path draft = *folder_ / (name + ".new");
        create_file(draft, wire::encode(manifest), Durability::none);
        fs::rename(draft, *folder_ / manifest_name(key));
    } catch (const Interrupted&) {
        throw;
    } catch (const std::exception& error) {
        log::detail("not kept in the cache: {}", error.what());
        remove_tree(*folder_ / name);
    }
}

const std::string& Cache::identity_of(const std::string& path) const {
    const std::lock_guard lock(mutex_);
    const auto [known, is_new] = identities_.try_emplace(path);
    if (is_new) known->second = version_of(path).identity;
    return known->second;
}

void Cache::trim() const {
    std::vector<std::pair<fs::file_time_type, fs::path>> newest_first;
    std::error_code gone;
    for (fs::directory_iterator entry(folder_.value(), gone), end; entry != end;
         entry.increment(gone)) {
        newest_first.emplace_back(entry->last_write_time(gone), entry->path());
    }
    std::ranges::sort(newest_first, std::greater());
    std::uint64_t bytes = 0;
    for (const auto& [used, path] : newest_first) {
        bytes += size_of_tree(path);
        if (bytes > most_bytes_) remove_tree(path);
    }
}

}  // namespace host
