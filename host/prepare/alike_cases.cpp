#include "prepare/alike_cases.hpp"

#include <map>

#include "base/files/read_file.hpp"
#include "base/text/format.hpp"
#include "base/text/units.hpp"

namespace host {
namespace {

Words paths_of(const CaseFiles& files) {
    Words paths{files.input.str()};
    std::ranges::transform(files.answers, std::back_inserter(paths), &FilePath::str);
    return paths;
}

/// Cheap, and different for most files that differ.
std::string sketch_of(const Words& paths) {
    std::string sketch;
    for (const auto& path : paths) {
        std::error_code unknown;
        sketch += format("{} {}", fs::file_size(path, unknown), read_start(path, 512));
    }
    return sketch;
}

bool have_same_contents(const std::string& one, const std::string& other) {
    std::error_code unknown;
    if (fs::equivalent(one, other, unknown)) return true;
    return fs::file_size(one, unknown) <= size_limit && read_file(one) == read_file(other);
}

/// A validator's arguments have no part in a judgement.
bool judge_alike(const CaseRules& one, const CaseRules& other) {
    const auto what_judges = [](const CaseRules& rules) {
        return std::tie(rules.comparison, rules.checker_arguments, rules.solution_arguments,
                        rules.extra_files, rules.worth);
    };
    return what_judges(one) == what_judges(other);
}

}  // namespace

std::vector<std::size_t> find_first_alike(const CaseList& cases,
                                          const std::vector<CaseRules>& rules) {
    // A few comparisons find the copies that an archive makes of links. More would only cost time.
    constexpr std::size_t most_compared = 4;
    std::map<std::string, std::vector<std::size_t>> by_sketch;
    std::vector<std::size_t> firsts;
    for (const Case& each : cases) {
        std::size_t& first = firsts.emplace_back(firsts.size());
        const auto* const files = std::get_if<CaseFiles>(&each.data);
        if (!files) continue;
        const Words paths = paths_of(*files);
        auto& similar = by_sketch[sketch_of(paths)];
        std::size_t compared = 0;
        const auto original = std::ranges::find_if(similar, [&](std::size_t earlier) {
            const Words theirs = paths_of(std::get<CaseFiles>(cases[earlier].data));
            std::error_code unknown;
            return judge_alike(rules[each.rules], rules[cases[earlier].rules]) &&
                   (fs::equivalent(paths[0], theirs[0], unknown) || ++compared <= most_compared) &&
                   std::ranges::equal(paths, theirs, have_same_contents);
        });
        if (original == similar.end()) {
            similar.push_back(first);
        } else {
            first = *original;
        }
    }
    return firsts;
}

}  // namespace host
