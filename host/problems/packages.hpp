// Finding and opening packages and archives.
#pragma once

#include <optional>

#include "base/types.hpp"
#include "model/problem.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {

bool is_package_folder(const fs::path& folder);

/// A .zip or a .kpp file.
bool is_zip(const fs::path& path);

/// How far below a folder its problems are looked for, as in contest/day1/problems/NAME.
inline constexpr int collection_depth = 3;

/// The folder itself if it is a package, else those below it, in order.
std::vector<fs::path> packages_under(const fs::path& folder);

/// The package that a canonical path is, or lies in.
std::optional<fs::path> enclosing_package(fs::path path);

/// A program of its own does the reading, so that the libraries for YAML, XML and zip files load
/// for nothing else, and so that a file which expands without bound meets a limit.
class PackageReader {
public:
    explicit PackageReader(const Workspace& workspace)
        : workspace_(workspace), executor_(workspace) {}

    /// Throws for a package that is damaged, or that cannot be judged rightly.
    Problem read(const fs::path& folder);

    /// The programs in a plugin's submissions/, with their results declared on those cases.
    std::vector<Solution> read_submissions(const fs::path& project, std::string_view id,
                                           const TestData& tests);

    /// Into a folder of the workspace that is named after the archive.
    fs::path unpack(const fs::path& archive);

    void pack(const fs::path& folder, const fs::path& archive) {
        run({"pack", fs::absolute(folder), fs::absolute(archive)});
    }

    /// Those that it has unpacked. Each is as secret as the cases in it.
    [[nodiscard]] Words archives() const;

    /// The text with each archive's path in place of the folder that it was unpacked into.
    [[nodiscard]] std::string with_archives_named(std::string text) const;

private:
    std::string run(const Words& arguments, const std::string& input = "");

    const Workspace& workspace_;
    WorkerExecutor executor_;
    std::vector<std::pair<fs::path, fs::path>> unpacked_;  ///< each folder, and its archive
};

}  // namespace host
