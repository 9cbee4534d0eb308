#include "prepare/reuse.hpp"

#include <cstdlib>

#include "base/files/file_kinds.hpp"
#include "base/files/read_file.hpp"
#include "base/files/write_file.hpp"
#include "base/text/hash.hpp"
#include "model/results.hpp"
#include "prepare/fingerprints.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

struct KeptRun {
    std::string case_key;
    EarlierRuns::Run run;
};

using KeptRuns = std::vector<KeptRun>;

/// A judgement is kept in the form that this very executable gives it.
const std::string& machine_key() {
    static const std::string key =
        wire::encode(begin_run("test", {}).machine) + wire::encode(stamp_of("/proc/self/exe")) +
        or_empty(std::getenv("LD_LIBRARY_PATH")) + or_empty(std::getenv("JAVA_HOME"));
    return key;
}

/// A source's build says what it can read, unless it may import from a folder of the user's.
bool is_known_in_full(const Built& program) {
    const auto* const command = std::get_if<CommandLine>(&program);
    return command && !command->fingerprint.empty() &&
           (is_within(command->words[0], command->code.front().path) ||
            (!std::getenv("PYTHONPATH") && !std::getenv("NODE_PATH")));
}

/// Changes when a program or a module is installed for this interpreter, or removed, since that
/// changes a folder's list of entries.
std::string stamps_of_installed(const fs::path& interpreter) {
    std::string stamps;
    for (const fs::path& prefix :
         Paths{"/usr", "/usr/local", interpreter.parent_path().parent_path(),
               fs::path(or_empty(std::getenv("HOME"))) / ".local"}) {
        Paths folders{prefix / "bin", prefix / "share/nodejs"};
        for (const fs::path& entry : visible_entries(prefix / "lib")) {
            if (!entry.filename().native().starts_with("py")) continue;
            folders.insert(folders.end(), {entry / "site-packages", entry / "dist-packages"});
        }
        for (const fs::path& folder : folders) {
            std::error_code absent;
            stamps += format("{} ", fs::last_write_time(folder, absent).time_since_epoch().count());
        }
    }
    return stamps;
}

}  // namespace

std::string RunStore::surroundings_of(const Built& program) {
    const auto& command = std::get<CommandLine>(program);
    const std::string& first = command.words.front();
    if (is_within(first, command.code.front().path)) return fingerprint_of_surroundings(command);
    const auto [place, is_new] = installed_.try_emplace(first);
    if (is_new) place->second = hash_of(stamps_of_installed(first));
    return fingerprint_of_surroundings(command) + place->second;
}

const RunStore::ProblemKeys& RunStore::keys_of(const PreparedProblem& problem) {
    const auto [place, is_new] = keys_.try_emplace(&problem);
    if (!is_new) return place->second;
    JudgingOf<Built> judging = problem.judging;
    judging.case_rules.clear();  // each case has its own
    std::string key = fingerprint_of(judging) + wire::encode(problem.helper_limits) +
                      wire::encode(problem.has_groups());
    for (const auto& checker : {judging.checker, judging.interactor}) {
        if (!checker || is_plugin(checker->program)) continue;
        if (!is_known_in_full(checker->program)) return place->second;
        key += surroundings_of(checker->program);
    }
    Words rules;
    for (const CaseRules& each : problem.judging.case_rules) rules.push_back(fingerprint_of(each));
    Words cases;
    for (const Case& each : problem.cases) {
        const std::string text = fingerprint_of(each, problem.raw_input);
        cases.push_back(text.empty() ? "" : format("{}{} {}", text, rules[each.rules], each.size));
    }
    return place->second = {key, std::make_shared<const Words>(std::move(cases))};
}

void RunStore::attach(Assignment& assignment, const CheckSettings& named) {
    // Unlike a package's, a program that the user names may read any file.
    if (named.interactor || (named.checker && (assignment.problem->judging.interactor ||
                                               assignment.problem->judging.most_passes > 1))) {
        return;
    }
    const PreparedSolution& solution = *assignment.solution;
    if (!workspace_.readable() || !is_known_in_full(solution.program)) return;
    const auto& [judging, cases] = keys_of(*assignment.problem);
    if (judging.empty()) return;
    std::string key = "runs " + machine_key() + judging + fingerprint_of(solution.program) +
                      surroundings_of(solution.program);
    for (const auto& part : {wire::encode(solution.name), wire::encode(solution.limits),
                             wire::encode(solution.extended_cpu_s), wire::encode(solution.io),
                             wire::encode(named.checker.has_value())}) {
        key += part;
    }
    for (const Expectation& each : solution.claims.expectations) key += each.message;
    EarlierRuns::ByCase known;
    if (const fs::path folder = workspace_.new_folder();
        !is_fresh_ && cache_.restore(key, folder)) {
        for (auto& [case_key, run] : wire::decode<KeptRuns>(read_file(folder / "runs"))) {
            known[case_key] = std::move(run);
        }
    }
    assignment.earlier = &attached_
                              .emplace_back(std::piecewise_construct, std::tuple(std::move(key)),
                                            std::forward_as_tuple(solution, cases, std::move(known),
                                                                  named.checker.has_value()))
                              .second;
}

void RunStore::save() {
    for (const auto& [key, runs] : attached_) {
        auto news = runs.news();
        if (!news && !is_fresh_) continue;
        KeptRuns kept;
        for (const auto& [case_key, run] : news.value_or(EarlierRuns::ByCase())) {
            kept.push_back({case_key, run});
        }
        const fs::path folder = workspace_.new_folder();
        create_file(folder / "runs", wire::encode(kept), Durability::none);
        cache_.store(key, folder, {});
    }
}

}  // namespace host
