#include "cache/cache.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

#include "base/error.hpp"
#include "base/files/read_file.hpp"
#include "base/files/scratch_folder.hpp"
#include "base/files/write_file.hpp"
#include "base/system/log.hpp"
#include "base/text/hash.hpp"

namespace host {
namespace {

using Manifest = nlohmann::json;

/// The time of the last change, unlike that of the last write, cannot be set back.
struct Version {
    std::string identity;  ///< empty for a file that is not there
    std::int64_t changed_ns = 0;
};

Version version_of(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
    const std::int64_t changed_ns = status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec;
    return {format("{} {} {}", status.st_ino, status.st_size, changed_ns), changed_ns};
}

/// So that saving a file unchanged costs no build. The system's many files are not worth reading.
std::string contents_hash(const std::string& path) {
    return path.starts_with("/usr/") ? "" : hash_of(read_file(path));
}

bool is_unchanged(const Manifest& dependency) {
    const auto& [path, identity, hash] = dependency.get<std::array<std::string, 3>>();
    const std::string now = version_of(path).identity;
    return now == identity || (!now.empty() && !hash.empty() && contents_hash(path) == hash);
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
    const fs::path manifest_file = *folder_ / hash_of(key);
    try {
        // CBOR, since a path need not be UTF-8.
        const Manifest manifest = Manifest::from_cbor(read_file(manifest_file));
        const Manifest& dependencies = manifest.at("dependencies");
        if (manifest.at("key") != key || !std::ranges::all_of(dependencies, is_unchanged)) {
            return {};
        }
        const fs::path entry = *folder_ / manifest.at("folder").get<std::string>();
        for (const auto& [name, size] : manifest.at("files").items()) {
            link_or_copy(entry / name, destination / name);
            if (size != fs::file_size(destination / name)) throw Error("{} is cut short", name);
        }
        std::error_code read_only;
        for (const auto& used : {entry, manifest_file}) {
            fs::last_write_time(used, fs::file_time_type::clock::now(), read_only);
        }
        Words paths;
        for (const Manifest& dependency : dependencies) paths.push_back(dependency.at(0));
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
        Manifest manifest{{"key", key},
                          {"folder", name},
                          {"files", Manifest::object()},
                          {"dependencies", Manifest::array()}};
        for (const auto& path : provenance.dependencies) {
            const std::string hash = version_of(path).identity.empty() ? "" : contents_hash(path);
            const auto [identity, changed_ns] = version_of(path);
            if (changed_ns >= started.count()) throw Error("{} changed meanwhile", path);
            manifest["dependencies"].push_back(Manifest::array({path, identity, hash}));
        }
        has_grown_ = true;
        fs::create_directories(*folder_ / name);
        fs::permissions(*folder_, fs::perms::owner_all);  // it may hold a contest's answers
        for (const auto& entry : fs::recursive_directory_iterator(made)) {
            if (!entry.is_regular_file()) continue;
            const std::string file = entry.path().lexically_relative(made);
            link_or_copy(entry.path(), *folder_ / name / file);
            manifest["files"][file] = entry.file_size();
        }
        std::string bytes;
        Manifest::to_cbor(manifest, bytes);
        const fs::path draft = *folder_ / (name + ".new");
        create_file(draft, bytes, Durability::none);
        fs::rename(draft, *folder_ / hash_of(key));
    } catch (const Interrupted&) {
        throw;
    } catch (const std::exception& error) {
        log::detail("not kept in the cache: {}", error.what());
        remove_tree(*folder_ / name);
    }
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
