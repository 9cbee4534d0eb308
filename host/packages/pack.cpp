#include "packages/pack.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <set>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"

namespace host::packages {

void pack(const fs::path& folder, const fs::path& file) {
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(),
                                                                      archive_write_free);
    const auto require = [&](bool has_worked) {
        if (!has_worked) {
            throw Error("cannot write the zip file: {}", or_empty(archive_error_string(zip.get())));
        }
    };
    require(archive_write_set_format_zip(zip.get()) == ARCHIVE_OK);
    require(archive_write_open_filename(zip.get(), file.c_str()) == ARCHIVE_OK);
    // DOMjudge finds a submission of several files by its folder's own entry.
    const std::set<fs::path> paths(fs::recursive_directory_iterator(folder), {});
    for (const fs::path& path : paths) {
        const std::string bytes = is_folder(path) ? "" : read_file(path);
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.lexically_relative(folder).c_str());
        archive_entry_set_filetype(entry.get(), is_folder(path) ? AE_IFDIR : AE_IFREG);
        archive_entry_set_perm(entry.get(), is_folder(path) || is_executable(path) ? 0755 : 0644);
        archive_entry_set_size(entry.get(), std::ssize(bytes));
        require(archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK);
        require(bytes.empty() ||
                archive_write_data(zip.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    }
    require(archive_write_close(zip.get()) == ARCHIVE_OK);
}

}  // namespace host::packages
