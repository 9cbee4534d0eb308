#include "commands/shared/saved_results.hpp"

#include <algorithm>

#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "report/files/json.hpp"

namespace host {
namespace {

std::optional<Results> try_loading(const std::string& path) {
    try {
        return load_results(path);
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

bool holds_results(const std::string& path) {
    if (!is_replaced_whole(path)) return false;
    std::string start = normalised(read_start(path, 64));
    std::erase_if(start, is_space);
    return start.starts_with(R"({"format":)") || (start.starts_with('{') && try_loading(path));
}

void require_merged_in(const std::string& path, const Results& merged) {
    if (!holds_results(path)) return;
    const auto saved = try_loading(path);
    // Only `report` writes several runs to a file, and it can write them again.
    if (saved && (saved->runs.size() != 1 ||
                  std::ranges::count(merged.runs, saved->runs[0].id, &Run::id) > 0)) {
        return;
    }
    throw Error(
        "{} holds saved results that this report does not include; name a new file after --json",
        path);
}

}  // namespace host
