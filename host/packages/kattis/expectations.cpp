// The results that a Kattis package declares for its submissions.
#include <set>

#include "base/error.hpp"
#include "base/files/file_system.hpp"
#include "base/files/read_file.hpp"
#include "packages/kattis/kattis.hpp"
#include "packages/shared/files.hpp"
#include "packages/shared/programs.hpp"

namespace host::packages {
namespace {

constexpr Verdict ac = Verdict::accepted;
constexpr Verdict wa = Verdict::wrong_answer;
constexpr Verdict tle = Verdict::time_limit;

bool is_only(const Verdicts& verdicts, Verdict only) {
    return !verdicts.empty() && std::ranges::count(verdicts, only) == std::ssize(verdicts);
}

std::optional<Expectation> folder_default(const KattisPackage& package, const std::string& folder) {
    const bool is_graded = package.has_legacy_grading && package.scoring.gives_points;
    Expectation expected{.source = folder + '/'};
    if (folder == "accepted") {
        expected.permitted = {ac};
        if (is_graded) expected.overall = {ac};
        return expected;
    }
    if (folder == "partially_accepted" && package.scoring.gives_points) {
        expected.short_of_full_score = true;
        if (is_graded) expected.overall = {ac};
        return expected;
    }
    const std::map<std::string, Verdicts> required{{"wrong_answer", {wa}},
                                                   {"time_limit_exceeded", {tle}},
                                                   {"run_time_error", crashes()},
                                                   {"rejected", failures()},
                                                   {"brute_force", with({tle}, crashes())}};
    if (!required.contains(folder)) return std::nullopt;
    (is_graded ? expected.overall : expected.required) = required.at(folder);
    const bool permits_anything =
        is_graded || folder == "rejected" || (package.is_legacy && folder == "run_time_error");
    if (permits_anything) return expected;
    expected.permitted = with({ac}, expected.required);
    if (package.is_legacy && folder == "time_limit_exceeded") expected.permitted.push_back(wa);
    return expected;
}

/// None if the word is not one of DOMjudge's.
Verdicts domjudge_verdicts(std::string_view word) {
    const std::string name = replace_all(to_lower(word), "_", "-");
    if (is_one_of(name, {"correct", "accepted"})) return {ac};
    if (is_one_of(name, {"wrong-answer", "no-output", "presentation-error"})) return {wa};
    if (is_one_of(name, {"timelimit", "time-limit-exceeded"})) return {tle};
    if (is_one_of(name, {"run-error", "run-time-error"})) return crashes();
    if (name == "memory-limit") return {Verdict::memory_limit};
    if (name == "output-limit") return {Verdict::output_limit};
    if (name == "compiler-error") return {Verdict::compile_error};
    return {};
}

std::optional<Expectation> expected_by_comment(const fs::path& program) {
    constexpr std::string_view tag = "@EXPECTED_RESULTS@:";
    std::vector<NamedFile> files{{"", program}};
    if (!is_file(program)) files = files_below(program);
    for (const NamedFile& file : files) {
        const std::string text = read_start(file.path, mebibyte);
        const std::size_t found = text.find(tag);
        if (found == std::string::npos) continue;
        const std::size_t start = found + tag.size();
        const std::string line = text.substr(start, text.find('\n', start) - start);
        Expectation expected{.source = "@EXPECTED_RESULTS@"};
        for (const std::string& word : words_in(replace_all(line, ",", " "))) {
            expected.overall = with(expected.overall, domjudge_verdicts(word));
        }
        if (!expected.overall.empty()) return expected;
    }
    return std::nullopt;
}

Verdicts listed_verdicts(const Setting& list) {
    const std::map<std::string, Verdicts> known{
        {"AC", {ac}}, {"WA", {wa}}, {"TLE", {tle}}, {"RTE", crashes()}};
    Verdicts verdicts;
    for (const std::string& word : list.words()) {
        if (!known.contains(word)) list.fail(format("'{}' is not AC, WA, TLE or RTE", word));
        verdicts = with(verdicts, known.at(word));
    }
    return verdicts;
}

bool is_rule_key(std::string_view key) {
    return is_one_of(key, {"authors", "entrypoint", "language", "message", "model_solution",
                           "permitted", "required", "score", "use_for_time_limit"});
}

class Declarations {
public:
    Declarations(KattisPackage& package, Solution& solution)
        : package_(package), solution_(solution) {}

    void read(const Setting& rules) {
        const std::string folder = *fs::path(solution_.name).begin();
        auto usual = folder_default(package_, folder);
        const bool is_standard = is_one_of(
            folder, {"accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"});
        if (!is_standard) {
            if (auto own = expected_by_comment(std::get<Source>(solution_.program).path)) {
                add(std::move(*own), {});
                usual.reset();
            }
        }
        const Setting& replacement = rules.any_of({folder, folder + '/'});
        if (usual) {
            if (replacement["permitted"]) usual->permitted.clear();
            if (replacement["required"]) usual->required.clear();
            if (replacement.any_of({"permitted", "required"})) usual->overall.clear();
            add(std::move(*usual), {});
        }
        for (const Setting& rule : rules.entries()) {
            if (covers(rule.key(), solution_.name)) read_rule(rule);
        }
        conclude();
    }

private:
    void read_rule(const Setting& rule) {
        const std::string source = "submissions.yaml: " + shorten(rule.key(), 100);
        read_limits({.source = source}, rule);
        read_score({.source = source}, rule["score"]);
        for (const Setting& part : rule.entries()) {
            if (is_rule_key(part.key())) continue;
            if (!part.is_map()) part.fail("this key is not supported");
            part.refuse_other_keys(
                {"message", "permitted", "required", "score", "use_for_time_limit"});
            read_part(source + ": " + shorten(part.key(), 100), part);
        }
    }

