#include "stress/shrink/by_structure.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/system/signals.hpp"
#include "generate/structure/edits.hpp"

namespace host {
namespace {

using structure::CountPlace;
using structure::Field;
using structure::Lines;
using structure::Outline;
using structure::Range;

/// Gives another outline, or nothing if it does not apply.
using Edit = std::function<std::optional<Outline>()>;

Outline as_plain_lines(Lines lines) { return {{{std::move(lines)}}}; }

/// The `count` items in about that many pieces, the last piece first.
std::vector<Range> pieces_of(std::size_t count, std::size_t pieces) {
    const std::size_t length = (count + pieces - 1) / pieces;
    std::vector<Range> ranges;
    for (std::size_t end = count; end > 0; end -= std::min(end, length)) {
        ranges.push_back({end - std::min(end, length), end});
    }
    return ranges;
}

void erase_range(auto& items, Range range) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(range.first),
                items.begin() + static_cast<std::ptrdiff_t>(range.end));
}

Words simpler_tokens(const std::string& token) {
    const auto value = structure::integer_in(token);
    if (!value) {
        return mentions(token, ".") && parse_number(token)
                   ? Words{token.substr(0, token.find('.')), token.substr(0, token.size() - 1),
                           "1.0"}
                   : Words();
    }
    Words simpler{"0", "1", "2"};
    for (const std::int64_t divisor : {1'000'000, 1000, 10, 2}) {
        simpler.push_back(std::to_string(*value / divisor));
    }
    if (token[0] == '-') simpler.push_back(token.substr(1));
    if (token.size() <= 2) simpler.push_back(std::to_string(*value - 1));
    return simpler;
}

class StructureShrinker {
public:
    StructureShrinker(const RunnerPool& pool, StressCase failure, double seconds,
                      Attempts::Tick tick)
        : pool_(pool), best_(std::move(failure)), seconds_(seconds), tick_(std::move(tick)) {}

    [[nodiscard]] const StressCase& best() const { return best_; }

    /// Tokens go before values are lowered: once a sum is only just large enough, no item can go.
    void run() {
        while (cut_tests()) {
        }
        do {
            while (for_each_outline(&StructureShrinker::cut_items) ||
                   for_each_outline(&StructureShrinker::cut_uncounted)) {
            }
        } while (for_each_outline(&StructureShrinker::lower_fields) ||
                 for_each_outline(&StructureShrinker::lower_values));
    }

private:
    static constexpr std::size_t few_tokens = 200;

    /// A step edits `outline_`, and so keeps what was understood of a large input as it gets small.
    bool for_each_outline(bool (StructureShrinker::*step)()) {
        const std::size_t guesses =
            structure::count_tokens(best_.generated.input) <= few_tokens ? 6 : 3;
        std::vector<Outline> outlines =
            structure::guess_outlines(structure::lines_of(best_.generated.input), guesses);
        if (outline_.parts.size() > 1 && outline_.text() == best_.generated.input) {
            outlines.insert(outlines.begin(), outline_);
        }
        const Outline understood = outlines.front();
        for (Outline& outline : outlines) {
            outline_ = std::move(outline);
            if ((this->*step)()) return true;
        }
        outline_ = understood;
        return false;
    }

    bool cut_tests() {
        const auto tests = structure::split_tests(structure::lines_of(best_.generated.input));
        for (std::size_t pieces = 2; pieces < 2 * tests.size() && pieces <= 64; pieces *= 2) {
            std::vector<Edit> edits;
            for (const Range range : pieces_of(tests.size(), pieces)) {
                edits.emplace_back([&, range] {
                    auto kept = tests;
                    erase_range(kept, range);
                    return as_plain_lines(structure::join_tests(kept));
                });
            }
            if (adopt_first(edits)) return true;
        }
        return false;
    }

