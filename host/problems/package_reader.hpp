// Opening packages and archives. A program of its own does it, so that the libraries for YAML, XML
// and zip files load for nothing else, and so that a file which expands without bound meets a
// limit.
#pragma once

#include "model/problem.hpp"
#include "process/worker/worker_executor.hpp"

namespace host {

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
