#include "problems/cases/folder.hpp"

#include <malloc.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/system/log.hpp"
#include "base/text/text.hpp"
#include "problems/cases/pairing.hpp"
#include "problems/cases/search.hpp"

namespace host {
namespace {

void require_cases_in(const GivenFolder& folder, const FoundFiles& found) {
    const auto files = found.starting_with(folder.path);
    if (folder.links_to_another || std::ranges::any_of(files, &FoundFile::taken)) return;
    std::string hint = "it has no files";
    for (const FoundFile& file : files) {
        if (!file.asked_for()) continue;
        if (archive_stem(file.path.str())) {
            throw Error("no cases in {}: {} is an archive; unpack it", folder.name, file.name());
        }
        hint = "a case is a pair such as NAME.in and NAME.out";
    }
    throw Error("no cases in {}: {}", folder.name, hint);
}

/// The folder or file that an archive unpacks to, if that is missing and may hold cases.
std::optional<std::string> missing_contents(const FoundFile& file, const FoundFiles& found) {
    const std::string path = file.path.str();
    const auto stem = archive_stem(path);
    if (!stem || cannot_be_a_case(file_name_of(*stem))) return std::nullopt;
    // The archive's own path starts with the stem, so this list is never empty.
    const bool has_file = found.starting_with(std::string(*stem)).front().path.str() == *stem;
    if (has_file || !found.starting_with(format("{}/", *stem)).empty()) return std::nullopt;
    return std::string(file_name_of(*stem));
}

/// They may be cases in a layout that we do not know, so the user has to see some by name.
void list_unused(Words names) {
    constexpr std::size_t most_named = 6;
    std::ranges::stable_partition(
        names, [](const std::string& name) { return !cannot_be_a_case(file_name_of(name)); });
    if (names.size() > most_named && !log::shows(log::Level::detail)) {
        const std::size_t more = names.size() - most_named;
        names.resize(most_named);
        names.push_back(format("and {} more, which -v names", more));
    }
    if (!names.empty()) log::info("not used as cases: {}", join(names, ", "));
}

CaseSet search_and_pair(const Words& paths) {
    FoundFiles found = search_for_files(paths);
    CaseSet set = pair_files(found.files);
    for (const GivenFolder& folder : found.folders) require_cases_in(folder, found);

    Words unused;
    for (const FoundFile& file : found.files) {
        if (!file.asked_for() || file.taken) continue;
        // A checker, or the record of a dialogue, belongs beside the cases.
        const std::string path = file.path.str();
        const bool is_helper =
            kind_of_file(file_name_of(path)) == FileKind::program && !archive_stem(path);
        if (!is_helper && !path.ends_with(".interaction")) unused.push_back(file.name());
        if (const auto contents = missing_contents(file, found)) {
            const auto advice =
                format("{} is an archive; unpack it into a folder called {}, or move it away",
                       file.name(), *contents);
            set.cases.push_back({file.name(), CaseFault{advice}});
        }
    }
    set.other_files = found.hidden + unused.size();
    list_unused(std::move(unused));
    return set;
}

}  // namespace

CaseSet find_cases(const Words& paths) {
    CaseSet set = search_and_pair(paths);
    malloc_trim(0);  // the search's lists leave holes among the cases, which would stay resident
    std::ranges::sort(set.cases, natural_less, &Case::name);
    return set;
}

}  // namespace host
