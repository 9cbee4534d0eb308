#include "problems/cases/folder.hpp"

#include <malloc.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files/file_kinds.hpp"
#include "base/system/log.hpp"
#include "base/text/text.hpp"
#include "problems/cases/leftovers.hpp"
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

CaseSet search_and_pair(const Words& paths) {
    FoundFiles found = search_for_files(paths);
    CaseSet set = pair_files(found.files);
    for (const GivenFolder& folder : found.folders) require_cases_in(folder, found);
    std::ranges::move(find_overlooked_cases(found), std::back_inserter(set.cases));

    set.other_files = found.hidden;
    for (const FoundFile& file : found.files) {
        if (!file.asked_for() || file.taken) continue;
        log::detail("not a case: {}", file.name());
        ++set.other_files;
    }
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
