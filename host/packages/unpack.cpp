// Unpacks a zip archive that may be damaged or hostile.
#include "packages/unpack.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <clocale>
#include <map>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/system/descriptor.hpp"
#include "base/text/units.hpp"
#include "packages/shared/files.hpp"

namespace host::packages {
namespace {

constexpr std::uint64_t most_unpacked_bytes = 4096 * mebibyte;
constexpr std::size_t most_archive_entries = 200'000;
constexpr std::ptrdiff_t most_archive_depth = 64;
constexpr std::size_t block_size = 1 << 16;

/// Reads entries in order, and holds them to the limits.
class ArchiveReader {
public:
    explicit ArchiveReader(fs::path file) : file_(std::move(file)) {
        archive_read_support_format_zip_seekable(handle_.get());
        if (archive_read_open_fd(handle_.get(), input_.get(), block_size) != ARCHIVE_OK) {
            fail("it is damaged, or is not a zip archive");
        }
    }

    /// Null at the end.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(handle_.get(), &entry);
        if (status == ARCHIVE_EOF) return nullptr;
        // A warning is about the encoding of a name, or the like.
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail_as_damaged();
        if (archive_entry_is_encrypted(entry)) fail("it is encrypted; unpack it yourself first");
        count_entry();
        const char* const name = archive_entry_pathname(entry);
        name_ = replace_all(or_empty(name ? name : archive_entry_pathname_utf8(entry)), "\\", "/");
        if (name_.empty()) name_ = format("unreadable-name-{}", entries_);
        size_ = static_cast<std::uint64_t>(archive_entry_size(entry));
        require_within_limits(size_, declared_bytes_ += size_);
        return entry;
    }

    /// Counts the bytes again, since a declared size may be false.
    void copy_to(const Descriptor& output) {
        const void* block = nullptr;
        std::size_t bytes = 0;
        la_int64_t offset = 0;
        for (std::uint64_t size = 0;;) {
            const int status = archive_read_data_block(handle_.get(), &block, &bytes, &offset);
            if (status == ARCHIVE_EOF) return;
            // libarchive 3.6 says this if only LZMA's end marker is left, as for any empty file.
            if (status != ARCHIVE_OK && size == size_ && last_error() == "lzma unknown error 10") {
                return;
            }
            if (status != ARCHIVE_OK) fail_as_damaged();
            require_within_limits(size += bytes, real_bytes_ += bytes);
            write_all(output.get(), {static_cast<const char*>(block), bytes}, name_);
        }
    }

    void count_entry() {
        if (++entries_ > most_archive_entries) {
            fail(format("it has more than {} entries", with_commas(most_archive_entries)));
        }
    }

    [[nodiscard]] const std::string& name() const { return name_; }

    [[noreturn]] void fail(std::string_view reason) const {
        throw Error("cannot unpack {}: {}", file_.native(), reason);
    }
    [[noreturn]] void refuse_entry(std::string_view reason) const {
        fail(format("'{}' {}", shorten(name_, 200), reason));
    }

private:
    void require_within_limits(std::uint64_t size, std::uint64_t total) const {
        if (size > size_limit) refuse_entry("is larger than " + format_bytes(size_limit));
        if (total > most_unpacked_bytes) fail("it holds more than 4 GiB");
    }

    [[nodiscard]] std::string_view last_error() const {
        return trimmed(or_empty(archive_error_string(handle_.get())));
    }

    [[noreturn]] void fail_as_damaged() const { fail(format("it is damaged ({})", last_error())); }

    fs::path file_;
    Descriptor input_ = open_file(file_, O_RDONLY, "read");
    std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
    std::string name_;
    std::uint64_t size_ = 0;  ///< that the current entry declares
    std::size_t entries_ = 0;
    std::uint64_t declared_bytes_ = 0;
    std::uint64_t real_bytes_ = 0;
};

/// Symbolic links are made last, so that nothing is ever written through one.
class Unpacker {
public:
    Unpacker(const fs::path& file, fs::path destination)
        : reader_(file), destination_(std::move(destination)) {}

    void run() {
        try {
            while (archive_entry* const entry = reader_.next()) write(entry);
            for (const auto& [path, target] : links_) fs::create_symlink(target, path);
        } catch (const fs::filesystem_error& error) {
            const fs::path& path = error.path2().empty() ? error.path1() : error.path2();
            reader_.fail(format("'{}': {}", path.lexically_relative(destination_).native(),
                                error.code().message()));
        }
    }

private:
    void write(archive_entry* entry) {
        const fs::path name = checked(reader_.name());
        const fs::path path = destination_ / name;
        if (archive_entry_filetype(entry) == AE_IFDIR || reader_.name().ends_with('/')) {
            return make_folders(name);
        }
        if (name == ".") reader_.refuse_entry("is not a name for a file");
        make_folders(name.parent_path());
        // Of two entries with one name, the later wins.
        if (is_file(path)) fs::remove(path);
        links_.erase(path);

        if (archive_entry_filetype(entry) == AE_IFLNK) {
            links_[path] = link_target(name, or_empty(archive_entry_symlink(entry)));
        } else if (archive_entry_filetype(entry) == AE_IFREG) {
            reader_.copy_to(open_file(path, O_WRONLY | O_CREAT | O_EXCL, "create"));
            if (archive_entry_perm(entry) & 0111) {
                fs::permissions(path, fs::perms{0111}, fs::perm_options::add);
            }
        } else {
            reader_.refuse_entry("is a device, a pipe or a socket");
        }
    }

    [[nodiscard]] fs::path checked(const fs::path& name) const {
        if (name.is_absolute() || std::ranges::count(name, fs::path("..")) > 0) {
            reader_.refuse_entry("leads out of the archive");
        }
        if (std::ranges::distance(name) > most_archive_depth) {
            reader_.refuse_entry("is nested too deeply");
        }
        return name.lexically_normal();
    }

    /// A normalised target has `..` only at its start, where it climbs through real folders. So if
    /// each link stays inside the archive, a chain of links does too.
    [[nodiscard]] fs::path link_target(const fs::path& name, const fs::path& written) const {
        fs::path target = written.lexically_normal();
        if (target.empty() || !path_within(destination_, name.parent_path() / target)) {
            reader_.refuse_entry("is a link that leads out of the archive");
        }
        return target;
    }

    /// Folders that a name only implies count as entries too.
    void make_folders(const fs::path& name) {
        if (is_folder(destination_ / name)) return;
        fs::path folder = destination_;
        bool is_first = true;
        for (const fs::path& part : name) {
            folder /= part;
            if (fs::create_directory(folder) && !std::exchange(is_first, false)) {
                reader_.count_entry();
            }
        }
    }

    ArchiveReader reader_;
    fs::path destination_;
    std::map<fs::path, fs::path> links_;
};

}  // namespace

void unpack(const fs::path& file, const fs::path& destination) {
    if (!is_folder(destination) || !fs::is_empty(destination)) {
        throw Error("{} is not an empty folder", destination.native());
    }
    // libarchive converts names to the locale's encoding, and drops those that do not fit it.
    std::setlocale(LC_CTYPE, "C.UTF-8");

    // A first pass reads the declared sizes, to refuse a huge archive before anything is written.
    for (ArchiveReader index(file); index.next();) {
    }
    Unpacker(file, fs::canonical(destination)).run();
}

}  // namespace host::packages