    /// A rule about the cases that its key matches.
    void read_part(const std::string& source, const Setting& part) {
        std::vector<std::size_t> cases;
        for (std::size_t i = 0; i < cases_.size(); ++i) {
            if (covers(part.key(), cases_[i].name)) cases.push_back(i);
        }
        if (cases.empty()) {
            const std::string note = source + " matches no case";
            Words& notes = package_.problem.about.notes;
            if (std::ranges::count(notes, note) == 0) notes.push_back(note);
            return;
        }
        read_limits({.source = source, .cases = std::move(cases)}, part);
        if (!part["score"]) return;
        bool is_group = false;
        for (const auto& [path, index] : package_.group_indexes) {
            if (path.empty() || !matches(part.key(), path)) continue;
            read_score({.source = source, .group = index}, part["score"]);
            is_group = true;
        }
        if (!is_group) part["score"].fail("only a group has a score");
    }

    void read_limits(Expectation expected, const Setting& rule) {
        expected.permitted = listed_verdicts(rule["permitted"]);
        expected.required = listed_verdicts(rule["required"]);
        expected.message = rule["message"].text_or("");
        expected.runs_every_case = !expected.permitted.empty();
        add(std::move(expected), rule["use_for_time_limit"]);
    }

    void read_score(Expectation expected, const Setting& score) {
        if (!score) return;
        if (!package_.scoring.gives_points) score.fail("this is not a scoring problem");
        if (score.is_list() && score.items().size() != 2) score.fail("expected one number, or two");
        expected.least_score = (score.is_list() ? score.items()[0] : score).number();
        expected.most_score = (score.is_list() ? score.items()[1] : score).number();
        claims_.expectations.push_back(std::move(expected));
    }

    void add(Expectation expected, const Setting& use_for_time_limit) {
        const std::string use = use_for_time_limit.text_or("true");
        const bool is_stated = is_one_of(use, {"lower", "upper"});
        const bool is_implied = !is_stated && (!use_for_time_limit || use_for_time_limit.is_true());
        const bool must_fit =
            package_.is_legacy
                ? is_only(expected.permitted, ac)
                : !expected.permitted.empty() && std::ranges::count(expected.permitted, tle) == 0;
        const bool must_exceed = is_only(expected.required, tle) || is_only(expected.overall, tle);
        if (use == "lower" || (is_implied && must_fit)) insert_cases(must_fit_, expected);
        if (use == "upper" || (is_implied && must_exceed)) insert_cases(must_exceed_, expected);
        if (!is_stated && !is_implied) insert_cases(not_for_time_limit_, expected);

        if (!expected.permitted.empty() || !expected.required.empty() ||
            !expected.overall.empty() || !expected.message.empty() ||
            expected.short_of_full_score) {
            claims_.expectations.push_back(std::move(expected));
        }
    }

    void insert_cases(std::set<std::size_t>& set, const Expectation& expected) const {
        if (expected.cases) return set.insert(expected.cases->begin(), expected.cases->end());
        for (std::size_t i = 0; i < cases_.size(); ++i) set.insert(set.end(), i);
    }

    void conclude() {
        const auto is_accepted = [&](const Expectation& each) {
            return !each.cases && (is_only(each.permitted, ac) ||
                                   (!package_.scoring.gives_points && is_only(each.overall, ac)));
        };
        const auto falls_short = [&](const Expectation& each) {
            const double full = package_.scoring.groups[each.group].max_score;
            return each.short_of_full_score ||
                   (!each.required.empty() && std::ranges::count(each.required, ac) == 0) ||
                   (full != unbounded && each.most_score.value_or(full) < full);
        };
        claims_.is_right = std::ranges::any_of(claims_.expectations, is_accepted) &&
                           std::ranges::none_of(claims_.expectations, falls_short);

        for (const std::size_t index : not_for_time_limit_) {
            must_fit_.erase(index);
            must_exceed_.erase(index);
        }
        claims_.is_too_slow = !must_exceed_.empty();
        if (must_fit_.empty()) return;
        claims_.sets_time_limit.emplace();
        if (must_fit_.size() < cases_.size()) {
            claims_.sets_time_limit->assign(must_fit_.begin(), must_fit_.end());
        }
    }

    KattisPackage& package_;
    const std::vector<Case>& cases_ = package_.problem.tests.cases;
    Solution& solution_;
    Claims& claims_ = solution_.claims;

    // The cases on which the solution has to be within the time limit, over it, or neither.
    std::set<std::size_t> must_fit_;
    std::set<std::size_t> must_exceed_;
    std::set<std::size_t> not_for_time_limit_;
};

}  // namespace

void declare_kattis_results(KattisPackage& package, const Setting& rules, Solution& solution) {
    Declarations(package, solution).read(rules);
}

}  // namespace host::packages