    /// Halves first, and single items last.
    bool cut_items() {
        bool is_smaller = false;
        for (std::size_t pieces = 1; pieces <= few_tokens * 2; pieces *= 2) {
            for (const CountPlace count : structure::possible_counts(outline_)) {
                while (adopt_first(cuts_of(count, pieces))) {
                    is_smaller = true;
                    pieces = std::max<std::size_t>(pieces / 2, 1);
                }
            }
        }
        return is_smaller;
    }

    std::vector<Edit> cuts_of(CountPlace count, std::size_t pieces) {
        const auto items =
            static_cast<std::size_t>(std::max<std::int64_t>(outline_.value_of(count), 0));
        std::vector<Edit> edits;
        if (pieces >= 2 * items) return edits;
        for (const auto& indices : structure::guess_indices(outline_, count)) {
            const bool has_indices = !indices.fields.empty();
            if (has_indices && pieces == 1) {
                edits.emplace_back(
                    [=, this] { return without_unused_items(outline_, count, indices); });
            }
            for (const Range range : pieces_of(items, pieces)) {
                edits.emplace_back(
                    [=, this] { return without_items(outline_, count, range, indices); });
                if (!has_indices) continue;
                edits.emplace_back([=, this] {
                    return without_items(outline_, count, range, indices,
                                         structure::Orphans::moved_to_a_neighbour);
                });
                edits.emplace_back(
                    [=, this] { return with_edges_contracted(outline_, count, indices, range); });
            }
        }
        return edits;
    }

    /// Lines, tokens and letters that no count counts, as in an input that is read to its end.
    bool cut_uncounted() {
        const Lines lines = structure::lines_of(best_.generated.input);
        std::vector<Edit> edits;
        const auto add = [&](std::size_t items, std::size_t pieces, const auto& items_in) {
            for (const Range range : items > 1 && pieces < 2 * items ? pieces_of(items, pieces)
                                                                     : std::vector<Range>()) {
                edits.emplace_back([&lines, range, items_in] {
                    Lines kept = lines;
                    erase_range(items_in(kept), range);
                    return as_plain_lines(std::move(kept));
                });
            }
        };
        for (std::size_t pieces = 2; pieces <= (best_.generated.input.size() < 1000 ? 64U : 8U);
             pieces *= 2) {
            add(lines.size(), pieces, [](Lines& all) -> auto& { return all; });
            for (std::size_t i = 0; i < std::min<std::size_t>(lines.size(), 8); ++i) {
                if (lines[i].size() > 3) {
                    add(lines[i].size(), pieces, [i](Lines& all) -> auto& { return all[i]; });
                }
                for (std::size_t j = 0; j < std::min<std::size_t>(lines[i].size(), 3); ++j) {
                    if (!parse_number(lines[i][j]) || lines[i][j].size() > 19) {
                        add(lines[i][j].size(), pieces,
                            [i, j](Lines& all) -> auto& { return all[i][j]; });
                    }
                }
            }
        }
        return adopt_first(edits);
    }

    /// Replaces the integers of some fields by their ranks, or divides them all.
    bool lower_fields() {
        const auto fields = structure::fields_of(outline_);
        std::vector<std::vector<Field>> sets{fields};
        for (std::size_t i = 0; i < std::min<std::size_t>(fields.size(), 12); ++i) {
            std::ranges::copy_if(fields, std::back_inserter(sets.emplace_back()),
                                 [&](const Field& each) { return each.part == fields[i].part; });
            sets.push_back({fields[i]});
        }
        std::vector<Edit> edits;
        for (const auto& set : sets) {
            for (const std::int64_t divisor : {0, 1000, 10, 2}) {
                edits.emplace_back([=, this] { return with_lower_values(set, divisor); });
            }
        }
        return adopt_first(edits);
    }

