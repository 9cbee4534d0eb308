// Tells a program's language, and fills in the parts of a Problem that all formats have.
#include "packages/shared/programs.hpp"

#include <map>

#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "base/text/text.hpp"
#include "process/wire.hpp"

namespace host::packages {
namespace {

struct Extensions {
    std::string_view language;
    std::string_view list;  ///< with a space after each
};

constexpr auto source_extensions = std::to_array<Extensions>({
    {"c", ".c "},
    {"c++", ".cpp .cc .cxx .c++ .C "},
    {"go", ".go "},
    {"java", ".java "},
    {"javascript", ".js .mjs .cjs "},
    {"kotlin", ".kt "},
    {"pascal", ".pas .pp .dpr "},
    {"prolog", ".pl "},
    {"python", ".py .py3 "},
    {"python2", ".py2 "},
    {"rust", ".rs "},
    {"shell", ".sh .bash "},
    {"other",
     ".adb .apl .cl .cob .cr .cs .d .dart .erl .ex .f90 .fs .groovy .hs .jl .lisp .lua .m .ml "
     ".nim .odin .php .pm .r .R .rb .rkt .scala .scm .st .swift .ts .vb .zig "},
});

bool asks_for_python2(const fs::path& file) {
    const std::string start = read_start(file, 200);
    return start.starts_with("#!") && mentions(start.substr(0, start.find('\n')), "python2");
}

int rank_as_reference(const Solution& solution) {
    if (!solution.claims.is_right) return 3;
    const auto& source = std::get<Source>(solution.program);
    const std::string language =
        source.language.empty() ? language_of_program(source.path) : source.language;
    if (is_one_of(language, {"c", "c++"})) return 0;
    return is_one_of(language, {"other", "prolog", "python2"}) ? 2 : 1;
}

}  // namespace

std::string language_of_file(const fs::path& file) {
    if (!file.has_extension()) return "";
    for (const auto& [language, list] : source_extensions) {
        if (!mentions(list, file.extension().native() + ' ')) continue;
        return std::string(language == "python" && asks_for_python2(file) ? "python2" : language);
    }
    return "";
}

std::string language_of_program(const fs::path& path) {
    if (is_file(path)) return language_of_file(path);
    std::map<std::string, int> counts;
    for (const NamedFile& file : files_below(path)) ++counts[language_of_file(file.path)];
    counts.erase("");
    // Only the file that starts the program has a #! line.
    if (counts.contains("python2")) counts["python2"] += std::exchange(counts["python"], 0);
    const auto most = std::ranges::max_element(counts, {}, [](auto& each) { return each.second; });
    return most == counts.end() ? "" : most->first;
}

bool is_linked_in(const fs::path& file) {
    return is_one_of(language_of_file(file), {"c", "c++", "go", "kotlin"});
}

Source source_at(const fs::path& path) {
    Source source{.path = path};
    const std::string language = language_of_program(path);
    if (is_one_of(language, {"prolog", "python2"})) source.language = language;
    return source;
}

void choose_reference(Problem& problem) {
    std::multimap<int, Solution> ranked;
    for (Solution& solution : problem.solutions) {
        const int rank = rank_as_reference(solution);
        ranked.emplace(rank, std::move(solution));
    }
    problem.solutions.clear();
    for (auto& [rank, solution] : ranked) problem.solutions.push_back(std::move(solution));
    if (!problem.solutions.empty() && problem.solutions.front().claims.is_right) {
        problem.reference = problem.solutions.front();
    }
}

void keep_secret(Problem& problem, Names folders) {
    for (const std::string_view name : folders) {
        const fs::path folder = problem.path / name;
        if (is_folder(folder)) problem.tests.secret_files.push_back(folder);
    }
}

std::size_t add_subtask(Scoring& scoring, Group subtask) {
    const std::size_t index = scoring.groups.size();
    scoring.groups[0].members.push_back({.is_group = true, .index = index});
    scoring.groups[0].max_score += subtask.max_score;
    scoring.groups.emplace_back(std::move(subtask)).is_shown = true;
    return index;
}

RuleTable::RuleTable(Judging& judging, CaseRules first) : judging_(judging) {
    judging_.case_rules.clear();
    index_of(std::move(first));
}

std::uint32_t RuleTable::index_of(CaseRules rules) {
    if (!judging_.checker && rules.comparison == judging_.comparison) rules.comparison.reset();
    const auto next = static_cast<std::uint32_t>(judging_.case_rules.size());
    const auto [place, is_new] = known_.try_emplace(wire::encode(rules), next);
    if (is_new) judging_.case_rules.push_back(std::move(rules));
    return place->second;
}

}  // namespace host::packages
