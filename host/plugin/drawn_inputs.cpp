#include "plugin/drawn_inputs.hpp"

#include <algorithm>
#include <map>

#include "plugin/supplied_read.hpp"

namespace host {
namespace {

using End = SuppliedRead::End;

std::uint64_t span_of(std::int64_t min, std::int64_t max) {
    return static_cast<std::uint64_t>(max) - static_cast<std::uint64_t>(min);
}

std::int64_t above(std::int64_t min, std::uint64_t offset) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(min) + offset);
}

bool is_among(const Words& names, std::string_view name) {
    return std::ranges::count(names, name) > 0;
}

void add_once(Words& names, std::string_view name) {
    if (!is_among(names, name)) names.emplace_back(name);
}

/// A small input. Each name's values come from a stream of its own, so that changing those of the
/// `raised` name changes no other.
SuppliedRead read_small(const Caller& caller, std::uint64_t seed, std::string_view raised = "",
                        std::uint64_t by = 0) {
    std::map<std::string, Random, std::less<>> streams;
    const auto choose = [&](std::string_view name, std::int64_t min, std::int64_t max,
                            const Supply::Draw& /*draw*/) {
        Random& random =
            streams.try_emplace(std::string(name), seed + std::hash<std::string_view>()(name))
                .first->second;
        const std::int64_t start = std::clamp<std::int64_t>(0, min, max);
        return above(start,
                     std::min(span_of(start, max), random.up_to(3) + (name == raised ? by : 0)));
    };
    return read_supplied(
        caller,
        {.choose = choose, .draws = DrawSource({seed}), .most_values = 5000, .keeps_reads = true});
}

std::size_t length_of(const SuppliedRead& read) {
    std::size_t length = 0;
    for (const WatchedRead& each : read.reads) {
        length += each.kind == TASKS_WANTS_WORD ? static_cast<std::size_t>(each.value) : 1;
    }
    return length;
}

/// A count is a value that, when it is raised, makes the plugin read more. A refusal may hide that,
/// so several inputs are tried.
bool is_count(const Caller& caller, const std::string& name,
              const std::map<std::uint64_t, std::size_t>& lengths) {
    return std::ranges::any_of(lengths, [&](const auto& known) {
        const auto grows_by = [&](std::uint64_t by) {
            return length_of(read_small(caller, known.first, name, by)) > known.second;
        };
        return grows_by(1) || grows_by(12);
    });
}

void note_gaps(const SuppliedRead& sample, InputShape& shape) {
    for (std::size_t i = 1; i < sample.reads.size(); ++i) {
        const WatchedRead& read = sample.reads[i];
        const SampleGap gap{sample.reads[i - 1].name.data(), read.name.data(), read.is_edge_of_list,
                            read.starts_line};
        const auto is_known = [&](const SampleGap& other) {
            return std::tie(other.before, other.after, other.is_edge_of_list) ==
                   std::tie(gap.before, gap.after, gap.is_edge_of_list);
        };
        if (std::ranges::none_of(shape.gaps, is_known)) shape.gaps.push_back(gap);
    }
}

/// The first count is the size. So that the whole stays in proportion to that, counts that come
/// many times share it.
class SizedChooser {
public:
    SizedChooser(const InputShape& shape, const GeneratorCall& origin)
        : shape_(shape),
          size_(static_cast<std::int64_t>(origin.size)),
          has_few_parts_(origin.seed % 2 == 0) {}

    std::int64_t operator()(std::string_view name, std::int64_t min, std::int64_t max,
                            const Supply::Draw& draw) {
        if (name == more_input) return ++rounds_ <= size_ ? 1 : 0;
        if (!is_among(shape_.counts, name)) return above(min, draw(span_of(min, max)));
        min = std::clamp<std::int64_t>(0, min, max);
        const auto up_to = [&](std::int64_t most) {
            return above(min, draw(span_of(min, std::clamp(most, min, max))));
        };
        if (first_ > 0) {
            return up_to(is_among(shape_.repeated, name)
                             ? std::max(std::min<std::int64_t>(size_, 8), 2 * size_ / first_)
                             : size_);
        }
        const bool has_parts = std::ranges::any_of(
            shape_.counts, [&](const auto& each) { return is_among(shape_.repeated, each); });
        const std::int64_t value = has_parts && has_few_parts_
                                       ? up_to(std::min<std::int64_t>(size_, 3))
                                       : std::clamp(size_, min, max);
        first_ = std::max<std::int64_t>(value, 1);
        return value;
    }

private:
    const InputShape& shape_;
    std::int64_t size_;
    bool has_few_parts_;  ///< such as a few large tests, and not many small ones
    std::int64_t first_ = 0;
    std::int64_t rounds_ = 0;
};

