// A folder or subfolder of the host includes only those below it.
#include <doctest/doctest.h>

#include <algorithm>
#include <regex>

#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "places.hpp"

namespace {

/// From the top down. Folders on one level may not include each other.
const std::vector<host::Words> levels{
    {"cli"},
    {"commands"},
    {"commands/shared"},
    {"report"},
    {"report/terminal", "report/page", "report/files"},
    {"report/tables"},
    {"stress/shrink", "audit"},
    {"listen", "stress", "bench", "export"},
    {"prepare"},
    {"generate"},
    {"generate/structure"},
    {"judge/batch"},
    {"judge"},
    {"judge/checkers"},
    {"problems/course"},
    {"problems"},
    {"problems/cases", "problems/solutions"},
    {"packages"},
    {"packages/kattis", "packages/polygon", "packages/cms"},
    {"packages/shared", "toolchain"},
    {"cache", "plugin"},
    {"process/worker"},
    {"process/dialogue", "process/warm"},
    {"process/child"},
    {"process"},
    {"process/confine"},
    {"model"},
    {"stats"},
    {"base/files"},
    {"base/system"},
    {"base"},
    {"base/text"},
};

std::ptrdiff_t level_of(const std::string& folder) {
    const auto level = std::ranges::find_if(
        levels, [&](const auto& folders) { return std::ranges::count(folders, folder) > 0; });
    REQUIRE_MESSAGE((level != levels.end()), "give this folder a level: ", folder);
    return level - levels.begin();
}

bool may_include(const std::string& folder, const std::string& included) {
    if (folder == included) return true;
    // A report is a pure function of the model, and can run nothing.
    if (folder.starts_with("report") && !included.starts_with("report")) {
        return level_of(included) >= level_of("model");
    }
    return level_of(included) > level_of(folder);
}

host::Words forbidden_includes(const std::string& folder, const std::string& source) {
    static const std::regex include(R"(#\s*include\s*"([^"]+)/[^"/]*")");
    host::Words found;
    for (std::sregex_iterator match(source.begin(), source.end(), include), end; match != end;
         ++match) {
        const std::string included = (*match)[1];
        if (host::mentions(included, "..") || !may_include(folder, included)) {
            found.push_back(match->str());
        }
    }
    return found;
}

}  // namespace

TEST_CASE("an include that goes up, sideways or round the rule is noticed") {
    CHECK(forbidden_includes("process", R"(#include "plugin/call.hpp")").size() == 1);
    CHECK(forbidden_includes("bench", R"(#include "stress/search.hpp")").size() == 1);
    CHECK(forbidden_includes("report", R"(#include "judge/evaluator.hpp")").size() == 1);
    CHECK(forbidden_includes("base", R"(#include "../cli/cli.hpp")").size() == 1);
    CHECK(forbidden_includes("process", R"(#include "process/worker/pool.hpp")").size() == 1);
    CHECK(forbidden_includes("report/page", R"(#include "report/files/json_text.hpp")").size() ==
          1);
    CHECK(forbidden_includes("report/page", R"(#include "report/tables/table.hpp")").empty());
    CHECK(forbidden_includes("judge", R"(#include "base/text/text.hpp")").empty());
}

TEST_CASE("no folder of the host includes one above it") {
    const auto root = host::fs::path(places::source) / "host";
    std::size_t files = 0;
    for (const auto& entry : host::fs::recursive_directory_iterator(root)) {
        const auto path = entry.path().lexically_relative(root);
        if (!entry.is_regular_file() || !path.has_parent_path()) continue;
        CAPTURE(path.native());
        CHECK(host::join(forbidden_includes(path.parent_path(), host::read_file(entry)), "\n") ==
              "");
        ++files;
    }
    CHECK(files > 100);
}
