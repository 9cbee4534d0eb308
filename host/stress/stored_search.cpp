#include "stress/stored_search.hpp"

#include <algorithm>
#include <set>

#include "base/files/file_system.hpp"
#include "base/system/log.hpp"
#include "generate/structure/variation.hpp"
#include "judge/read_case.hpp"
#include "stress/answer_steps.hpp"

namespace host {
namespace {

/// Inputs grow no further than this, so that many can be tried.
constexpr std::size_t most_parent_tokens = 120;
constexpr std::size_t most_parent_bytes = 2000;

std::size_t input_bytes(const Case& stored) {
    if (const auto* const text = std::get_if<CaseText>(&stored.data)) return text->input.size();
    const auto* const files = std::get_if<CaseFiles>(&stored.data);
    return files ? static_cast<std::size_t>(stamp_of(files->input.str()).size) : 0;
}

bool is_small(const std::string& input) {
    return input.size() <= most_parent_bytes &&
           structure::count_tokens(input) <= most_parent_tokens;
}

}  // namespace

StoredSearch::StoredSearch(const RunnerPool& pool, const PreparedSolution& solution,
                           std::uint64_t seed)
    : pool_(pool), solution_(solution), seed_(seed) {
    std::multimap<std::size_t, const Case*> cases;
    for (const Case& stored : pool.own().problem().cases) {
        if (const auto* const fault = std::get_if<CaseFault>(&stored.data)) {
            log::warning("{} is left out: {}", stored.name, fault->message);
        } else {
            cases.emplace(input_bytes(stored), &stored);
        }
    }
    for (const auto& [bytes, stored] : cases) by_size_.push_back(stored);
}

std::optional<StressCase> StoredSearch::run_stored(const std::function<void(double)>& tick) {
    std::mutex mutex;
    std::map<std::uint64_t, StressCase> failures;
    std::atomic<std::uint64_t> passed = 0;
    const auto look = [&](const StressRunner& runner,
                          RunnerPool::Indices taken) -> std::optional<std::uint64_t> {
        StressCase tried = runner.run_stored(solution_, *by_size_[taken.first]);
        const std::lock_guard lock(mutex);
        if (tried.failed()) return failures.emplace(taken.first, std::move(tried)).first->first;
        if (!skipped_.add(tried)) ++passed;
        return std::nullopt;
    };
    const auto first = pool_.find_lowest(
        by_size_.size(), look, [] { return 1; },
        [&] { tick(static_cast<double>(passed) / static_cast<double>(by_size_.size())); });
    stored_passed_ = passed;
    return first ? std::optional(std::move(failures.at(*first))) : std::nullopt;
}

void StoredSearch::add_first_parents() {
    constexpr std::size_t most_cases = 16;
    std::string objection = "there are none";
    std::size_t taken = 0;
    for (const Case* stored : by_size_) {
        const CaseText text = read_case(*stored, false);
        if (taken == most_cases || (taken > 0 && !is_small(text.input))) break;
        const Inputs inputs(pool_.own().evaluator().executor(), pool_.own().problem());
        const auto group =
            inputs.find_group(structure::text_of(structure::lines_of(text.input)), text.rules);
        if (const auto* const fault = std::get_if<std::string>(&group)) {
            objection = format("for {}, {}", stored->name, *fault);
            continue;
        }
        add_parents({text.input, std::nullopt, std::get<std::size_t>(group)}, stored->name);
        ++taken;
    }
    if (parents_.empty()) {
        throw Error("no stored case is valid, so there is none to vary: {}", objection);
    }
    first_parents_ = parents_.size();
}

/// One for each likely outline of the input, and of each test in it.
void StoredSearch::add_parents(const CaseText& text, const std::string& name) {
    constexpr std::size_t guesses = 3;
    const structure::Lines lines = structure::lines_of(text.input);
    for (auto& outline : structure::guess_outlines(lines, guesses)) {
        parents_.push_back({std::move(outline), text.rules, name});
    }
    auto tests = structure::split_tests(lines);
    tests.resize(std::min<std::size_t>(tests.size(), 4));
    for (const auto& test : tests) {
        const Inputs inputs(pool_.own().evaluator().executor(), pool_.own().problem());
        if (inputs.find_group(structure::text_of(structure::join_tests({test})), text.rules)
                .index() != 0) {
            break;
        }
        for (auto& outline : structure::guess_outlines(test, guesses)) {
            parents_.push_back({std::move(outline), text.rules, name, true});
        }
    }
    for (const auto& line : lines) {
        for (const auto& token : line) {
            const bool is_number =
                parse_number(token) && (structure::integer_in(token) || mentions(token, "."));
            for (const char letter : is_number ? "" : token) {
                if (alphabet_.find(letter) == std::string::npos) alphabet_ += letter;
            }
        }
    }
}

/// Changes add up, since most parents are earlier children, and the latest are favoured.
std::pair<StoredSearch::Parent, std::string> StoredSearch::make_child(std::uint64_t index) const {
    Random random(Random(seed_).next() + index);
    const auto any_parent = [&]() -> const Parent& {
        const std::uint64_t kind = random.up_to(5);
        const std::size_t last = parents_.size() - 1;
        return parents_[kind == 0   ? random.up_to(first_parents_ - 1)
                        : kind <= 2 ? random.up_to(last)
                                    : last - random.up_to(std::min<std::size_t>(last, 40))];
    };
    Parent child = any_parent();
    const Parent& donor = any_parent();
    child.outline = structure::varied(std::move(child.outline), donor.outline, alphabet_, random);
    // What one test leaves behind may spoil the next.
    const bool has_two_tests = child.is_one_test && donor.is_one_test && random.up_to(3) == 0;
    std::string text =
        has_two_tests ? "2\n" + donor.outline.text() + child.outline.text() : child.text();
    return {std::move(child), std::move(text)};
}

/// A round's inputs are made from those of earlier rounds.
std::vector<std::pair<StoredSearch::Parent, std::string>> StoredSearch::next_round() {
    constexpr std::size_t round_size = 48;
    std::vector<std::pair<Parent, std::string>> children;
    for (const std::uint64_t end = next_child_ + 20 * round_size;
         next_child_ < end && children.size() < round_size; ++next_child_) {
        auto child = make_child(next_child_);
        if (seen_.insert(std::hash<std::string>()(child.second)).second) {
            children.push_back(std::move(child));
        }
    }
    return children;
}

StressCase StoredSearch::try_child(const StressRunner& runner, const Parent& child,
                                   const std::string& text, bool looks_for_a_step) const {
    const StressCase like{.origin = std::nullopt,
                          .generated = {},
                          .solution = &solution_,
                          .rules = child.rules,
                          .stored_name = child.stored_name};
    StressCase own = runner.run_invented(like, text);
    if (!looks_for_a_step || own.failed() || own.skip != StressCase::Skip::none) return own;
    return try_nearest_step(runner, own).value_or(own);
}

std::optional<StressCase> StoredSearch::run_varied(SearchBounds bounds,
                                                   const std::function<void(double)>& tick) {
    if (parents_.empty()) add_first_parents();
    const Stopwatch clock;
    const auto is_over = [&] {
        return clock.seconds() >= bounds.seconds || varied_ >= bounds.cases;
    };
    // A problem may have so few small inputs that they all get tried.
    for (std::uint64_t last_valid = next_child_; !is_over() && next_child_ < last_valid + 20'000;) {
        auto children = next_round();
        std::vector<std::optional<StressCase>> tried(children.size());
        const auto look = [&](const StressRunner& runner,
                              RunnerPool::Indices taken) -> std::optional<std::uint64_t> {
            const auto& [child, text] = children[taken.first];
            const StressCase& own =
                tried[taken.first].emplace(try_child(runner, child, text, taken.first % 12 == 0));
            return own.failed() ? std::optional(taken.first) : std::nullopt;
        };
        const auto first = pool_.find_lowest(
            children.size(), look, [&] { return clock.seconds() < bounds.seconds ? 1 : 0; },
            [&] {
                tick(std::max(clock.seconds() / bounds.seconds,
                              static_cast<double>(varied_) / static_cast<double>(bounds.cases)));
            });
        for (std::size_t i = 0; i < tried.size() && varied_ < bounds.cases; ++i) {
            if (!tried[i] || skipped_.add(*tried[i])) continue;
            ++varied_;
            if (i == first) return std::move(tried[i]);
            last_valid = next_child_;
            children[i].first.rules = tried[i]->rules;
            if (is_small(children[i].second)) parents_.push_back(std::move(children[i].first));
        }
        skipped_.require_progress(varied_ + stored_passed_, false);
    }
    skipped_.require_progress(varied_, true);
    return std::nullopt;
}

}  // namespace host