void find_counts(const Caller& caller, const std::vector<WatchedRead>& firsts,
                 const std::map<std::uint64_t, std::size_t>& lengths, InputShape& shape) {
    for (const WatchedRead& first : firsts) {
        if (first.kind == TASKS_WANTS_REAL || !is_count(caller, first.name.data(), lengths)) {
            continue;
        }
        constexpr std::int64_t largest = 1'000'000;
        if (shape.counts.empty()) {
            const std::int64_t min = std::clamp<std::int64_t>(first.min, 0, largest);
            shape.sizes = {static_cast<std::uint64_t>(min),
                           static_cast<std::uint64_t>(std::clamp(first.max, min, largest))};
        }
        shape.counts.emplace_back(first.name.data());
    }
    if (shape.counts.empty() && !shape.repeated.empty()) {
        shape.sizes = {1, 100};  // it reads to the end
    }
}

}  // namespace

InputShape survey_reads(const Caller& caller, const Words& samples) {
    if (!asks_for_its_input(caller.plugin)) {
        throw Error(
            "it does not tell its reads; that takes tasks::Reader, and an older binary has to be "
            "rebuilt");
    }
    constexpr std::size_t enough = 4;
    InputShape shape;
    std::vector<WatchedRead> firsts;
    std::map<std::uint64_t, std::size_t> lengths;  // by seed
    std::string refusal;
    bool goes_on = false;
    for (std::uint64_t seed = 1; seed <= 200 && lengths.size() < enough; ++seed) {
        const SuppliedRead read = read_small(caller, seed);
        if (read.end == End::no_bounds) throw Error("it reads {} with no bounds", read.reason);
        goes_on = goes_on || read.end == End::too_long;
        if (read.end == End::refused) refusal = read.reason;
        if (read.end == End::refused || read.end == End::too_long) continue;
        lengths[seed] = length_of(read);
        shape.states_line_ends = shape.states_line_ends || read.states_line_ends;
        Words seen;
        for (const WatchedRead& each : read.reads) {
            const std::string name = each.name.data();
            add_once(is_among(seen, name) ? shape.repeated : seen, name);
            if (std::ranges::count(firsts, each.name, &WatchedRead::name) == 0) {
                firsts.push_back(each);
            }
        }
    }
    if (lengths.empty()) {
        throw Error("{}", goes_on && refusal.empty()
                              ? "its smallest inputs are too large"
                              : "it refuses nearly all that its bounds allow: " + refusal);
    }
    find_counts(caller, firsts, lengths, shape);
    for (const auto& sample : samples) {
        note_gaps(read_supplied(caller, {.stored = sample, .keeps_reads = true}), shape);
    }
    return shape;
}

Generated draw_input(const Caller& caller, const InputShape& shape,
                     const request::Generate& request) {
    constexpr std::size_t most_tries = 300;
    constexpr std::size_t most_draws = 3'000'000;
    GeneratorCall origin = request.origin;
    std::optional<Draws> kept = request.script;
    Random random(origin.seed);
    std::size_t drawn = 0;
    for (std::size_t tries = 1;; ++tries) {
        DrawSource draws(origin);
        if (kept) draws.follow(*kept);
        SuppliedRead read =
            read_supplied(caller, {&shape, SizedChooser(shape, request.origin), std::move(draws)});
        if (read.end == End::crashed && !request.records_draws) {
            throw Error("it crashes or hangs as it reads; tasks stress shows on what");
        }
        if (read.end == End::accepted || read.end == End::crashed) {
            return {std::move(read.input),
                    request.records_draws ? std::move(read.draws) : DrawRecord()};
        }
        drawn += read.draws.values.size();
        if (read.end != End::refused || request.script || tries == most_tries ||
            drawn > most_draws) {
            throw Error("{}", read.end == End::too_long ? "the input would be too large"
                              : read.end == End::no_bounds
                                  ? "it reads " + read.reason + " with no bounds"
                                  : "it refuses nearly all that its bounds allow: " + read.reason);
        }
        // A refusal mostly comes just after the values at fault, so the earlier ones are kept.
        kept = std::move(read.draws.values);
        kept->resize(kept->size() -
                     std::min<std::size_t>(kept->size(), random.up_to(15) == 0
                                                             ? random.up_to(kept->size())
                                                             : 1 + random.up_to(2)));
        origin = {random.next(), origin.size, 0, false};
    }
}

std::vector<ReachedBounds> find_reached_bounds(const Caller& caller, const std::string& input) {
    std::vector<ReachedBounds> all;
    const SuppliedRead watched = read_supplied(caller, {.stored = input, .keeps_reads = true});
    if (watched.end != End::accepted && watched.end != End::too_long) return all;
    for (const WatchedRead& read : watched.reads) {
        if (read.kind != TASKS_WANTS_INTEGER && read.kind != TASKS_WANTS_WORD) continue;
        // A read with no bounds has those of its type.
        const auto is_at = [&](std::int64_t bound) {
            return read.value == bound || bound == INT64_MIN || bound == INT64_MAX ||
                   bound == INT32_MIN || bound == INT32_MAX;
        };
        merge_bounds(all,
                     {{read.name.data(), read.kind == TASKS_WANTS_WORD, std::to_string(read.min),
                       std::to_string(read.max), is_at(read.min), is_at(read.max)}});
    }
    return all;
}

}  // namespace host