    /// A divisor of 0 stands for ranks.
    [[nodiscard]] Outline with_lower_values(const std::vector<Field>& fields,
                                            std::int64_t divisor) const {
        Outline lower = outline_;
        std::map<std::int64_t, std::vector<std::string*>> tokens;
        for (const Field& field : fields) {
            for (const auto& place : lower.parts[field.part].letters
                                         ? std::vector<structure::TokenPlace>()
                                         : field.places(lower)) {
                std::string& token = token_at(lower, place);
                if (const auto value = structure::integer_in(token)) {
                    tokens[*value].push_back(&token);
                }
            }
        }
        std::int64_t rank = tokens.contains(0) ? 0 : 1;
        for (const auto& [value, alike] : tokens) {
            const std::int64_t lowered =
                divisor == 0 ? rank++ : value / divisor + (value % divisor > 0 ? 1 : 0);
            for (std::string* token : alike) *token = std::to_string(lowered);
        }
        return lower;
    }

    bool lower_values() {
        if (structure::count_tokens(best_.generated.input) > few_tokens) return false;
        bool is_simpler = false;
        for (const Field& field : structure::fields_of(outline_)) {
            for (const auto& place : outline_.parts[field.part].letters
                                         ? std::vector<structure::TokenPlace>()
                                         : field.places(outline_)) {
                while (adopt_first(lowerings_of(place))) is_simpler = true;
            }
        }
        return is_simpler;
    }

    std::vector<Edit> lowerings_of(structure::TokenPlace place) {
        std::vector<Edit> edits;
        for (const auto& token : simpler_tokens(token_at(outline_, place))) {
            edits.emplace_back([=, this] {
                Outline lower = outline_;
                token_at(lower, place) = token;
                return lower;
            });
        }
        return edits;
    }

    /// Adopts the first that is simpler, valid and has the same verdict.
    bool adopt_first(const std::vector<Edit>& edits) {
        const auto rank_of = [](const std::string& text) {
            return std::tuple(structure::count_tokens(text), text.size(), std::string_view(text));
        };
        const auto best_rank = rank_of(best_.generated.input);
        std::map<std::uint64_t, std::pair<Outline, StressCase>> simpler;
        const auto look = [&](const StressRunner& runner,
                              RunnerPool::Indices taken) -> std::optional<std::uint64_t> {
            if (clock_.seconds() > seconds_) throw OutOfTime();
            auto outline = edits[taken.first]();
            std::string text = outline ? outline->text() : "";
            const std::size_t key = std::hash<std::string>()(text);
            if (!outline || rank_of(text) >= best_rank) return std::nullopt;
            if (const std::lock_guard lock(mutex_); passing_.contains(key)) return std::nullopt;
            StressCase tried = runner.run_invented(best_, std::move(text));
            const std::lock_guard lock(mutex_);
            if (!tried.failed() || tried.judgement.verdict != best_.judgement.verdict) {
                passing_.insert(key);
                return std::nullopt;
            }
            simpler.try_emplace(taken.first, std::move(*outline), std::move(tried));
            return taken.first;
        };
        if (edits.empty()) return false;
        const auto first = pool_.find_lowest(
            edits.size(), look, [] { return 1; },
            [&] { tick_(clock_.seconds() / seconds_, best_); });
        if (first) std::tie(outline_, best_) = std::move(simpler.at(*first));
        return first.has_value();
    }

    const RunnerPool& pool_;
    StressCase best_;
    Outline outline_;
    double seconds_;
    Attempts::Tick tick_;
    Stopwatch clock_;
    std::mutex mutex_;
    std::unordered_set<std::size_t> passing_;  ///< the hashes of inputs that are of no use
};

}  // namespace

Shrunk shrink_by_structure(const RunnerPool& pool, const StressCase& failure, double seconds,
                           const Attempts::Tick& tick) {
    StructureShrinker shrinker(pool, failure, seconds, tick);
    try {
        shrinker.run();
        return {shrinker.best(), ShrinkMethod::structure};
    } catch (const OutOfTime&) {
        return {shrinker.best(), ShrinkMethod::structure, true};
    } catch (const Interrupted&) {
        if (!forgive_ctrl_c()) throw;
        return {shrinker.best(), ShrinkMethod::structure, true};
    }
}

}  // namespace host
